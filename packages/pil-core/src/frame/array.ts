import { malformed, type PilError } from "../errors/pil-error.js";
import { decreasingOffset, extendedSize, readExtended } from "./extended.js";

/** Validates section 6's layout, and steps through the elements without reading them. */
export class ArrayScanner {
  count = 0;
  /** Where the first element starts. */
  first = 0;
  /** The span of the element that `next` last reached. */
  start = 0;
  end = 0;
  /** Where the End Offset of the next element is. */
  table = 0;
  #width = 0;

  /** Scans an array whose elements are `width` bytes each, or vary if that is 0. */
  scan(bytes: Uint8Array, start: number, end: number, width: number): void {
    const count = readExtended(bytes, start, end);
    if (count < 0) throw wrongSize("The array ends inside its count", start);
    let at = (this.table = start + extendedSize(count));
    let size = count * width;
    for (let i = 0; width === 0 && i < count; i++) {
      const elementEnd = readExtended(bytes, at, end);
      if (elementEnd < 0) throw wrongSize(`The array ends inside its ${count} End Offsets`, at);
      if (elementEnd < size) throw decreasingOffset(size, elementEnd, at);
      size = elementEnd;
      at += extendedSize(size);
    }
    if (size !== end - at) {
      throw wrongSize(`Expected ${size} bytes for ${count} elements, found ${end - at}`, at);
    }
    this.count = count;
    this.first = this.end = at;
    this.#width = width;
  }

  /** Moves `start` and `end` to the next element. */
  next(bytes: Uint8Array): void {
    this.start = this.end;
    if (this.#width > 0) {
      this.end += this.#width;
    } else {
      const elementEnd = readExtended(bytes, this.table, this.first);
      this.table += extendedSize(elementEnd);
      this.end = this.first + elementEnd;
    }
  }
}

function wrongSize(detail: string, offset: number): PilError {
  return malformed("array-size", detail, offset);
}
