import type { Survey } from "@pilpack/core/infer";
import type { JsonValue } from "@pilpack/core/json";
import type { ColumnGuesser } from "../../table/guess.js";
import { areSame, CLOSE_BRACKET, POINT, QUOTE, utf8, ZERO } from "../bytes.js";
import { viewOf } from "../../view.js";
import { endOfValue, nextItem, skipSpaces } from "../read/json-syntax.js";
import { endOf, slotOf, SPARE, startOf, textAt, VALUES } from "../read/memory.js";
import { longAt, readBoolean, readDouble, readLong, STRICT } from "../read/numbers.js";
import type { Shortcut } from "../read/shortcut.js";
import { readJsonText, readTime, readUuid } from "../read/texts.js";
import { PADDING, TextIndex } from "../text-index.js";
import { printFloat } from "../write/numbers.js";

type Column = Survey["columns"] extends ReadonlyMap<string, infer Value> ? Value : never;

// A survey looks no further into these, so one stands for all.
export const ANY_OBJECT = {};
const ANY_ARRAY: never[] = [];
const STAND_INS: Record<string, JsonValue> = {
  "{": ANY_OBJECT,
  "[": ANY_ARRAY,
  t: true,
  f: false,
  n: null,
};

/** The type of a time by the length of its text. */
const TIMES = {
  20: "whole second",
  24: "TIMESTAMP_MS",
  27: "TIMESTAMP_US",
  30: "TIMESTAMP_NS",
} as const;

/** Counts a column's values from their bytes, as long as they show nothing new but themselves. */
export class ColumnTally {
  readonly column: Column;
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  /** The strings that the column counts, under the same numbers. */
  readonly #entries = new TextIndex();

  constructor(column: Column, { bytes, view }: Shortcut) {
    this.column = column;
    this.#bytes = bytes;
    this.#view = view;
  }

  addText(start: number, end: number): void {
    if (this.#isLikeOthers(start, end)) {
      this.column.addLikeText();
      this.#countText(start, end);
    } else this.column.add(textAt(this.#bytes, start, end));
  }

  /** Adds the JSON array that starts at `at`, which a `CborReader` has taken. */
  addArray(at: number): void {
    const view = this.#view;
    this.column.add(ANY_ARRAY);
    at = skipSpaces(view, at + 1);
    while (view.getUint8(at) !== CLOSE_BRACKET)
      at = nextItem(view, this.#addElement(at), CLOSE_BRACKET);
  }

  #addElement(at: number): number {
    const view = this.#view;
    const { elements } = this.column;
    const byte = view.getUint8(at);
    let end: number;
    if (byte === QUOTE) {
      end = readJsonText(view, at + 1, SPARE, 0) + 1;
      const isSettled = elements.texts.hasSettledOn("STRING");
      elements.add(isSettled ? "" : textAt(this.#bytes, startOf(view, SPARE), endOf(view, SPARE)));
    } else if (byte >= 0x40) {
      end = endOfValue(view, at);
      elements.add(STAND_INS[String.fromCharCode(byte)]!);
    } else if ((end = readDouble(view, at, SPARE, STRICT)) >= 0) {
      elements.add(view.getFloat64(slotOf(SPARE), true));
    } else {
      end = readLong(view, at, SPARE);
      elements.add(longAt(view, SPARE));
    }
    return end;
  }

  /** Adds a table's cell that is not empty, unless the guesser has to see it. */
  addCell(guesser: ColumnGuesser, start: number, end: number): boolean {
    const view = this.#view;
    if (guesser.isText) {
      this.addText(start, end);
      return true;
    }
    if (view.getUint8(start) > 0x40) {
      if (readBoolean(view, start, SPARE, 1) !== end || !guesser.takesBoolean()) return false;
      this.column.add(view.getUint8(slotOf(SPARE)) === 1);
    } else {
      if (readDouble(view, start, SPARE, STRICT) !== end) return false;
      const value = view.getFloat64(slotOf(SPARE), true);
      const places = this.#placesOf(start, end);
      const paddedTo = view.getUint8(end - 1) === ZERO ? places : 0;
      if (places < 0 || !guesser.takesNumber(value, places, paddedTo)) return false;
      this.column.addNumber(value, places > 0 ? paddedTo : -1);
    }
    this.#countText(start, end);
    return true;
  }

  /** The decimal places of the staged number, or -1 unless it would come back with these digits. */
  #placesOf(start: number, end: number): number {
    const view = this.#view;
    let at = end - 1;
    while (at >= start && view.getUint8(at) >= ZERO) if (view.getUint8(at--) > ZERO + 9) return -1;
    const hasPoint = at >= start && view.getUint8(at) === POINT;
    if (!hasPoint && at > start) return -1;
    const places = hasPoint ? end - at - 1 : 0;
    if (end - start <= 15) return places;
    const length = printFloat(view, slotOf(SPARE), 8, view, VALUES, places) - VALUES;
    return length === end - start && areSame(view, start, view, VALUES, length) ? places : -1;
  }

  #isLikeOthers(start: number, end: number): boolean {
    const view = this.#view;
    if (this.column.hasSettledOn("STRING")) return true;
    if (end - start === 36) {
      let small = -1;
      for (let at = start; at < end; at += 4) small &= view.getInt32(at, true);
      const isSmall = (small & 0x20202020) === 0x20202020;
      return isSmall && this.column.hasSettledOn("UUID") && readUuid(view, start, SPARE, 0) === end;
    }
    const type = TIMES[(end - start) as keyof typeof TIMES] as (typeof TIMES)[20] | undefined;
    if (!type || !this.column.hasSettledOn(type)) return false;
    // Nanoseconds suit every unit. A fraction of zeros decides how whole seconds are written.
    if (view.getUint8(start + 10) !== 0x54 || view.getUint8(end - 1) !== 0x5a) return false;
    return (
      readTime(view, start, SPARE, 9) === end &&
      (end - start === 20 || view.getInt32(end - 4) !== 0x3030305a)
    );
  }

  /** Hands over the counts of repeated strings. */
  finish(): void {
    this.#entries
      .counts()
      .forEach((count, number) => this.column.frequencies.addAgain(number, count));
  }

  #countText(start: number, end: number): void {
    if (!this.column.countsNextText()) return;
    const { frequencies } = this.column;
    const view = this.#view;
    const entries = this.#entries;
    while (entries.size < frequencies.entries.length) {
      const padded = utf8.encode(frequencies.entries[entries.size]!.text + " ".repeat(PADDING));
      entries.add(viewOf(padded), 0, padded.length - PADDING);
    }
    if (entries.count(view, start, end, frequencies.stride)) frequencies.addRepeat();
    else if (frequencies.isFull) frequencies.addUncounted(lengthAt(view, start, end));
    else if (frequencies.addNew(textAt(this.#bytes, start, end), end - start))
      entries.add(view, start, end);
  }
}

/** The length that a range of UTF-8 has as a string. */
function lengthAt(view: DataView, start: number, end: number): number {
  let length = end - start;
  while (start + 4 <= end && (view.getInt32(start, true) & 0x80808080) === 0) start += 4;
  for (; start < end; start++) {
    const byte = view.getUint8(start);
    length += byte >= 0xf0 ? 1 : byte >> 6 === 2 ? -1 : 0;
  }
  return length;
}
