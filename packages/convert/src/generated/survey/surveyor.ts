import { define, PilError } from "@pilpack/core";
import type { Survey } from "@pilpack/core/infer";
import { type JsonReader, type JsonValue, parseJson } from "@pilpack/core/json";
import { FrameStage } from "@pilpack/core/scan";
import type { FormulaGuard } from "../../table/formula.js";
import type { ColumnGuesser } from "../../table/guess.js";
import type { RowReader } from "../../table/rows.js";
import type { Table } from "../../table/table.js";
import { APOSTROPHE, OPEN_BRACE, OPEN_BRACKET, QUOTE } from "../bytes.js";
import { jsonLane } from "../read/json-lane.js";
import { afterQuotes, endOfValue, nextKey } from "../read/json-syntax.js";
import {
  DIRECT,
  endOf,
  LINES,
  NULL,
  OFFSET,
  type ReadValue,
  slotOf,
  SPARE,
  stageSpan,
  startOf,
  textAt,
} from "../read/memory.js";
import { CborReader } from "../read/nested.js";
import { isSpelling, longAt, readBoolean, readDouble, readLong, STRICT } from "../read/numbers.js";
import type { Lane, Shortcut } from "../read/shortcut.js";
import { BINDINGS, type Part, type Taker } from "../read/source.js";
import { cellSyntaxOf, tableLane } from "../read/table-lane.js";
import { readAnyCell } from "../read/table-syntax.js";
import { readJsonText } from "../read/texts.js";
import { ANY_OBJECT, ColumnTally } from "./tally.js";

// A value's states beyond those of a frame. It has been built, or something that is as good.
const BUILT = 4;
/** Its slot has the place of a sound array's text. */
const ARRAY = 5;

/** Makes lanes that survey records. A record counts only once all of it has been read. */
export class Surveyor {
  readonly #shortcut: Shortcut;
  readonly #survey: Survey;
  readonly #isSampling: () => boolean;
  readonly #tallies: ColumnTally[] = [];
  #lazyStage: FrameStage | undefined;

  /** Every record is left to the general reader while it `isSampling`. */
  constructor(shortcut: Shortcut, survey: Survey, isSampling: () => boolean) {
    this.#shortcut = shortcut;
    this.#survey = survey;
    this.#isSampling = isSampling;
  }

  /** The general reader takes a record with a new key, and the code is then generated again. */
  followJson(reader: JsonReader): void {
    this.#shortcut.follow(
      () =>
        this.#isSampling() || this.#survey.columns.size > SPARE
          ? undefined
          : this.#survey.columns.size,
      () => this.#jsonLane(reader),
    );
  }

  followTable(table: Table, guessers: ColumnGuesser[], guard: FormulaGuard): void {
    this.#shortcut.follow(
      () => (this.#isSampling() || guessers.length > SPARE ? undefined : table.reader()),
      (reader) => this.#tableLane(reader, table, guessers, guard),
    );
  }

  /** Completes the survey, once the file has been read. */
  finish(): void {
    for (const tally of this.#tallies) tally.finish();
  }

  /** It makes no frames, but compiles code and checks nested values. */
  get #stage(): FrameStage {
    const fields = [{ name: "any", type: "CBOR" }] as const;
    const definition = (): ReturnType<typeof define> =>
      define({ pil: 0, definition: "any", version: 0, fields });
    return (this.#lazyStage ??= new FrameStage(definition(), this.#shortcut.bytes));
  }

  #talliesNow(): ColumnTally[] {
    const columns = [...this.#survey.columns.values()].slice(this.#tallies.length);
    for (const column of columns) this.#tallies.push(new ColumnTally(column, this.#shortcut));
    return [...this.#tallies];
  }

  #jsonLane(reader: JsonReader): Lane | undefined {
    const { bytes, view } = this.#shortcut;
    const survey = this.#survey;
    if (!this.#stage.canCompile) return undefined;
    const tallies = this.#talliesNow();
    const built: JsonValue[] = tallies.map(() => null);
    const readNested = new CborReader(this.#stage, bytes).read;
    const stage = (index: number, value: JsonValue): void => {
      built[index] = value;
      view.setUint8(index, BUILT);
    };
    const read: ReadValue = (view, at, index) => {
      const byte = view.getUint8(at);
      if (byte === QUOTE) return afterQuotes(view, at, readJsonText(view, at + 1, index, 0));
      if (byte < 0x40) {
        const end = readDouble(view, at, index, STRICT);
        if (end >= 0) return isSpelling(view, index) ? end : -1;
        const longEnd = readLong(view, at, index);
        stage(index, longAt(view, index));
        return longEnd;
      }
      const isNested = byte === OPEN_BRACE || byte === OPEN_BRACKET;
      const end = isNested ? readNested(view, at, index, 0) : readBoolean(view, at, index, 0);
      if (byte === OPEN_BRACKET) {
        stageSpan(view, index, at, end);
        view.setUint8(index, ARRAY);
      } else stage(index, isNested ? ANY_OBJECT : byte === 0x74);
      return end;
    };

    const readOdd: Taker["readOdd"] = (index, at) => {
      const usual = read(view, at, index, 0);
      if (view.getUint8(at) === QUOTE || (usual >= 0 && nextKey(view, usual) >= 0)) return usual;
      const end = endOfValue(view, at);
      if (end <= at) return -1;
      try {
        stage(index, parseJson(textAt(bytes, at, end)));
      } catch (error) {
        if (error instanceof PilError) return -1;
        throw error;
      }
      return end;
    };
    const form = { read, readEither: read, option: 0, isText: false };
    const parts = [...survey.columns.keys()].map((key, index) => ({ key, field: { index }, form }));
    const taker = this.#takerOf(parts, readOdd, () => {
      for (let index = 0; index < tallies.length; index++) {
        const tally = tallies[index]!;
        const state = view.getUint8(index);
        if (state === DIRECT) tally.column.addNumber(view.getFloat64(slotOf(index), true));
        else if (state === OFFSET) tally.addText(startOf(view, index), endOf(view, index));
        else if (state === ARRAY) tally.addArray(startOf(view, index));
        else if (state > 0) tally.column.add(state === NULL ? null : built[index]!);
      }
      survey.countRecord();
    });
    return jsonLane(reader, this.#shortcut, taker);
  }

  #tableLane(
    reader: RowReader,
    table: Table,
    guessers: ColumnGuesser[],
    guard: FormulaGuard,
  ): Lane | undefined {
    const { bytes, view } = this.#shortcut;
    const survey = this.#survey;
    const tallies = this.#talliesNow();
    const syntax = cellSyntaxOf(reader, table);
    if (!syntax || !this.#stage.canCompile || tallies.length < guessers.length) return undefined;
    let line = 0;
    const form = { read: readAnyCell, readEither: readAnyCell, option: syntax.cells, isText: true };
    const parts = tallies.map((_, index) => ({ key: "", field: { index }, form }));
    const commit = (): void => {
      for (let index = 0; index < tallies.length; index++) {
        const tally = tallies[index]!;
        const guesser = guessers[index]!;
        const start = startOf(view, index);
        const end = endOf(view, index);
        if (start === end) tally.column.add(null);
        else if (view.getUint8(start) === APOSTROPHE || !tally.addCell(guesser, start, end)) {
          tally.column.add(guesser.guess(guard.remove(textAt(bytes, start, end)), line));
        }
      }
      survey.countRecord();
      line = reader.line + view.getInt32(LINES, true);
    };
    const taker = this.#takerOf(parts, () => -1, commit);
    const lane = tableLane(reader, this.#shortcut, taker, syntax);
    const take = (at: number): number => {
      line = reader.line;
      return lane.take(at);
    };
    return { ...lane, take };
  }

  #takerOf(
    parts: Part[],
    readOdd: Taker["readOdd"],
    commit: () => void,
  ): Taker & { commit: () => void } {
    const compile = (source: string): unknown => this.#stage.compile(source, BINDINGS);
    const finish = "taker.commit();";
    return { fieldCount: parts.length, parts, finish, filled: 0, readOdd, compile, commit };
  }
}
