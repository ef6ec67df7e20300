import { slotOf, SPARE } from "@pilpack/core/stage";
import type { Column, Values } from "@pilpack/core/infer";
import type { ColumnGuesser } from "../../formats/table/guess.js";
import { areSame, utf8, ZERO } from "../bytes.js";
import { viewOf } from "@pilpack/core/scan";
import { POWERS } from "../doubles.js";
import { isInNanoseconds, scanMeant, scanned } from "../read/meanings.js";
import { textIn, VALUES } from "../read/memory.js";
import { isShortest, placesOf, readBoolean, readDouble, STRICT } from "../read/numbers.js";
import type { FastPath } from "../read/fast-path.js";
import { isLowerCase } from "../read/spelling.js";
import { readTime, readUuid } from "../read/texts.js";
import { PADDING, TextIndex } from "../text-index.js";
import { printFloat } from "../write/numbers.js";

const WHOLE_SECOND_LENGTH = "0000-00-00T00:00:00Z".length;

/** Counts a column's values from their bytes, as long as they show nothing new but themselves. */
export class ColumnCounter {
  readonly column: Column;
  /** Those of the column's values that come from this kind of file. */
  readonly #values: Values;
  readonly #view: DataView;
  /** The strings that the column counts, under the same numbers. */
  readonly #entries = new TextIndex();

  constructor(column: Column, values: Values, { view }: FastPath) {
    this.column = column;
    this.#values = values;
    this.#view = view;
  }

  /** Adds text, unless the column has to see it as a string. */
  addText(start: number, end: number): boolean {
    if (!this.#isLikeOthers(start, end)) return false;
    this.column.count++;
    this.#countText(start, end);
    return true;
  }

  addNumber(value: number): void {
    this.column.count++;
    this.#values.addNumber(value);
  }

  /** Adds a table's cell that is not empty, unless the guesser has to see it. */
  addCell(guesser: ColumnGuesser, start: number, end: number): boolean {
    const view = this.#view;
    if (guesser.isText) return this.addText(start, end);
    if (view.getUint8(start) > 0x40) {
      if (readBoolean(view, start, SPARE, 1) !== end) return false;
      if (!guesser.takesBoolean(isLowerCase(view, start, end, SPARE))) return false;
      this.column.count++;
    } else {
      if (readDouble(view, start, SPARE, STRICT) !== end) return false;
      const value = view.getFloat64(slotOf(SPARE), true);
      const places = placesOf(view, SPARE);
      if (places < 0 || !this.#comesBack(start, end, places)) return false;
      const isPadded = places > 0 && view.getUint8(end - 1) === ZERO;
      if (!guesser.takesNumber(value, places, isPadded, view.getUint8(end - places) - ZERO))
        return false;
      this.addNumber(value);
    }
    this.#countText(start, end);
    return true;
  }

  /** Whether the staged number, padded to so many places, would be printed with its own digits. */
  #comesBack(start: number, end: number, places: number): boolean {
    const view = this.#view;
    if (isShortest(view, SPARE, end)) return true;
    const length = printFloat(view, slotOf(SPARE), 8, view, VALUES, places) - VALUES;
    return length === end - start && areSame(view, start, view, VALUES, length);
  }

  #isLikeOthers(start: number, end: number): boolean {
    const view = this.#view;
    const { texts } = this.#values;
    if (texts.isText) return this.#meansTheSame(start, end);
    if (end - start === 36)
      return (
        texts.areUuids &&
        isLowerCase(view, start, end, SPARE) &&
        readUuid(view, start, SPARE, 0) === end
      );
    const digits = end - start === WHOLE_SECOND_LENGTH ? 0 : end - start - WHOLE_SECOND_LENGTH - 1;
    if (!texts.areTimes(digits) || end - start === WHOLE_SECOND_LENGTH + 1) return false;
    // Nanoseconds suit every unit. A fraction of zeros decides how whole seconds are written.
    if (view.getUint8(start + 10) !== 0x54 || view.getUint8(end - 1) !== 0x5a) return false;
    return (
      readTime(view, start, SPARE, 9) === end &&
      (digits === 0 || view.getInt32(end - 4) !== 0x3030305a)
    );
  }

  #meansTheSame(start: number, end: number): boolean {
    const view = this.#view;
    const { meanings, numerals } = this.#values;
    const { kind } = meanings;
    if (!kind) return kind === null;
    if (!scanMeant(kind, view, start, end)) return false;
    const { whole, fraction, places } = scanned;
    if (kind !== "decimal")
      return places <= meanings.places && (isInNanoseconds(whole) || !meanings.areInNanoseconds);
    const isPadded = places > 0 && view.getUint8(end - 1) === ZERO;
    const value = whole + fraction / POWERS[places]!;
    return numerals.isLikeOthers(value, places, isPadded, view.getUint8(end - places) - ZERO);
  }

  /** Hands over the counts of repeated strings. */
  finish(): void {
    this.#entries
      .counts()
      .forEach((count, number) => this.column.frequencies.addAgain(number, count));
  }

  #countText(start: number, end: number): void {
    if (!this.column.countsNextText(this.#values)) return;
    const { frequencies } = this.column;
    const view = this.#view;
    const entries = this.#entries;
    while (entries.size < frequencies.entries.length) {
      const padded = utf8.encode(frequencies.entries[entries.size]!.text + " ".repeat(PADDING));
      entries.add(viewOf(padded), 0, padded.length - PADDING);
    }
    if (entries.count(view, start, end, frequencies.stride)) frequencies.addRepeat();
    else if (frequencies.isFull) frequencies.addUncounted(lengthAt(view, start, end));
    else if (frequencies.addNew(textIn(this.#view, start, end), end - start))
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
