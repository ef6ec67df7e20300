import {
  checkValues,
  copyCost,
  malformed,
  NULL,
  presentIn,
  readValue,
  Source,
  typeIn,
  type Field,
  type Inherited,
  type Layout,
} from "@pilpack/core/scan";

/** Where a common value lies. */
interface Span {
  readonly field: Field;
  readonly state: number;
  readonly start: number;
  readonly end: number;
}

/** A PAC's common frame, validated. Its values are built only once a record needs them. */
export class CommonFrame implements Inherited {
  readonly start: number;
  readonly end: number;
  readonly count: number;
  readonly masks: number[] = [];
  readonly words: number[] = [];
  readonly values: unknown[] = [];
  /** What each record takes from `maxValues` for these fields. Known after `build`. */
  cost = 0;
  /** By field: the common values that can be changed, which each record needs its own copy of. */
  readonly #mutable: (Span | undefined)[] = [];
  readonly #layout: Layout;
  readonly #source: Source;

  constructor(layout: Layout, pac: Uint8Array, start: number, end: number) {
    const { scanner } = layout;
    this.start = start;
    this.end = end;
    this.#layout = layout;
    this.#source = new Source(pac);
    if (scanner.scan(pac, start, end) !== end) {
      throw malformed("pac-common", `The common frame is not ${end - start} bytes long`, start);
    }
    checkValues(layout, this.#source);
    this.count = scanner.presentCount;
    for (let i = 0; i < layout.maskBytes; i++) {
      this.masks.push(presentIn(scanner.masks[i]!));
      this.words[i >> 2] = (this.words[i >> 2] ?? 0) | (this.masks[i]! << (24 - 8 * (i & 3)));
    }
  }

  /** Builds the values, if that is not yet done. */
  build(): this {
    const { fields, scanner, settings } = this.#layout;
    const source = this.#source;
    if (this.values.length === fields.length) return this;
    this.values.length = this.cost = 0;
    scanner.scan(source.bytes, this.start, this.end);
    for (const field of fields) {
      const state = scanner.locate(field.index);
      let value: unknown = state === NULL ? null : undefined;
      if (state > NULL) {
        const span = { field, state, start: scanner.start, end: scanner.end };
        source.budget = settings.maxValues;
        value = this.#read(span, source);
        this.cost += settings.maxValues - source.budget || 0;
        if (typeIn(field, state).mutable) this.#mutable[field.index] = span;
      }
      if (value !== undefined) this.cost += field.cost;
      this.values.push(value);
    }
    return this;
  }

  valueFor(index: number, payer: Source): unknown {
    const span = this.#mutable[index];
    return span ? this.#read(span, payer) : this.values[index];
  }

  #read({ field, state, start, end }: Span, payer: Source): unknown {
    const source = this.#source;
    // Text inside the value is built again each time, and no input is there to pay for it.
    if (typeIn(field, state).mutable) payer.spend(copyCost(end - start));
    source.budget = payer.budget;
    const value = readValue(field, typeIn(field, state), source, start, end);
    payer.budget = source.budget;
    return value;
  }
}
