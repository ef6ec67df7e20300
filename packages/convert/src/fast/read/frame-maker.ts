import { FrameStage, NULL, SPARE } from "@pilpack/core/stage";
import { PilError } from "@pilpack/core";
import {
  jsonColumns,
  type JsonReader,
  type JsonValue,
  parseJson,
  recordFromJson,
} from "@pilpack/core/json";
import type { Field } from "@pilpack/core/scan";
import { ConvertError } from "../../errors.js";
import type { AnyDefinition } from "../../options.js";
import { type ChangeCount, type Changes, isRounded } from "../../fit/changes.js";
import { cellRespelling } from "../../formats/table/cells.js";
import { readCell, type TableReading } from "../../formats/table/slots.js";
import type { RowReader } from "../../formats/table/rows.js";
import { DYNAMIC } from "@pilpack/core/forms";
import { COMMA, POINT, QUOTE, ZERO } from "../bytes.js";
import { readFormOf, type ReadStyle } from "../forms.js";
import { TextIndex } from "../text-index.js";
import { fastJsonReader } from "./json.js";
import { endOfValue, nextKey } from "./json-syntax.js";
import { endOf, FRAMES, NEXT_VALUE, startOf, textIn, VALUES } from "./memory.js";
import { CborReader } from "./nested.js";
import { type FastReader, FastPath } from "./fast-path.js";
import { ASSEMBLE, BINDINGS, type Part, type Consumer } from "./source.js";
import { cellSyntaxOf, fastTableReader } from "./table.js";
import { endsCell, QUOTING, readAnyCell } from "./table-syntax.js";

/** Values past this are too long for a frame of generated code anyway. */
const LONGEST_VALUES = 2 ** 16;

/** Makes fast readers that turn text into frames. An odd value goes through the general reader's own rules. */
export class FrameMaker {
  /** The frames that have been made, for the caller to take. */
  readonly frames: Uint8Array[] = [];
  /** How many records it has read. */
  count = 0;
  readonly fastPath = new FastPath();
  readonly #definition: AnyDefinition;
  readonly #changes: Changes;
  readonly #stage: FrameStage;
  readonly #cbor: CborReader;
  readonly #style: ReadStyle;
  /** For each kind of change, the places of the values that it has met in this stretch of text. */
  readonly #changed = new Map<ChangeCount, number[]>();

  constructor(definition: AnyDefinition, changes: Changes) {
    this.#definition = definition;
    const { fastPath } = this;
    this.#changes = changes;
    this.#stage = new FrameStage(definition, fastPath.bytes);
    this.#cbor = new CborReader(this.#stage, fastPath.bytes);
    this.#style = {
      readCbor: this.#cbor.read,
      changes,
      mayChange: (count, at) => this.#mayChange(count, at),
    };
  }

  followJson(reader: JsonReader): void {
    this.fastPath.follow(
      () => reader,
      () => this.#fastJsonReader(reader),
    );
  }

  followTable(reading: TableReading): void {
    this.fastPath.follow(reading.table.reader, (reader) => this.#fastTableReader(reader, reading));
  }

  /** Undefined where code cannot be generated. */
  #fastJsonReader(reader: JsonReader): FastReader | undefined {
    const { view } = this.fastPath;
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

    const consumer = this.#consumerOf(parts, (part, at) => {
      const { key, field, form } = parts[part]!;
      const usual = form.readEither(view, at, field.index, form.option);
      if (usual >= 0 && nextKey(view, usual) >= 0) return usual;
      const end = endOfValue(view, at);
      return end > at && this.#put(key, field, at, () => parseJson(textIn(view, at, end)))
        ? end
        : -1;
    });
    consumer.readOther = (at) => {
      // The general reader refuses a name, or a key that starts with @, and moves one like "2021".
      const [from, to] = [startOf(view, SPARE), endOf(view, SPARE)];
      const first = view.getUint8(from);
      const isOdd = from === to || first === 0x40 || (first - ZERO) >>> 0 < 10;
      if (!dynamic || isOdd || names.find(view, from, to) >= 0) return -1;
      return this.#cbor.readDynamic(view, at, dynamic.index);
    };
    return this.#collecting(fastJsonReader(reader, this.fastPath, consumer), consumer);
  }

  /** Undefined where code cannot be generated, or the table's syntax is unusual. */
  #fastTableReader(
    reader: RowReader,
    { table, slots, style, guard, isAsWritten }: TableReading,
  ): FastReader | undefined {
    const { view } = this.fastPath;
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
      // Only the general reader knows whether a cell's JSON would be written the same.
      const readCbor = isAsWritten ? () => -1 : this.#style.readCbor;
      const form = field && readFormOf(field, { ...this.#style, readCbor, table: { cells, mark } });
      return { key, field, form };
    });

    // The general reader counts the apostrophes of a row that is given up once more.
    let counted = { row: -1, removed: 0 };
    const consumer = this.#consumerOf(parts, (part, at, row) => {
      const { key, field } = parts[part]!;
      if (!field) return -1;
      view.setUint8(field.index, NULL);
      if (endsCell(view, at, delimiter)) return at;
      const end = readAnyCell(view, at, SPARE, cells);
      if (end < 0 || !endsCell(view, end, delimiter)) return -1;
      if (counted.row !== row) counted = { row, removed: guard.removed };
      const cell = textIn(view, startOf(view, SPARE), endOf(view, SPARE));
      const isQuoted = (cells & QUOTING) > 0 && view.getUint8(at) === QUOTE;
      const slot = slots[part]!;
      const read = (): JsonValue | undefined => {
        const value = readCell(slot, cell, isQuoted, guard) ?? null;
        const isRespelt = slot.watched && cellRespelling(slot.watched, cell, value, style);
        return !isRespelt || this.#mayChange(slot.watched!.respelt!, at) ? value : undefined;
      };
      return this.#put(key, field, at, read) ? end : -1;
    });
    const fast = this.#collecting(
      fastTableReader(reader, this.fastPath, consumer, syntax),
      consumer,
    );
    const readRecords = (at: number): number => {
      counted.row = -1;
      const stop = fast.readRecords(at);
      if (counted.row === stop) guard.removed = counted.removed;
      return stop;
    };
    return { ...fast, readRecords };
  }

  #consumerOf(parts: Part[], readOdd: Consumer["readOdd"]): Consumer {
    const stage = this.#stage;
    const compile = (source: string): unknown => stage.compile(source, BINDINGS);
    return {
      fieldCount: stage.fields.length,
      parts,
      finish: ASSEMBLE,
      filled: 0,
      count: 0,
      readOdd,
      compile,
    };
  }

  /** The same fast reader, which also keeps its frames and counts their changes. */
  #collecting(fast: FastReader, consumer: Consumer): FastReader {
    const readRecords = (at: number): number => {
      const stop = fast.readRecords(at);
      if (stop > at) this.frames.push(this.fastPath.bytes.slice(FRAMES, consumer.filled));
      this.count += consumer.count;
      for (const [change, places] of this.#changed) {
        change.count += places.findLastIndex((place) => place < stop) + 1;
        places.length = 0;
      }
      return stop;
    };
    return { ...fast, readRecords };
  }

  /** The first change of each kind is left to the general reader, which notes it as the example. */
  #mayChange(change: ChangeCount, at: number): boolean {
    let places = this.#changed.get(change);
    if (!places && change.example) this.#changed.set(change, (places = []));
    // A value may be tried twice, but is counted once.
    if (places && !(places.at(-1)! >= at)) places.push(at);
    return places !== undefined;
  }

  /** Stages a value of the JSON form, whose text is at `at`. If it is refused, the general reader will say why. */
  #put(key: string, field: Field, at: number, read: () => JsonValue | undefined): boolean {
    const { view } = this.fastPath;
    const free = view.getInt32(NEXT_VALUE, true);
    const watched = this.#changes.of(field.name);
    // A usual reader may have counted the start of this value.
    for (const places of this.#changed.values()) while (places.at(-1)! >= at) places.pop();
    try {
      const given = read();
      if (given === undefined) return false;
      const value = recordFromJson(this.#definition, { [key]: given })[field.name];
      if (watched && (Array.isArray(given) ? field.isArray : watched.rounded && isRounded(value)))
        return false;
      if (
        watched?.respelt &&
        watched.respelling(given, value) &&
        !this.#mayChange(watched.respelt, at)
      )
        return false;
      if (value === null) view.setUint8(field.index, NULL);
      else view.setInt32(NEXT_VALUE, this.#stage.put(field, value, free), true);
      return view.getInt32(NEXT_VALUE, true) < VALUES + LONGEST_VALUES;
    } catch (error) {
      if (error instanceof PilError || error instanceof ConvertError) return false;
      throw error;
    }
  }
}
