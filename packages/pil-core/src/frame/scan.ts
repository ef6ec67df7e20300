import type { Layout } from "../definition/layout.js";
import { malformed, PilError } from "../errors/pil-error.js";
import { readSelector } from "./adaptive.js";
import { decreasingOffset, extendedSize, readExtended } from "./extended.js";
import { frameTooLong } from "../errors/limits.js";
import * as mask from "./mask.js";
import { DIRECT, NULL, OFFSET, STATES, stateIn, stateShift } from "./states.js";

/**
 * Section 3. Validates a frame's structure and finds its spans, without reading a value or keeping
 * the bytes. Every reader stands on it, and generated code hands it whatever is unusual.
 */
export class FrameScanner {
  /** Where the frame's sections start, each set once the scan has got that far. */
  frameStart = 0;
  widthsStart = 0;
  directStart = 0;
  tableStart = 0;
  variableStart = 0;
  /** After a scan that was cut short: the least that `end` must be for another to get further. */
  needed = 0;
  /** The numbers of the mask bytes that are not all ABSENT: the first `groupCount` of these. */
  readonly groups: Int32Array;
  groupCount = 0;
  /** How many fields are not ABSENT. */
  presentCount = 0;
  /** A copy of the state mask. */
  readonly masks: Uint8Array;
  /** Where each OFFSET value starts in the variable section, and then where the last one ends. */
  readonly bounds: Uint32Array;
  offsetCount = 0;
  /** The span that `locate` last found. */
  start = 0;
  end = 0;

  readonly #layout: Layout;
  /** For each mask byte, the DIRECT bytes and End Offsets of the ones before it. */
  readonly #before: Int32Array;
  /** In a frame with selectors, each DIRECT field's start and end in its section. */
  readonly #directSpans: Int32Array;

  constructor(layout: Layout) {
    const { maskBytes, fields } = layout;
    this.#layout = layout;
    this.groups = new Int32Array(maskBytes);
    this.masks = new Uint8Array(maskBytes);
    this.bounds = new Uint32Array(fields.length + 1);
    this.#before = new Int32Array(2 * maskBytes);
    this.#directSpans = new Int32Array(2 * fields.length);
  }

  /** Scans the frame at `start`, and returns its end. It refuses one that does not end by `end`. */
  scanWhole(bytes: Uint8Array, start: number, end: number): number {
    const frameEnd = this.scan(bytes, start, end);
    if (frameEnd >= 0) return frameEnd;
    const detail = `Expected a frame of at least ${this.needed - start} bytes, found only ${end - start}`;
    throw new PilError("truncated", "frame-truncated", detail, { offset: end });
  }

  /** Scans the frame at `start`. Returns its end, or -1 if it does not end by `end`. */
  scan(bytes: Uint8Array, start: number, end: number): number {
    const { maskBytes, table, maxFrameBytes } = this.#layout;
    const { masks, groups } = this;
    const before = this.#before;
    this.frameStart = start;
    let at = start + maskBytes;
    if (at > end) return this.#cut(at);

    let groupCount = 0;
    let directBytes = 0;
    let offsets = 0;
    let selectorBits = 0;
    let present = 0;
    for (let group = 0; group < maskBytes; group++) {
      const states = (masks[group] = bytes[start + group]!);
      if (states === 0) continue;
      groups[groupCount++] = group;
      const entry = mask.lookUp(table, group, states);
      if (entry >= mask.FORBIDDEN) {
        throw mask.forbiddenState(this.#layout.fields, group, states, start + group);
      }
      before[2 * group] = directBytes;
      before[2 * group + 1] = offsets;
      directBytes = (directBytes + mask.directBytesIn(entry)) | 0;
      offsets = (offsets + mask.offsetsIn(entry)) | 0;
      selectorBits = (selectorBits + mask.selectorBitsIn(entry)) | 0;
      present = (present + mask.fieldsIn(entry)) | 0;
    }
    this.groupCount = groupCount;
    this.presentCount = present;
    this.offsetCount = offsets;
    this.widthsStart = at;

    if (selectorBits > 0) {
      at += (selectorBits + 7) >> 3;
      if (at > end) return this.#cut(at);
      directBytes = this.#scanWidths(bytes);
    }
    this.directStart = at;
    this.tableStart = at += directBytes;

    const frameEnd = this.#scanOffsets(bytes, at, end);
    if (frameEnd - start > maxFrameBytes) throw frameTooLong(start);
    return frameEnd > end ? this.#cut(frameEnd) : frameEnd;
  }

  /** Where the frame that was last scanned ends. */
  get frameEnd(): number {
    return this.variableStart + this.bounds[this.offsetCount]!;
  }

  /** A field's state. */
  state(index: number): number {
    return stateIn(this.masks, index);
  }

  /** A field's state. If it has a value, `start` and `end` are set to its span. */
  locate(index: number): number {
    const state = this.state(index);
    if (state < DIRECT) return state;
    const { table, fields } = this.#layout;
    const group = index >> 2;
    const earlier = this.masks[group]! & (0xfc << stateShift(index));
    const before = mask.lookUp(table, group, earlier);
    if (state === OFFSET) {
      const rank = this.#before[2 * group + 1]! + mask.offsetsIn(before);
      this.start = this.variableStart + this.bounds[rank]!;
      this.end = this.variableStart + this.bounds[rank + 1]!;
    } else if (this.directStart > this.widthsStart) {
      this.start = this.directStart + this.#directSpans[2 * index]!;
      this.end = this.directStart + this.#directSpans[2 * index + 1]!;
    } else {
      this.start = this.directStart + this.#before[2 * group]! + mask.directBytesIn(before);
      this.end = this.start + fields[index]!.width;
    }
    return state;
  }

  /** The length of a DIRECT value, in a frame that has selectors. */
  storedWidth(index: number): number {
    return this.#directSpans[2 * index + 1]! - this.#directSpans[2 * index]!;
  }

  /** Refuses a frame that lacks a required field, even with those of the `common` state mask. */
  checkRequired(common?: Uint8Array): void {
    for (const { index, name } of this.#layout.required) {
      const state = this.state(index) | (common ? stateIn(common, index) : 0);
      if (state > NULL) continue;
      const detail = `Expected a value in a required field, found it ${STATES[state]!}`;
      throw malformed("required-field", detail, this.frameStart + (index >> 2)).at({ field: name });
    }
  }

  /** Section 4's width mask. Returns the length of the DIRECT section. */
  #scanWidths(bytes: Uint8Array): number {
    const { widthsStart } = this;
    let bit = 0;
    let length = 0;
    for (let i = 0; i < 4 * this.groupCount; i++) {
      const index = 4 * this.groups[i >> 2]! + (i & 3);
      if (this.state(index) !== DIRECT) continue;
      const field = this.#layout.fields[index]!;
      const { selectorBits, name } = field;
      let { width } = field;
      if (selectorBits > 0) {
        const stored = 1 << readSelector(bytes, widthsStart, bit, selectorBits);
        if (stored > width) {
          const detail = `Expected a selector for at most ${width} bytes, found ${stored}`;
          throw malformed("width-selector", detail, widthsStart + (bit >> 3)).at({ field: name });
        }
        width = stored;
        bit += selectorBits;
      }
      this.#directSpans[2 * index] = length;
      this.#directSpans[2 * index + 1] = length += width;
    }
    const last = widthsStart + (bit >> 3);
    if (bit & 7 && (bytes[last]! << (bit & 7)) & 0xff) {
      throw malformed("width-padding", "The width mask's unused bits are not zero", last);
    }
    return length;
  }

  /** The End Offsets. Returns the frame's end, or -1 if they are cut short. */
  #scanOffsets(bytes: Uint8Array, at: number, end: number): number {
    const { bounds, offsetCount } = this;
    const { maxFrameBytes } = this.#layout;
    let length = 0;
    for (let i = 1; i <= offsetCount; i++) {
      const valueEnd = readExtended(bytes, at, end);
      if (valueEnd < 0)
        return this.#cut(Math.max(at + 2 * (offsetCount - i + 1) + length, end + 1));
      if (valueEnd < length) throw this.#blame(decreasingOffset(length, valueEnd, at), i);
      if (valueEnd > maxFrameBytes) throw this.#blame(frameTooLong(at), i);
      bounds[i] = length = valueEnd;
      at += extendedSize(valueEnd);
    }
    this.variableStart = at;
    return at + length;
  }

  #cut(needed: number): -1 {
    this.needed = needed;
    return -1;
  }

  /** Names the field that has the `rank`th End Offset, counting from 1. */
  #blame(error: PilError, rank: number): PilError {
    const owners = this.#layout.fields.filter(({ index }) => this.state(index) === OFFSET);
    return error.at({ field: owners[rank - 1]!.name });
  }
}
