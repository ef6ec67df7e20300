import type { KeyColumn } from "@pilpack/core/infer";
import type { JsonValue } from "@pilpack/core/json";
import { slotOf, SPARE } from "@pilpack/core/stage";
import { CLOSE_BRACE, CLOSE_BRACKET, OPEN_BRACE, OPEN_BRACKET, QUOTE } from "../bytes.js";
import { endOfValue, nextItem, readKey, skipSpaces } from "../read/json-syntax.js";
import { endOf, startOf, textIn } from "../read/memory.js";
import { longAt, readDouble, readLong, STRICT } from "../read/numbers.js";
import { readJsonText } from "../read/texts.js";
import { TextIndex } from "../text-index.js";
import type { ColumnCounter } from "./counter.js";

// By their first bytes. What an object or array holds is counted apart, so one stands for all.
const STAND_INS: JsonValue[] = Object.assign([], {
  [OPEN_BRACE]: {},
  [OPEN_BRACKET]: [],
  0x74: true,
  0x66: false,
  0x6e: null,
});

/** Counts the JSON values of a key, and those within them, from text that a `CborReader` has taken. */
export class JsonCounter {
  readonly #column: KeyColumn;
  readonly #counter: ColumnCounter;
  readonly #view: DataView;
  readonly #counterOf: (column: KeyColumn) => ColumnCounter;
  /** The keys that have columns, and under the same numbers, their counters. */
  readonly #keys = new TextIndex();
  readonly #children: { key: string; counter: JsonCounter }[] = [];
  #elements: JsonCounter | undefined;

  constructor(column: KeyColumn, view: DataView, counterOf: (column: KeyColumn) => ColumnCounter) {
    this.#column = column;
    this.#counter = counterOf(column);
    this.#view = view;
    this.#counterOf = counterOf;
  }

  addText(start: number, end: number): void {
    if (!this.#counter.addText(start, end)) this.#column.add(textIn(this.#view, start, end));
  }

  addNumber(value: number): void {
    this.#counter.addNumber(value);
  }

  /** Adds the value at `at`, and returns its end. */
  add(at: number): number {
    const view = this.#view;
    const byte = view.getUint8(at);
    let end: number;
    if (byte === QUOTE) {
      end = readJsonText(view, at + 1, SPARE, 0) + 1;
      this.addText(startOf(view, SPARE), endOf(view, SPARE));
    } else if (byte === OPEN_BRACE) end = this.#addObject(at);
    else if (byte === OPEN_BRACKET) end = this.#addArray(at);
    else if (byte >= 0x40) {
      end = at + (byte === 0x66 ? 5 : 4);
      this.#column.add(STAND_INS[byte]!);
    } else if ((end = readDouble(view, at, SPARE, STRICT)) >= 0) {
      this.addNumber(view.getFloat64(slotOf(SPARE), true));
    } else {
      end = readLong(view, at, SPARE);
      this.#column.add(longAt(view, SPARE));
    }
    return end;
  }

  #addObject(at: number): number {
    const view = this.#view;
    const column = this.#column;
    column.addUnopened(STAND_INS[OPEN_BRACE]!);
    let count = 0;
    let previous: string | undefined;
    for (at = skipSpaces(view, at + 1); view.getUint8(at) !== CLOSE_BRACE; count++) {
      at = readKey(view, at);
      const child = this.#childOf(startOf(view, SPARE), endOf(view, SPARE), previous);
      at = nextItem(view, child ? child.counter.add(at) : endOfValue(view, at), CLOSE_BRACE);
      previous = child?.key;
    }
    column.endObject(count);
    return at + 1;
  }

  #childOf(
    start: number,
    end: number,
    previous: string | undefined,
  ): { key: string; counter: JsonCounter } | undefined {
    const view = this.#view;
    const number = this.#keys.find(view, start, end);
    if (number >= 0) return this.#children[number];
    const parent = this.#column;
    const knowsAll = parent.children.size === this.#children.length;
    if (parent.hasOtherKeys && !parent.hasRoom && knowsAll) return undefined;
    const key = textIn(view, start, end);
    const column = parent.childOf(key, previous);
    if (!column) return undefined;
    this.#keys.add(view, start, end);
    this.#children.push({ key, counter: new JsonCounter(column, view, this.#counterOf) });
    return this.#children.at(-1);
  }

  #addArray(at: number): number {
    const view = this.#view;
    const column = this.#column;
    column.addUnopened(STAND_INS[OPEN_BRACKET]!);
    at = skipSpaces(view, at + 1);
    const elements = column.startList(view.getUint8(at) === OPEN_BRACE);
    const counter =
      elements && (this.#elements ??= new JsonCounter(elements, view, this.#counterOf));
    let count = 0;
    for (; view.getUint8(at) !== CLOSE_BRACKET; count++)
      at = nextItem(view, this.#addElement(at, counter?.add(at)), CLOSE_BRACKET);
    column.endList(count, elements);
    return at + 1;
  }

  /** Adds an array's element, whose `end` may be known. */
  #addElement(at: number, end: number | undefined): number {
    const view = this.#view;
    const { elements } = this.#column.json;
    const byte = view.getUint8(at);
    if (byte === QUOTE) {
      end = readJsonText(view, at + 1, SPARE, 0) + 1;
      const isSettled = elements.arePlainText;
      elements.addAlone(isSettled ? "" : textIn(view, startOf(view, SPARE), endOf(view, SPARE)));
    } else if (byte >= 0x40) {
      end ??= endOfValue(view, at);
      elements.addAlone(STAND_INS[byte]!);
    } else if ((end = readDouble(view, at, SPARE, STRICT)) >= 0) {
      elements.addAlone(view.getFloat64(slotOf(SPARE), true));
    } else {
      end = readLong(view, at, SPARE);
      elements.addAlone(longAt(view, SPARE));
    }
    return end;
  }
}
