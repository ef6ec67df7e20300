import { DIRECT, FrameStage, NULL, OFFSET, slotOf, WIDEST } from "@pilpack/core/stage";
import { define, PilError } from "@pilpack/core";
import type { Column, Survey } from "@pilpack/core/infer";
import { type JsonReader, type JsonValue, parseJson } from "@pilpack/core/json";
import type { FormulaGuard } from "../../formats/table/formula.js";
import type { ColumnGuesser } from "../../formats/table/guess.js";
import type { RowReader } from "../../formats/table/rows.js";
import type { Table } from "../../formats/table/table.js";
import { APOSTROPHE, OPEN_BRACE, OPEN_BRACKET, QUOTE } from "../bytes.js";
import { fastJsonReader } from "../read/json.js";
import { afterQuotes, endOfValue, nextKey } from "../read/json-syntax.js";
import { endOf, LINES, type ReadValue, stageSpan, startOf, textIn } from "../read/memory.js";
import { CborReader } from "../read/cbor.js";
import { isSpelling, longAt, readBoolean, readDouble, readLong, STRICT } from "../read/numbers.js";
import type { FastReader, FastPath } from "../read/fast-path.js";
import { BINDINGS, type Part, type Consumer } from "../read/source.js";
import { cellSyntaxOf, fastTableReader } from "../read/table.js";
import { readAnyCell } from "../read/table-syntax.js";
import { readJsonText } from "../read/texts.js";
import { ColumnCounter } from "./counter.js";
import { JsonCounter } from "./json-counter.js";

// A value's states beyond those of a frame. It has been built, or something that is as good.
const BUILT = 4;
/** Its slot has the place of a sound object's or array's text. */
const NESTED = 5;

/** Makes fast readers that survey records. A record counts only once all of it has been read. */
export class Surveyor {
  readonly #fastPath: FastPath;
  readonly #survey: Survey;
  readonly #isResting: () => boolean;
  readonly #counters = new Map<Column, ColumnCounter>();
  #lazyStage: FrameStage | undefined;

  /** Every record is left to the general reader while it `isResting`. */
  constructor(fastPath: FastPath, survey: Survey, isResting: () => boolean) {
    this.#fastPath = fastPath;
    this.#survey = survey;
    this.#isResting = isResting;
  }

  /** The general reader takes a record with a new key, and the code is then generated again. */
  followJson(reader: JsonReader): void {
    this.#fastPath.follow(
      () =>
        this.#isResting() || this.#survey.columns.size > WIDEST
          ? undefined
          : this.#survey.columns.size,
      () => this.#fastJsonReader(reader),
    );
  }

  followTable(table: Table, guessers: ColumnGuesser[], guard: FormulaGuard): void {
    this.#fastPath.follow(
      () => (this.#isResting() || guessers.length > WIDEST ? undefined : table.reader()),
      (reader) => this.#fastTableReader(reader, table, guessers, guard),
    );
  }

  /** Completes the survey, once the file has been read. */
  finish(): void {
    for (const counter of this.#counters.values()) counter.finish();
  }

  /** It makes no frames, but compiles code and checks nested values. */
  get #stage(): FrameStage {
    const fields = [{ name: "any", type: "CBOR" }] as const;
    const definition = (): ReturnType<typeof define> =>
      define({ pil: 0, definition: "any", version: 0, fields });
    return (this.#lazyStage ??= new FrameStage(definition(), this.#fastPath.bytes));
  }

  #counterOf(column: Column, kind: "json" | "cells"): ColumnCounter {
    if (!this.#counters.has(column))
      this.#counters.set(column, new ColumnCounter(column, column[kind], this.#fastPath));
    return this.#counters.get(column)!;
  }

  #fastJsonReader(reader: JsonReader): FastReader | undefined {
    const { bytes, view } = this.#fastPath;
    const survey = this.#survey;
    if (!this.#stage.canCompile) return undefined;
    const columns = [...survey.columns.values()];
    const counterOf = (column: Column): ColumnCounter => this.#counterOf(column, "json");
    const counters = columns.map((column) => new JsonCounter(column, view, counterOf));
    const built: JsonValue[] = counters.map(() => null);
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
      if (isNested) {
        stageSpan(view, index, at, end);
        view.setUint8(index, NESTED);
      } else stage(index, byte === 0x74);
      return end;
    };

    const readOdd: Consumer["readOdd"] = (index, at) => {
      const usual = read(view, at, index, 0);
      if (view.getUint8(at) === QUOTE || (usual >= 0 && nextKey(view, usual) >= 0)) return usual;
      const end = endOfValue(view, at);
      if (end <= at) return -1;
      try {
        stage(index, parseJson(textIn(view, at, end)));
      } catch (error) {
        if (error instanceof PilError) return -1;
        throw error;
      }
      return end;
    };
    const form = { read, readEither: read, option: 0, isText: false, width: 0 };
    const parts = [...survey.columns.keys()].map((key, index) => ({ key, field: { index }, form }));
    const consumer = this.#consumerOf(parts, readOdd, () => {
      for (let index = 0; index < counters.length; index++) {
        const counter = counters[index]!;
        const state = view.getUint8(index);
        if (state === DIRECT) counter.addNumber(view.getFloat64(slotOf(index), true));
        else if (state === OFFSET) counter.addText(startOf(view, index), endOf(view, index));
        else if (state === NESTED) counter.add(startOf(view, index));
        else if (state > 0) columns[index]!.add(state === NULL ? null : built[index]!);
      }
      survey.records++;
    });
    return fastJsonReader(reader, this.#fastPath, consumer);
  }

  #fastTableReader(
    reader: RowReader,
    table: Table,
    guessers: ColumnGuesser[],
    guard: FormulaGuard,
  ): FastReader | undefined {
    const { view } = this.#fastPath;
    const survey = this.#survey;
    const syntax = cellSyntaxOf(reader, table);
    if (!syntax || !this.#stage.canCompile || guessers.some(({ column }) => !column))
      return undefined;
    const counters = guessers.map(({ column }) => this.#counterOf(column!, "cells"));
    let line = 0;
    const form = {
      read: readAnyCell,
      readEither: readAnyCell,
      option: syntax.cells,
      isText: true,
      width: 0,
    };
    const parts = counters.map((_, index) => ({ key: "", field: { index }, form }));
    const commit = (): void => {
      for (let index = 0; index < counters.length; index++) {
        const counter = counters[index]!;
        const guesser = guessers[index]!;
        const start = startOf(view, index);
        const end = endOf(view, index);
        if (start === end) counter.column.add(null);
        else if (view.getUint8(start) === APOSTROPHE || !counter.addCell(guesser, start, end)) {
          guesser.add(guard.remove(textIn(view, start, end)), line);
        }
      }
      survey.records++;
      line = reader.line + view.getInt32(LINES, true);
    };
    const consumer = this.#consumerOf(parts, () => -1, commit);
    const fast = fastTableReader(reader, this.#fastPath, consumer, syntax);
    const readRecords = (at: number): number => {
      line = reader.line;
      return fast.readRecords(at);
    };
    return { ...fast, readRecords };
  }

  #consumerOf(
    parts: Part[],
    readOdd: Consumer["readOdd"],
    commit: () => void,
  ): Consumer & { commit: () => void } {
    const compile = (source: string): unknown => this.#stage.compile(source, BINDINGS);
    const finish = "consumer.commit();";
    return {
      stateCount: parts.length,
      parts,
      finish,
      filled: 0,
      count: 0,
      readOdd,
      compile,
      commit,
    };
  }
}
