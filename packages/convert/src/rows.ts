import { type Definition, PilError, type StreamOf } from "@pilpack/core";
import { itemsOf, type Members } from "@pilpack/core/scan";
import { digestOf } from "@pilpack/pac";
import { ConvertError } from "./errors.js";

/** A PAC as `readPacs` of `@pilpack/compression` gives it. */
export interface OpenPac {
  readonly definition: Pick<Definition, "bytes">;
  readonly index: number;
  readonly count: number;
  /** Its bytes, inflated. */
  readonly pac: Uint8Array;
  members(): Members;
  records(): Iterable<readonly object[]>;
  place(error: unknown): unknown;
}

/** The records of a PAC that are wanted: those from one number, and before another. */
export interface Rows<Pac extends OpenPac = OpenPac> {
  readonly pac: Pac;
  readonly from: number;
  readonly to: number;
}

/** What a worker has made of some rows, for the format's `write` to put in their place. */
export interface Part<Facts = unknown> {
  readonly chunks: Uint8Array[];
  /** Whatever else the format has to know of them. */
  readonly facts: Facts;
}

/** A group of PACs ends with the one that takes it to so many records or bytes. */
export interface GroupLimits {
  readonly records: number;
  readonly bytes: number;
}

/** Groups PACs by what their headers say, so that whoever cuts a file and whoever writes it agree. */
export class Groups {
  readonly #limits: GroupLimits;
  #records = 0;
  #bytes = 0;

  constructor(limits: GroupLimits) {
    this.#limits = limits;
  }

  get isBetween(): boolean {
    return this.#records === 0;
  }

  /** Adds a PAC, and says whether its group ends with it. */
  add(records: number, bytes: number): boolean {
    if (records === 0) return false;
    [this.#records, this.#bytes] = [this.#records + records, this.#bytes + bytes];
    const isFull = this.#records >= this.#limits.records || this.#bytes >= this.#limits.bytes;
    if (isFull) this.#records = this.#bytes = 0;
    return isFull;
  }
}

/** Which records are wanted. By default all are. */
export interface Selection {
  readonly skip?: number | undefined;
  readonly limit?: number | undefined;
  readonly last?: number | undefined;
}

/** The wanted rows of some PACs. One PAC is given even if none are wanted, for its columns. */
export async function* selectRows<Pac extends OpenPac>(
  given: StreamOf<Pac>,
  { skip = 0, limit = Infinity, last }: Selection,
): AsyncGenerator<Rows<Pac>, void> {
  let pacs = itemsOf(given);
  if (last !== undefined) ({ pacs, skip } = await lastOf(pacs, last));
  for await (const pac of pacs) {
    if (typeof (Object(pac) as Partial<OpenPac>).members !== "function")
      throw new PilError("invalid", "argument", "Expected PACs as `readPacs` gives them");
    const from = Math.min(skip, pac.count);
    const to = Math.min(pac.count, from + limit);
    yield { pac, from, to };
    skip -= from;
    if ((limit -= to - from) === 0) return;
  }
}

/** The PACs that hold the last records, and how many others the first of them has. */
async function lastOf<Pac extends OpenPac>(
  pacs: AsyncIterable<Pac> | Iterable<Pac>,
  last: number,
): Promise<{ pacs: Pac[]; skip: number }> {
  const kept: Pac[] = [];
  let [first, count] = [0, 0];
  for await (const pac of pacs) {
    kept.push(pac);
    count += pac.count;
    while (first < kept.length - 1 && count - kept[first]!.count >= last)
      count -= kept[first++]!.count;
    if (2 * first > kept.length) first -= kept.splice(0, first).length;
  }
  return { pacs: kept.slice(first), skip: Math.max(0, count - last) };
}

/** The same rows, for a table, which refuses those of a second Definition. */
export async function* ofOneDefinition<Item extends Rows | Part>(
  selected: AsyncIterable<Item>,
): AsyncGenerator<Item, void> {
  let first: string | undefined;
  for await (const rows of selected) {
    if (!("pac" in rows)) {
      yield rows;
      continue;
    }
    const digest = digestOf(rows.pac.definition as Definition);
    if (digest !== (first ??= digest)) {
      const detail = `PAC ${rows.pac.index} has another Definition, and a table has one set of columns; read it from a file, or name the Definition to read all as`;
      throw new ConvertError("file", detail);
    }
    yield rows;
  }
}

/** The wanted records of a PAC, in batches. */
export function* recordsIn({ pac, from, to }: Rows): Generator<readonly object[], void> {
  let passed = 0;
  for (const batch of pac.records()) {
    yield batch.slice(Math.max(0, from - passed), to - passed);
    if ((passed += batch.length) >= to) return;
  }
}
