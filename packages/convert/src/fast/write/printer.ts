import { isUtf8 } from "#utf8";
import { PilError } from "@pilpack/core";
import { type Field, type Members, viewOf, type WalkCode } from "@pilpack/core/scan";
import { WIDEST } from "@pilpack/core/stage";
import type { Printer } from "../../formats/text/printer.js";
import { copyText, utf8 } from "../bytes.js";
import { flatRecord, pathOf } from "@pilpack/core/nesting";
import { elementOf, printFormOf } from "../forms.js";
import type { PrintValue } from "./numbers.js";
import { PIECE_BYTES, placedSource, printingCode, type PrintPlaced } from "./source.js";
import { place, placeCommon } from "./values.js";

/** Text waits until its PAC has proved sound. Past this much, the PAC is validated ahead. */
const MOST_HELD = 2 ** 24;
/** The longest text of a dictionary entry or a common value that is kept for the next row. */
const LONGEST_KEPT = 1024;
/** The most text that a generated walk's frame can give: 64 KiB of padded floats, quoted in a cell. */
const LONGEST_VALUES = 80 * 2 ** 16;

/** Fewer rows than this do not repay compiling wide code. */
const FEW_ROWS = 512;

type Placed = (context: FramePrinter, view: DataView) => PrintPlaced;

/** Texts by number, each printed once by the general writer and copied from then on. */
class KeptTexts {
  /** Pairs of a start and a length. No text starts at 0. */
  readonly #spans: Int32Array;
  #pool = new Uint8Array(2 * LONGEST_KEPT);
  #view = viewOf(this.#pool);
  #end = 4;

  constructor(count: number) {
    this.#spans = new Int32Array(2 * count);
  }

  print(number: number, text: DataView, out: number): number {
    const start = this.#spans[2 * number]!;
    return start === 0 ? -1 : copyText(this.#view, start, this.#spans[2 * number + 1]!, text, out);
  }

  keep(number: number, text: DataView, start: number, end: number): void {
    if (end < 0 || end - start > LONGEST_KEPT) return;
    if (this.#end + LONGEST_KEPT + 8 > this.#pool.length) {
      const pool = new Uint8Array(2 * this.#pool.length);
      pool.set(this.#pool);
      this.#view = viewOf((this.#pool = pool));
    }
    this.#spans[2 * number] = this.#end;
    this.#spans[2 * number + 1] = end - start;
    this.#end = copyText(text, start, end - start, this.#view, this.#end);
  }
}

/** Prints frames by generated code, and asks a general `Printer` for whatever that passes over. */
export class FramePrinter {
  // These, and the methods named `print…`, are for the generated code.
  readonly text: DataView;
  readonly header: DataView;
  readonly prints: (PrintValue | undefined)[];
  readonly places: Int32Array;
  readonly ranks: Int32Array;
  readonly marks: Uint8Array | undefined;
  filled = 0;
  hasCommon = false;
  hasRun = false;

  readonly #printer: Printer;
  readonly #fields: Field[];
  readonly #code: WalkCode;
  /** It stands in for that code where frames are too wide for a walk. */
  #placed: Placed | undefined;
  #rowsSeen = 0;
  readonly #bytes: Uint8Array;
  readonly #entries: (KeptTexts | undefined)[];
  #common = new KeptTexts(0);
  #members: Members;
  /** The last record that had to be built, and where its frame starts. */
  #built: { start: number; record: object; leaves?: object } = { start: -1, record: {} };
  /** The count of apostrophes before a row, to go back to if the row is given up. */
  #guarded = { row: -1, count: 0 };

  constructor(printer: Printer, members: Members) {
    const { shape } = printer;
    const isTable = "header" in shape;
    const columns = printer.columns.map((column) => {
      const field = members.field(column.field);
      const isInList = !isTable && printer.tree && pathOf(field.name)!.listAt >= 0;
      const form = printFormOf(isInList ? elementOf(field) : field, column, printer);
      const opening = isTable || form?.hasKeys ? "" : `,${JSON.stringify(column.key)}:`;
      return { field, form, opening };
    });
    const room = columns.reduce(
      (sum, { field, opening }) =>
        sum + 6 * (opening.length + field.name.length) + 2 * LONGEST_KEPT,
      0,
    );
    this.#printer = printer;
    this.#members = members;
    this.#fields = columns.map(({ field }) => field);
    this.#code = printingCode(columns, shape, members.fields);
    this.#bytes = new Uint8Array(2 * PIECE_BYTES + LONGEST_VALUES + room);
    this.#entries = this.#fields.map(({ values }) => values && new KeptTexts(values.length));
    this.text = viewOf(this.#bytes);
    this.header = viewOf(utf8.encode(isTable ? `${shape.header}    ` : ""));
    this.places = new Int32Array(4 * members.fields.length);
    this.ranks = new Int32Array(members.fields.length + 1);
    this.marks = printer.losses?.marks;
    this.prints = columns.map(({ form }) => form?.print);
  }

  /**
   * The rows of a PAC, none of them as the first of a file. It returns false, having given nothing,
   * if there is no generated code for them or they are not all sound.
   */
  *rows(members: Members): Generator<Uint8Array, boolean> {
    const held: Uint8Array[] = [];
    let [heldBytes, isSound] = [0, false];
    const hold = (piece: Uint8Array): void => {
      if (!isSound && (!isUtf8(piece) || (heldBytes += piece.length) > MOST_HELD)) {
        members.validate();
        isSound = true;
      }
      held.push(piece);
    };
    this.#begin(members);
    let printPlaced: PrintPlaced | undefined;
    try {
      for (const { frame } of members.steps(this.#code, this)) {
        if ((printPlaced ??= this.#placed?.(this, frame.view))) {
          frame.checkAll();
          place(this.places, frame, this.ranks);
          if (printPlaced(frame.scanner.frameStart, frame.scanner.frameEnd)) continue;
        }
        if (!this.hasRun) return false;
        const row = this.#generalRow(frame.scanner.frameStart);
        const end = this.#put(row, this.filled);
        if (end >= 0) this.filled = end;
        if (end < 0 || end >= PIECE_BYTES) hold(this.#take());
        if (end < 0) hold(utf8.encode(row));
        if (isSound) yield* held.splice(0);
      }
      if (this.filled > 0) hold(this.#take());
    } catch (error) {
      if (isSound || !(error instanceof PilError)) throw error;
      return false;
    }
    yield* held;
    return true;
  }

  printEntry(column: number, id: number, start: number, out: number): number {
    const entries = this.#entries[column]!;
    const end = entries.print(id, this.text, out);
    if (end >= 0) return end;
    const { name, values } = this.#fields[column]!;
    return this.#printCell(column, { [name]: values![id] }, start, out, entries, id);
  }

  printCommon(column: number, start: number, out: number): number {
    const end = this.#common.print(column, this.text, out);
    if (end >= 0) return end;
    return this.#printCell(column, this.#leavesAt(start), start, out, this.#common, column);
  }

  printOdd(column: number, start: number, out: number): number {
    return this.#printCell(column, this.#leavesAt(start), start, out);
  }

  #begin(members: Members): void {
    const { fields, count } = (this.#members = members);
    if (fields.length > WIDEST && (this.#rowsSeen += count) >= FEW_ROWS)
      this.#placed ??= members.compile(placedSource(this.#code), this.#code.bindings!) as Placed;
    this.#common = new KeptTexts(this.#fields.length);
    this.#built.start = this.#guarded.row = -1;
    this.hasCommon = members.common !== undefined;
    placeCommon(this.places, members.common);
    this.hasRun = false;
    this.filled = 0;
  }

  #recordAt(start: number): object {
    if (this.#built.start !== start) this.#built = { start, record: this.#members.recordAt(start) };
    return this.#built.record;
  }

  #leavesAt(start: number): object {
    const { tree } = this.#printer;
    const record = this.#recordAt(start);
    return (this.#built.leaves ??= tree ? flatRecord(tree, record) : record);
  }

  /** A cell that gets an apostrophe is not kept, since each one is counted. */
  #printCell(
    column: number,
    record: object,
    row: number,
    out: number,
    kept?: KeptTexts,
    number = 0,
  ): number {
    const { guard } = this.#printer;
    const count = guard?.added ?? 0;
    if (this.#guarded.row !== row) this.#guarded = { row, count };
    const cell = this.#printer.cell(column, record);
    const end = cell === undefined ? -1 : this.#put(cell, out);
    if (count === (guard?.added ?? 0)) kept?.keep(number, this.text, out, end);
    return end;
  }

  #generalRow(start: number): string {
    const { guard } = this.#printer;
    if (guard && this.#guarded.row === start) guard.added = this.#guarded.count;
    return this.#printer.records([this.#recordAt(start)]);
  }

  #put(text: string, out: number): number {
    if (out + 3 * text.length > 2 * PIECE_BYTES) return -1;
    return out + utf8.encodeInto(text, this.#bytes.subarray(out)).written;
  }

  #take(): Uint8Array {
    const piece = new Uint8Array(this.#bytes.subarray(0, this.filled));
    this.filled = 0;
    return piece;
  }
}
