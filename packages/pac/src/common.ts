import {
  ABSENT,
  checkValues,
  copyCost,
  malformed,
  NULL,
  placed,
  presentIn,
  Source,
  typeIn,
  viewOf,
  type Field,
  type Inherited,
  type Layout,
} from "@pilpack/core/scan";

/** A common value that each record needs its own copy of. */
type Reread = (budgeted: Source) => unknown;

/** A PAC's common frame, validated. */
export class CommonFrame {
  readonly start: number;
  readonly end: number;
  /** For each mask byte, the low bit of every field that is common. */
  readonly masks: Uint8Array;
  readonly #layout: Layout;
  readonly #source: Source;
  #inherited: (Inherited & { cost: number }) | undefined;

  constructor(layout: Layout, pac: Uint8Array, start: number, end: number) {
    this.start = start;
    this.end = end;
    this.#layout = layout;
    this.#source = new Source(pac);
    if (this.#scan() !== end) {
      const detail = `The common frame does not fill the ${end - start} bytes that it is given`;
      throw malformed("pac-common", detail, start);
    }
    checkValues(layout, this.#source);
    this.masks = layout.scanner.masks.map(presentIn);
  }

  /** The common values, built on first use, and what each record spends on them. */
  get inherited(): Inherited & { cost: number } {
    return (this.#inherited ??= this.#build());
  }

  #scan(): number {
    return this.#layout.scanner.scan(this.#source.bytes, this.start, this.end);
  }

  #build(): Inherited & { cost: number } {
    const { fields, scanner, settings } = this.#layout;
    const { masks } = this;
    const values: unknown[] = [];
    const rereads: (Reread | undefined)[] = [];
    const meter = new Source(masks);
    meter.budget = settings.maxValues;
    let cost = 0;
    this.#scan();
    for (const field of fields) {
      const state = scanner.locate(field.index);
      const read =
        state > NULL ? this.#reader(field, state, scanner.start, scanner.end) : undefined;
      const before = meter.budget;
      values.push(read ? read(meter) : state === NULL ? null : undefined);
      rereads.push(read && typeIn(field, state).mutable ? read : undefined);
      if (state !== ABSENT) cost += field.cost + (rereads.at(-1) ? before - meter.budget : 0);
    }

    const padded = new Uint8Array(masks.length + 3);
    padded.set(masks);
    const view = viewOf(padded);
    return {
      count: scanner.presentCount,
      masks,
      words: new Int32Array(padded.length >> 2).map((_, word) => view.getInt32(4 * word)),
      values,
      valueFor: (index, source) => (rereads[index] ? rereads[index](source) : values[index]),
      cost,
    };
  }

  #reader(field: Field, state: number, start: number, end: number): Reread {
    const source = this.#source;
    const type = typeIn(field, state);
    return (budgeted) => {
      try {
        // Text inside the value is built again each time, and no input is there to pay for it.
        if (type.mutable) budgeted.spend(copyCost(end - start));
        source.budget = budgeted.budget;
        const value = type.read(source, start, end);
        budgeted.budget = source.budget;
        return value;
      } catch (error) {
        throw placed(error, { field: field.name });
      }
    };
  }
}
