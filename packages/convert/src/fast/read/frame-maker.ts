import { FrameStage, NULL, SPARE, WIDEST } from "@pilpack/core/stage";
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
import { DYNAMIC, keyOf } from "@pilpack/core/forms";
import { flatTwin, type TreeField, type TreeNode, treeOf } from "@pilpack/core/nesting";
import { COMMA, POINT, QUOTE } from "../bytes.js";
import { readFormOf, type ReadStyle } from "../forms.js";
import { TextIndex } from "../text-index.js";
import { BranchReader } from "./branches.js";
import { CborReader } from "./cbor.js";
import { fastJsonReader } from "./json.js";
import { endOfValue } from "./json-syntax.js";
import { endOf, FRAMES, LAST_VALUE, NEXT_VALUE, startOf, textIn } from "./memory.js";
import { type FastReader, FastPath } from "./fast-path.js";
import { ASSEMBLE, BINDINGS, type Part, type Consumer } from "./source.js";
import { cellSyntaxOf, fastTableReader } from "./table.js";
import { endsCell, QUOTING, readAnyCell } from "./table-syntax.js";

/** Makes fast readers that turn text into frames. An odd value goes through the general reader's own rules. */
export class FrameMaker {
  /** How many records it has read. */
  count = 0;
  readonly fastPath = new FastPath();
  /** The frames that have been made and not yet taken. */
  #frames = new Uint8Array(2 ** 12);
  #filled = 0;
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
      mayChange: (count, at) => !count.needsJudging && this.#mayChange(count, at),
    };
  }

  get hasFrames(): boolean {
    return this.#filled > 0;
  }

  /** The frames that have been made since the last call. They are lent until more text is read. */
  takeFrames(): Uint8Array {
    const frames = this.#frames.subarray(0, this.#filled);
    this.#filled = 0;
    return frames;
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
    const [stage, cbor, style, { fastPath }] = [this.#stage, this.#cbor, this.#style, this];
    const { view } = fastPath;
    const { fields } = stage;
    const readOddValue = (field: TreeField, at: number): number => {
      const end = endOfValue(view, at);
      const read = (): JsonValue => parseJson(textIn(view, at, end));
      return end > at && this.#put(fields[field.index]!, at, read) ? end : -1;
    };
    const branches = new BranchReader({ stage, fastPath, cbor, style, readOddValue });
    const nodes = [
      ...(treeOf(this.#definition)?.children.values() ??
        fields.map((field): TreeNode => ({
          kind: "leaf",
          key: field.name,
          name: field.name,
          field,
        }))),
    ];
    const parts = jsonColumns(this.#definition).flatMap(({ key, field }, at) =>
      field === DYNAMIC ? [] : branches.partOf(key, nodes[at]!),
    );
    // The general reader refuses a Definition in which two fields have one key.
    const hasTwins = new Set(parts.map(({ key }) => key)).size < parts.length;
    if (!stage.canCompile || branches.stateCount > SPARE || hasTwins) return undefined;

    const readOdd: Consumer["readOdd"] = (part, at) => branches.readOdd(parts[part]!, at);
    const consumer = this.#consumerOf(parts, readOdd, branches.stateCount);
    const names = new TextIndex([
      ...new Set([...fields.map(({ name }) => name), ...nodes.map(({ key }) => key)]),
    ]);
    const dynamic = fields.find(({ name }) => name === DYNAMIC);
    const readDynamic = dynamic && cbor.rareReader(dynamic.index);
    consumer.readOther = (at) => {
      // The general reader refuses a name, or a key that starts with @.
      const [from, to] = [startOf(view, SPARE), endOf(view, SPARE)];
      const isRefused = view.getUint8(from) === 0x40 || names.find(view, from, to) >= 0;
      return readDynamic && !isRefused ? readDynamic(view, at) : -1;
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
    // Empty cells leave a nested row's shape open, which is for the general reader to settle.
    const isUsual = slots.length <= WIDEST && !treeOf(this.#definition);
    if (!syntax || !this.#stage.canCompile || !isUsual) return undefined;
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
      const { field } = parts[part]!;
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
      return this.#put(field, at, read) ? end : -1;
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

  #consumerOf(
    parts: Part[],
    readOdd: Consumer["readOdd"],
    stateCount = this.#stage.fields.length,
  ): Consumer {
    const stage = this.#stage;
    const compile = (source: string): unknown => stage.compile(source, BINDINGS);
    return {
      stateCount,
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
      if (stop > at) this.#keep(this.fastPath.bytes.subarray(FRAMES, consumer.filled));
      this.count += consumer.count;
      for (const [change, places] of this.#changed) {
        change.count += places.findLastIndex((place) => place < stop) + 1;
        places.length = 0;
      }
      return stop;
    };
    return { ...fast, readRecords };
  }

  #keep(frames: Uint8Array): void {
    const filled = this.#filled + frames.length;
    if (filled > this.#frames.length) {
      const old = this.#frames;
      (this.#frames = new Uint8Array(2 * filled)).set(old);
    }
    this.#frames.set(frames, this.#filled);
    this.#filled = filled;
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
  #put(field: Field, at: number, read: () => JsonValue | undefined): boolean {
    const { view } = this.fastPath;
    const free = view.getInt32(NEXT_VALUE, true);
    const watched = this.#changes.of(field.name);
    // A usual reader may have counted the start of this value.
    for (const places of this.#changed.values()) while (places.at(-1)! >= at) places.pop();
    try {
      const given = read();
      if (given === undefined) return false;
      watched?.guess?.check(given);
      const value = recordFromJson(flatTwin(this.#definition), { [keyOf(field)]: given })[
        field.name
      ];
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
      return view.getInt32(NEXT_VALUE, true) < LAST_VALUE;
    } catch (error) {
      if (error instanceof PilError || error instanceof ConvertError) return false;
      throw error;
    }
  }
}
