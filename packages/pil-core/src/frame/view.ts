import { ArrayView } from "../array/view.js";
import { expectBytes } from "../bytes/bytes.js";
import { Source } from "../bytes/source.js";
import { CborRef } from "../cbor/ref.js";
import type { Field, Layout } from "../definition/layout.js";
import { wholeNumber } from "../errors/mismatch.js";
import { invalid } from "../errors/pil-error.js";
import { decodeFrame, scanWhole } from "./decode.js";
import { checkValue, readAlone, typeIn, type Inherited } from "./read.js";
import { ABSENT, NULL, STATES, type FieldState } from "./states.js";

type Name<Read> = keyof Read & string;
type ElementOf<List> = unknown extends List
  ? unknown
  : List extends readonly (infer Element)[]
    ? Element
    : never;

/** The common frame that a member's view falls back on. */
export interface Common {
  readonly view: FrameView<never>;
  readonly frame: { build(): Inherited };
}

/**
 * A frame, borrowed: its bytes must not change while the view is in use. The structure is validated
 * at once, and each value when it is asked for.
 */
export class FrameView<Read = Record<string, unknown>> {
  readonly #layout: Layout;
  #input!: Uint8Array;
  #start = 0;
  #end = 0;
  #common: Common | undefined;
  /** Views share their Definition's scanner, and scan again if it has been used since. */
  #stamp = 0;

  /** Use `Definition.view`. */
  constructor(layout: Layout, input: Uint8Array, offset: number, common?: Common) {
    this.#layout = layout;
    this.moveTo(input, offset);
    this.#common = common;
  }

  /** The length of the frame. */
  get length(): number {
    return this.#end - this.#start;
  }

  /** Reuses the view for the frame at `offset`, and returns where that frame ends. */
  moveTo(input: Uint8Array, offset = 0): number {
    wholeNumber("offset", offset, 0, expectBytes(input).length);
    this.#end = scanWhole(this.#layout, input, offset);
    this.#input = input;
    this.#start = offset;
    this.#common = undefined;
    this.#stamp = this.#layout.scanner.stamp;
    return this.#end;
  }

  /** How the field is held. */
  state(name: Name<Read>): FieldState {
    const field = this.#layout.field(name);
    return STATES[this.#holder(field).#locate(field)]!;
  }

  /** The field's value as `decode` would give it, owned by the caller. */
  get<N extends Name<Read>>(name: N): Read[N] {
    const { scanner, settings } = this.#layout;
    const field = this.#layout.field(name);
    const holder = this.#holder(field);
    const state = holder.#locate(field);
    if (state <= NULL) return (state === NULL ? null : undefined) as Read[N];
    const { start, end } = scanner;
    const type = typeIn(field, state);
    return readAlone(field, type, holder.#input, start, end, settings.maxValues) as Read[N];
  }

  /** The field's bytes, borrowed and not validated. Undefined if it is ABSENT or NULL. */
  bytes(name: Name<Read>): Uint8Array | undefined {
    const { scanner } = this.#layout;
    const field = this.#layout.field(name);
    const holder = this.#holder(field);
    if (holder.#locate(field) <= NULL) return undefined;
    return holder.#input.subarray(scanner.start, scanner.end);
  }

  /** An array field, borrowed. Undefined if it is ABSENT or NULL. */
  array<N extends Name<Read>>(name: N): ArrayView<ElementOf<Read[N]>> | undefined {
    const { scanner, settings } = this.#layout;
    const field = this.#layout.field(name);
    if (!field.element) throw invalid("argument", `Expected an array, found ${field.type}`, name);
    const holder = this.#holder(field);
    if (holder.#locate(field) <= NULL) return undefined;
    return new ArrayView(field, holder.#input, scanner.start, scanner.end, settings.maxValues);
  }

  /** A CBOR field, validated and borrowed. Undefined if it is ABSENT or NULL. */
  cbor(name: Name<Read>): CborRef | undefined {
    const field = this.#layout.field(name);
    if (field.type !== "CBOR")
      throw invalid("argument", `Expected CBOR, found ${field.type}`, name);
    const bytes = this.bytes(name);
    checkValue(field, this.#layout.scanner, new Source(this.#holder(field).#input));
    return bytes && new CborRef(bytes);
  }

  /** The whole record, owned by the caller. */
  record(): Read {
    const inherited = this.#common?.frame.build();
    return decodeFrame(this.#layout, this.#input, this.#start, this.#end, inherited) as Read;
  }

  /** The view whose frame holds the field: this one, or that of the common frame. */
  #holder(field: Field): FrameView<Read> | FrameView<never> {
    return this.#common && this.#locate(field) === ABSENT ? this.#common.view : this;
  }

  #locate(field: Field): number {
    const { scanner } = this.#layout;
    if (scanner.stamp !== this.#stamp) {
      scanWhole(this.#layout, this.#input, this.#start);
      this.#stamp = scanner.stamp;
    }
    return scanner.locate(field.index);
  }
}
