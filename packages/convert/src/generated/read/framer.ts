import { PilError } from "@pilpack/core";
import {
  jsonColumns,
  type JsonReader,
  type JsonValue,
  parseJson,
  recordFromJson,
} from "@pilpack/core/json";
import { type Field, FrameStage } from "@pilpack/core/scan";
import { ConvertError } from "../../errors.js";
import type { AnyDefinition } from "../../options.js";
import { isRounded, type Roundings } from "../../roundings.js";
import { readCell, type TableReading } from "../../table/slots.js";
import type { RowReader } from "../../table/rows.js";
import { DYNAMIC } from "../../dynamic.js";
import { COMMA, POINT, QUOTE, ZERO } from "../bytes.js";
import { readFormOf, type ReadStyle } from "../forms.js";
import { TextIndex } from "../text-index.js";
import { jsonLane } from "./json-lane.js";
import { endOfValue, nextKey } from "./json-syntax.js";
import { endOf, FRAMES, NEXT_VALUE, NULL, SPARE, startOf, textAt, VALUES } from "./memory.js";
import { CborReader } from "./nested.js";
import { type Lane, Shortcut } from "./shortcut.js";
import { ASSEMBLE, BINDINGS, type Part, type Taker } from "./source.js";
import { cellSyntaxOf, tableLane } from "./table-lane.js";
import { endsCell, QUOTING, readAnyCell } from "./table-syntax.js";

/** Values past this are too long for a frame of generated code anyway. */
const LONGEST_VALUES = 2 ** 16;

/** Makes lanes that turn text into frames. An odd value goes through the general reader's own rules. */
export class Framer {
  /** The frames that have been made, for the caller to take. */
  readonly frames: Uint8Array[] = [];
  readonly shortcut = new Shortcut();
  readonly #definition: AnyDefinition;
  readonly #roundings: Roundings;
  readonly #stage: FrameStage;
  readonly #cbor: CborReader;
  readonly #style: ReadStyle;
  /** For each F32 field, the places of the numbers that it has rounded in this stretch of text. */
  readonly #rounded = new Map<Field, number[]>();

  constructor(definition: AnyDefinition, roundings: Roundings) {
    this.#definition = definition;
    const { shortcut } = this;
    this.#roundings = roundings;
    this.#stage = new FrameStage(definition, shortcut.bytes);
    this.#cbor = new CborReader(this.#stage, shortcut.bytes);
    this.#style = { readCbor: this.#cbor.read, mayRound: (field, at) => this.#mayRound(field, at) };
  }

  followJson(reader: JsonReader): void {
    this.shortcut.follow(
      () => reader,
      () => this.#jsonLane(reader),
    );
  }

  followTable(reading: TableReading): void {
    this.shortcut.follow(reading.table.reader, (reader) => this.#tableLane(reader, reading));
  }

  /** Undefined where code cannot be generated. */
  #jsonLane(reader: JsonReader): Lane | undefined {
    const { bytes, view } = this.shortcut;
    const { fields } = this.#stage;
    const parts = jsonColumns(this.#definition)
      .map(({ key }, index) => ({ key, field: fields[index]! }))
      .filter(({ field }) => field.name !== DYNAMIC)
      .map((part) => ({ ...part, form: readFormOf(part.field, this.#style) }));
    // The general reader refuses a Definition in which two fields have one key.
    if (!this.#stage.canCompile || new Set(parts.map(({ key }) => key)).size < parts.length)
      return undefined;
    const names = new TextIndex(fields.map(({ name }) => name));
    const dynamic = fields.find(({ name }) => name === DYNAMIC);

    const taker = this.#takerOf(parts, (part, at) => {
      const { key, field, form } = parts[part]!;
      const usual = form.readEither(view, at, field.index, form.option);
      if (usual >= 0 && nextKey(view, usual) >= 0) return usual;
      const end = endOfValue(view, at);
      return end > at && this.#put(key, field, () => parseJson(textAt(bytes, at, end))) ? end : -1;
    });
    taker.readOther = (at) => {
      // The general reader refuses a name, or a key that starts with @, and moves one like "2021".
      const [from, to] = [startOf(view, SPARE), endOf(view, SPARE)];
      const first = view.getUint8(from);
      const isOdd = from === to || first === 0x40 || (first - ZERO) >>> 0 < 10;
      if (!dynamic || isOdd || names.find(view, from, to) >= 0) return -1;
      return this.#cbor.readDynamic(view, at, dynamic.index);
    };
    return this.#collecting(jsonLane(reader, this.shortcut, taker), taker);
  }

  /** Undefined where code cannot be generated, or the table's syntax is unusual. */
  #tableLane(reader: RowReader, { table, slots, style, guard }: TableReading): Lane | undefined {
    const { bytes, view } = this.shortcut;
    const { fields } = this.#stage;
    const syntax = cellSyntaxOf(reader, table);
    if (!syntax || !this.#stage.canCompile) return undefined;
    const { cells, delimiter } = syntax;
    const comma = delimiter === COMMA ? -1 : COMMA;
    const mark =
      style.decimal === "comma" ? comma : !style.decimal && style.doubtsPoints ? -1 : POINT;
    const byName = new Map(fields.map((field) => [field.name, field]));
    const parts = slots.map(({ key, fieldName }) => {
      const field = fieldName === undefined ? undefined : byName.get(fieldName);
      return {
        key,
        field,
        form: field && readFormOf(field, { ...this.#style, table: { cells, mark } }),
      };
    });

    // The general reader counts the apostrophes of a row that is given up once more.
    let counted = { row: -1, removed: 0 };
    const taker = this.#takerOf(parts, (part, at, row) => {
      const { key, field } = parts[part]!;
      if (!field) return -1;
      view.setUint8(field.index, NULL);
      if (endsCell(view, at, delimiter)) return at;
      const end = readAnyCell(view, at, SPARE, cells);
      if (end < 0 || !endsCell(view, end, delimiter)) return -1;
      if (counted.row !== row) counted = { row, removed: guard.removed };
      const cell = textAt(bytes, startOf(view, SPARE), endOf(view, SPARE));
      const isQuoted = (cells & QUOTING) > 0 && view.getUint8(at) === QUOTE;
      const read = (): JsonValue => readCell(slots[part]!, cell, isQuoted, guard) ?? null;
      return this.#put(key, field, read) ? end : -1;
    });
    const lane = this.#collecting(tableLane(reader, this.shortcut, taker, syntax), taker);
    const take = (at: number): number => {
      counted.row = -1;
      const stop = lane.take(at);
      if (counted.row === stop) guard.removed = counted.removed;
      return stop;
    };
    return { ...lane, take };
  }

  #takerOf(parts: Part[], readOdd: Taker["readOdd"]): Taker {
    const stage = this.#stage;
    const compile = (source: string): unknown => stage.compile(source, BINDINGS);
    return {
      fieldCount: stage.fields.length,
      parts,
      finish: ASSEMBLE,
      filled: 0,
      readOdd,
      compile,
    };
  }

  /** The same lane, which also keeps its frames and counts their roundings. */
  #collecting(lane: Lane, taker: Taker): Lane {
    const take = (at: number): number => {
      const stop = lane.take(at);
      if (stop > at) this.frames.push(this.shortcut.bytes.slice(FRAMES, taker.filled));
      for (const [{ name }, places] of this.#rounded) {
        this.#roundings.add(name, places.findLastIndex((place) => place < stop) + 1);
        places.length = 0;
      }
      return stop;
    };
    return { ...lane, take };
  }

  /** The first rounding in a field is left to the general reader, which notes it as the example. */
  #mayRound(field: Field, at: number): boolean {
    let places = this.#rounded.get(field);
    if (!places && this.#roundings.hasExample(field.name)) this.#rounded.set(field, (places = []));
    // A value may be tried twice, but is counted once.
    if (places && !(places.at(-1)! >= at)) places.push(at);
    return places !== undefined;
  }

  /** Stages a value of the JSON form. If it is refused, the general reader will say why. */
  #put(key: string, field: Field, read: () => JsonValue): boolean {
    const { view } = this.shortcut;
    const free = view.getInt32(NEXT_VALUE, true);
    try {
      const value = recordFromJson(this.#definition, { [key]: read() })[field.name];
      if (field.scalar === "F32" && [value].flat().some(isRounded)) return false;
      if (value === null) view.setUint8(field.index, NULL);
      else view.setInt32(NEXT_VALUE, this.#stage.put(field, value, free), true);
      return view.getInt32(NEXT_VALUE, true) < VALUES + LONGEST_VALUES;
    } catch (error) {
      if (error instanceof PilError || error instanceof ConvertError) return false;
      throw error;
    }
  }
}
