import { ABSENT, type FrameStage, slotOf, SPARE } from "@pilpack/core/stage";
import {
  CLOSE_BRACE,
  CLOSE_BRACKET,
  copyText,
  NULL_WORD,
  OPEN_BRACE,
  OPEN_BRACKET,
  QUOTE,
  ZERO,
} from "../bytes.js";
import * as cbor from "../cbor.js";
import { nextItem, readKey, skipSpaces } from "./json-syntax.js";
import { endOf, LAST_VALUE, NEXT_VALUE, type ReadValue, stageSpan, startOf } from "./memory.js";
import { isSpelling, readBoolean, readDouble, readLong, STRICT } from "./numbers.js";
import { readJsonText } from "./texts.js";

/** The most items that a head of one byte counts. */
const FEW_ITEMS = 23;

/** Turns JSON into CBOR, as long as its numbers are doubles and its maps are ordinary. */
export class CborReader {
  readonly #stage: FrameStage;
  readonly #bytes: Uint8Array;
  readonly #keys = new cbor.OpenKeys();
  #out = 0;

  constructor(stage: FrameStage, bytes: Uint8Array) {
    this.#stage = stage;
    this.#bytes = bytes;
  }

  /** Reads the value of a CBOR field, where null means something else. */
  readonly read: ReadValue = (view, at, index) => {
    if (view.getInt32(at, true) === NULL_WORD) return -1;
    const start = (this.#out = view.getInt32(NEXT_VALUE, true));
    this.#keys.count = 0;
    const end = this.#readItem(view, at, this.#stage.maxCborDepth);
    if (end < 0) return -1;
    view.setInt32(NEXT_VALUE, this.#out, true);
    stageSpan(view, index, start, this.#out);
    return end;
  };

  /** Gives a reader that adds the key which `readKey` has staged, and the value at `at`, to a field of rare keys. */
  rareReader(index: number): (view: DataView, at: number) => number {
    const keys = new cbor.OpenKeys();
    /** Where the map's entries start, with room for any head before them. */
    let first = 0;
    return (view, at) => {
      const free = view.getInt32(NEXT_VALUE, true);
      const depth = this.#stage.maxCborDepth - 1;
      if (depth < 0 || free > LAST_VALUE || isIndex(view, startOf(view, SPARE), endOf(view, SPARE)))
        return -1;
      if (view.getUint8(index) === ABSENT) keys.count = 0;
      this.#out = free;
      if (keys.count === 0 || endOf(view, index) !== free) {
        const length = keys.count === 0 ? 0 : endOf(view, index) - first;
        this.#bytes.copyWithin(free + 2, first, first + length);
        this.#out = (first = free + 2) + length;
      }
      if (!this.#putKey(view, keys, 0) || keys.count > 255) return -1;
      this.#keys.count = 0;
      const end = this.#readItem(view, at, depth);
      const start = first - (keys.count > FEW_ITEMS ? 2 : 1);
      this.#stage.putCborHead(start, cbor.MAP, keys.count);
      view.setInt32(NEXT_VALUE, this.#out, true);
      stageSpan(view, index, start, this.#out);
      return end;
    };
  }

  #readItem(view: DataView, at: number, depth: number): number {
    const byte = view.getUint8(at);
    if (byte === QUOTE) {
      const end = readJsonText(view, at + 1, SPARE, 0);
      if (end < 0) return -1;
      this.#putText(view);
      return end + 1;
    }
    if (byte === OPEN_BRACE || byte === OPEN_BRACKET) {
      return depth > 0 && this.#stage.maxCborDepth - depth < 64
        ? this.#readList(view, at, depth - 1)
        : -1;
    }
    if (byte < 0x40) return this.#readNumber(view, at);
    const isNull = view.getInt32(at, true) === NULL_WORD;
    const end = isNull ? at + 4 : readBoolean(view, at, SPARE, 0);
    view.setUint8(this.#out++, isNull ? cbor.CBOR_NULL : cbor.FALSE + view.getUint8(slotOf(SPARE)));
    return end;
  }

  #readNumber(view: DataView, at: number): number {
    const slot = slotOf(SPARE);
    const end = readDouble(view, at, SPARE, STRICT);
    if (end >= 0) {
      this.#out = this.#stage.putCborNumber(this.#out, view.getFloat64(slot, true));
      return isSpelling(view, SPARE) ? end : -1;
    }
    const longEnd = readLong(view, at, SPARE);
    view.setUint8(this.#out, cbor.LONG);
    view.setInt32(this.#out + 1, view.getInt32(slot + 4, true));
    view.setInt32(this.#out + 5, view.getInt32(slot, true));
    this.#out += 9;
    return longEnd;
  }

  #readList(view: DataView, at: number, depth: number): number {
    const isMap = view.getUint8(at) === OPEN_BRACE;
    const closing = isMap ? CLOSE_BRACE : CLOSE_BRACKET;
    const head = this.#out++;
    const first = this.#keys.count;
    let count = 0;
    for (at = skipSpaces(view, at + 1); view.getUint8(at) !== closing; count++) {
      if (isMap && ((at = readKey(view, at)) < 0 || !this.#putKey(view, this.#keys, first)))
        return -1;
      if ((at = nextItem(view, this.#readItem(view, at, depth), closing)) < 0) return -1;
    }
    this.#keys.count = first;
    const major = isMap ? cbor.MAP : cbor.ARRAY;
    if (count > FEW_ITEMS) {
      const more = this.#stage.putCborHead(slotOf(SPARE), major, count) - slotOf(SPARE) - 1;
      this.#bytes.copyWithin(head + 1 + more, head + 1, this.#out);
      this.#out += more;
    }
    this.#putHead(view, head, major, count);
    return at + 1;
  }

  #putKey(view: DataView, keys: cbor.OpenKeys, first: number): boolean {
    this.#putText(view);
    return keys.add(view, startOf(view, SPARE), endOf(view, SPARE), first);
  }

  #putText(view: DataView): void {
    const start = startOf(view, SPARE);
    const length = endOf(view, SPARE) - start;
    this.#out = copyText(
      view,
      start,
      length,
      view,
      this.#putHead(view, this.#out, cbor.TEXT, length),
    );
  }

  /** Most heads are one byte, and calling the core for each makes nested JSON a tenth slower. */
  #putHead(view: DataView, at: number, major: number, count: number): number {
    if (count > FEW_ITEMS) return this.#stage.putCborHead(at, major, count);
    view.setUint8(at, (major << 5) | count);
    return at + 1;
  }
}

/** Whether a key is one like "2021", which the general reader moves before the others. */
function isIndex(view: DataView, start: number, end: number): boolean {
  while (start < end && (view.getUint8(start) - ZERO) >>> 0 < 10) start++;
  return start === end;
}
