import type { Field } from "../definition/layout.js";
import { WIDTHS } from "../definition/types.js";
import { wholeNumber } from "../errors/arguments.js";
import { placed } from "../errors/pil-error.js";
import { ArrayScanner } from "../frame/array.js";
import type { Decoder } from "./decoder.js";
import { readAlone } from "./value.js";

/** An array field, borrowed. Its layout is validated at once, and each element when it is read. */
export class ArrayView<Element = unknown> implements Iterable<Element> {
  readonly length: number;
  readonly #field: Field;
  readonly #input: Uint8Array;
  readonly #decoder: Decoder;
  readonly #first: number;
  /** Where each element ends, if they vary in width. */
  readonly #ends: Uint32Array;

  /** Use `FrameView.array`. */
  constructor(decoder: Decoder, field: Field, input: Uint8Array, start: number, end: number) {
    const width = WIDTHS[field.scalar];
    const scanner = new ArrayScanner();
    try {
      scanner.scan(input, start, end, width);
    } catch (error) {
      throw placed(error, { field: field.name });
    }
    this.length = scanner.count;
    this.#field = field;
    this.#input = input;
    this.#decoder = decoder;
    this.#first = scanner.first;
    this.#ends = new Uint32Array(width > 0 ? 0 : scanner.count).map(() => {
      scanner.next(input);
      return scanner.end - scanner.first;
    });
  }

  /** One element, owned by the caller. */
  at(index: number): Element {
    const [start, end] = this.#span(index);
    const field = this.#field;
    const { readers, layout } = this.#decoder;
    const { read } = readers[field.index]!.element!;
    return readAlone(field, read, this.#input, start, end, layout.settings.maxValues) as Element;
  }

  /** The bytes of one element, borrowed and not validated. */
  bytes(index: number): Uint8Array {
    return this.#input.subarray(...this.#span(index));
  }

  *[Symbol.iterator](): Iterator<Element> {
    for (let index = 0; index < this.length; index++) yield this.at(index);
  }

  #span(index: number): [start: number, end: number] {
    wholeNumber("the index", index, 0, this.length - 1);
    return [this.#endOf(index - 1), this.#endOf(index)];
  }

  #endOf(index: number): number {
    return this.#first + (this.#ends[index] ?? (index + 1) * WIDTHS[this.#field.scalar]);
  }
}
