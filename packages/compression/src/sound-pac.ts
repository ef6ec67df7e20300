import type { AnyRecord, Definition } from "@pilpack/core";
import type { Evolution } from "@pilpack/core/evolve";
import type { Members } from "@pilpack/core/scan";
import { placeIn, type SplitPac } from "./split.js";

/** A PAC of a stream that has passed its checks, with its Definition. Its records are yet to be read. */
export class SoundPac<Read = AnyRecord> implements SplitPac {
  readonly pac: Uint8Array;
  readonly index: number;
  readonly offset: number;
  readonly storedLength: number;
  readonly compressed: boolean;
  readonly count: number;
  /** The Definition that it was written with. */
  readonly writtenWith: Definition;
  /** The Definition that its records come in: the reader's, if the reader named one. */
  readonly definition: Definition<Read>;
  readonly #members: Members;
  readonly #evolution: Evolution<never, Read> | undefined;

  /** Use `readPacs`. */
  constructor(
    split: SplitPac,
    members: Members,
    writtenWith: Definition,
    definition: Definition<Read>,
    evolution: Evolution<never, Read> | undefined,
  ) {
    this.pac = split.pac;
    this.index = split.index;
    this.offset = split.offset;
    this.storedLength = split.storedLength;
    this.compressed = split.compressed;
    this.count = members.count;
    this.writtenWith = writtenWith;
    this.definition = definition;
    this.#members = members;
    this.#evolution = evolution;
  }

  /** Its records in batches. If any is malformed, none is given. */
  *records(): Generator<Read[], void> {
    const members = this.#members;
    try {
      yield* (
        this.#evolution?.decodeMembers(members) ?? (members.decodeBatches() as Iterable<Read[]>)
      );
    } catch (error) {
      throw this.place(error);
    }
  }

  /** Its frames under `definition`, for work that builds no records. They are validated as they are read. */
  members(): Members {
    try {
      return this.#evolution?.members(this.#members) ?? this.#members;
    } catch (error) {
      throw this.place(error);
    }
  }

  /**
   * The same with only some records. `pick` is shown its frames as they were written, and gives the start
   * and end of each that is wanted. The result lets go of the others, so its `pac` is empty.
   */
  only(pick: (members: Members) => readonly number[]): SoundPac<Read> {
    const { index, offset, storedLength, compressed, writtenWith, definition } = this;
    const split = { index, offset, storedLength, compressed, pac: new Uint8Array() };
    try {
      const members = this.#members.only(writtenWith, pick(this.#members));
      return new SoundPac(split, members, writtenWith, definition, this.#evolution);
    } catch (error) {
      throw this.place(error);
    }
  }

  /** An error from reading `members()` or `pac`, with its place in the stream. */
  place(error: unknown): unknown {
    return placeIn(this, error);
  }
}
