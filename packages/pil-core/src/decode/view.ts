import { bytesOf, type Bytes } from "../bytes/bytes.js";
import type { CborRef } from "../cbor/ref.js";
import { fieldNamed, type Field } from "../definition/layout.js";
import { wholeNumber } from "../errors/arguments.js";
import { invalid } from "../errors/pil-error.js";
import { FrameScanner } from "../frame/scan.js";
import { ABSENT, DIRECT, NULL, STATES, type FieldState } from "../frame/states.js";
import { ArrayView } from "./array-view.js";
import type { Decoder } from "./decoder.js";
import type { Inherited } from "./record.js";
import { readAlone } from "./value.js";

type Name<Read> = keyof Read & string;
type ElementOf<List> = unknown extends List
  ? unknown
  : List extends readonly (infer Element)[]
    ? Element
    : never;

/** The common frame that a member's view falls back on, in the same bytes. */
export interface CommonOfView extends Inherited {
  readonly start: number;
}

/** What a Definition's views share, as a scanner for each would cost more than reading a frame. */
export class Views {
  readonly decoder: Decoder;
  readonly scanner: FrameScanner;
  /** Counts scans, so that a view can tell whether the spans are still its own. */
  scans = 0;

  constructor(decoder: Decoder) {
    this.decoder = decoder;
    this.scanner = new FrameScanner(decoder.layout);
  }

  /** Scans the frame at `start`, and returns its end. */
  scan(input: Uint8Array, start: number): number {
    this.scans++;
    return this.scanner.scanWhole(input, start, input.length);
  }
}

/**
 * A frame, borrowed: its bytes must not change while the view is in use. The structure is validated
 * at once, and each value when it is asked for. It goes by fields' names, even in a nested Definition.
 */
export class FrameView<out Read = Record<string, unknown>, out Fields = Read> {
  readonly #views: Views;
  #input!: Uint8Array;
  #start = 0;
  #end = 0;
  #common: CommonOfView | undefined;
  /** The number of the scan that was of this frame. */
  #scan = 0;

  /** Use `Definition.view`. */
  constructor(views: Views, input: Bytes, offset: number, common?: CommonOfView) {
    this.#views = views;
    this.#moveTo(bytesOf(input), offset, common);
  }

  /** The length of the frame. */
  get length(): number {
    return this.#end - this.#start;
  }

  /** Reuses the view for the frame at `offset`, and returns where that frame ends. */
  moveTo(input: Bytes, offset = 0): number {
    return this.#moveTo(bytesOf(input), offset);
  }

  /** How the field is held. */
  state(name: Name<Fields>): FieldState {
    return STATES[this.#locate(this.#field(name))]!;
  }

  /** The field's value as `decode` would give it, owned by the caller. */
  get<N extends Name<Fields>>(name: N): Fields[N] {
    const { decoder, scanner } = this.#views;
    const field = this.#field(name);
    const state = this.#locate(field);
    if (state <= NULL) return (state === NULL ? null : undefined) as Fields[N];
    const reader = decoder.readers[field.index]!;
    const { read } = state === DIRECT ? reader.direct! : reader.offset!;
    const { maxValues } = decoder.layout.settings;
    return readAlone(field, read, this.#input, scanner.start, scanner.end, maxValues) as Fields[N];
  }

  /** The field's bytes, borrowed and not validated. Undefined if it is ABSENT or NULL. */
  bytes(name: Name<Fields>): Uint8Array | undefined {
    const { scanner } = this.#views;
    if (this.#locate(this.#field(name)) <= NULL) return undefined;
    return this.#input.subarray(scanner.start, scanner.end);
  }

  /** An array field, borrowed. Undefined if it is ABSENT or NULL. */
  array<R, N extends Name<R>>(
    this: FrameView<unknown, R>,
    name: N,
  ): ArrayView<ElementOf<R[N]>> | undefined {
    const { decoder, scanner } = this.#views;
    const field = this.#field(name);
    if (!field.isArray) throw invalid("argument", `Expected an array, found ${field.type}`, name);
    if (this.#locate(field) <= NULL) return undefined;
    return new ArrayView(decoder, field, this.#input, scanner.start, scanner.end);
  }

  /** A CBOR field, validated and borrowed. Undefined if it is ABSENT or NULL. */
  cbor(name: Name<Fields>): CborRef | undefined {
    const { decoder, scanner } = this.#views;
    const field = this.#field(name);
    if (field.type !== "CBOR")
      throw invalid("argument", `Expected CBOR, found ${field.type}`, name);
    if (this.#locate(field) <= NULL) return undefined;
    const { start, end } = scanner;
    const { checkOf, refOf } = decoder.cbor!;
    readAlone(field, checkOf(field, decoder.layout), this.#input, start, end, 0);
    return refOf(this.#input.subarray(start, end));
  }

  /** The whole record, owned by the caller. */
  record(): Read {
    return this.#views.decoder.one(this.#input, this.#start, this.#end, this.#common) as Read;
  }

  #field(name: string): Field {
    return fieldNamed(this.#views.decoder.layout, name);
  }

  #moveTo(input: Uint8Array, offset: number, common?: CommonOfView): number {
    const views = this.#views;
    const end = views.scan(input, wholeNumber("offset", offset, 0, input.length));
    views.scanner.checkRequired(common?.masks);
    this.#input = input;
    this.#start = offset;
    this.#common = common;
    this.#scan = views.scans;
    return (this.#end = end);
  }

  /** Puts the scanner on the field, in this frame or else the common one, and returns its state. */
  #locate({ index }: Field): number {
    const views = this.#views;
    if (views.scans !== this.#scan) {
      views.scan(this.#input, this.#start);
      this.#scan = views.scans;
    }
    if (this.#common && views.scanner.state(index) === ABSENT) {
      views.scan(this.#input, this.#common.start);
    }
    return views.scanner.locate(index);
  }
}
