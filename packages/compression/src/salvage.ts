import { PilError } from "@pilpack/core";
import { malformed } from "@pilpack/core/scan";
import {
  CHECKSUM,
  isCompressed,
  MAX_PAC_BYTES,
  salvageDocument,
  scanHeader,
  u32,
  type HeaderScanner,
} from "@pilpack/pac/scan";
import { findStart, lengthAt, SIGNATURE_BYTES } from "./signature.js";
import { placeIn, type PacInput, type SplitPac } from "./split.js";

/** A PAC whose header is sound, and which matches its checksum if it has one. */
export interface CheckedPac extends SplitPac {
  readonly header: HeaderScanner;
}

/** A stretch of a stream that gave no records. */
export interface Gap {
  readonly offset: number;
  readonly length: number;
  /** What is wrong at its start. */
  readonly error: PilError;
}

/** What a search needs to know of a stream's Definitions, and can add to them. */
export interface KnownDefinitions {
  /** Whether a record could hold the bytes of a PAC. */
  readonly mayHoldPacs: boolean;
  /** Keeps bytes that may be a Definition, for any PAC that has their digest. */
  offer(document: Uint8Array): void;
}

/** The PAC at the head of the input, once all that needs no Definition is checked. */
export async function checkNext(input: PacInput): Promise<CheckedPac> {
  const split = await input.peek();
  try {
    return { ...split, header: scanHeader(split.pac, input.limits).verify() };
  } catch (error) {
    throw placeIn(split, error);
  }
}

/** False starts of any one size may cost this many readings of the input. */
const EFFORT = 8;
/** A damaged PAC's Definition is looked for in this much of it, which the longest fits in. */
const SALVAGE_BYTES = 17 << 20;

/** What the search spends effort on. Each has its own budget, so that none can starve another. */
const WORK = { expectedPac: 0, followedPac: 1, lonePac: 2, definition: 3 } as const;
type Work = (typeof WORK)[keyof typeof WORK];

/** Takes PACs from a stream that may be damaged, and finds the next sound one after each fault. */
export class Salvager {
  /** Whether a place where a PAC seemed to start was passed over to keep the search linear. */
  gaveUp = false;
  readonly #input: PacInput;
  readonly #definitions: KnownDefinitions | undefined;
  /** The bytes spent on false starts, by their size, so that long ones cannot starve short ones. */
  readonly #spent = new Map<number, number>();

  constructor(input: PacInput, definitions?: KnownDefinitions) {
    this.#input = input;
    this.#definitions = definitions;
  }

  /** Each sound PAC and each gap, in their order. */
  async *items(): AsyncGenerator<CheckedPac | Gap, void> {
    const input = this.#input;
    while (await input.has(1)) {
      const { offset } = input.queue;
      await input.has(SIGNATURE_BYTES);
      let found: CheckedPac | PilError | undefined = await this.#attempt(WORK.expectedPac);
      if (found instanceof PilError) {
        const error = found;
        input.index++;
        found = await this.#search();
        yield { offset, length: input.queue.offset - offset, error };
      }
      if (found) {
        input.pass(found);
        yield found;
      }
    }
  }

  /** Says whether there is effort left to read `length` bytes, and gives the way to charge for them. */
  #budget(length: number, work: Work): ((cost: number) => void) | undefined {
    const key = 4 * Math.clz32(length) + work;
    const spent = this.#spent.get(key) ?? 0;
    if (spent > EFFORT * (this.#input.queue.offset + length)) return undefined;
    return (cost) => this.#spent.set(key, spent + cost);
  }

  /** The PAC at the head of the input, or what is wrong with it. */
  async #attempt(work: Work): Promise<CheckedPac | PilError> {
    const input = this.#input;
    const { bytes, offset } = input.queue;
    const length = u32(bytes, 0);
    // Inflating is charged too, at a rate that an honest wrapper can always pay.
    const cost = length + (isCompressed(bytes) ? u32(bytes, 8) / 128 : 0);
    const charge = this.#budget(length, work);
    try {
      if (!charge) {
        this.gaveUp = true;
        const detail = "So many false starts came before this place that it was passed over";
        return new PilError("limit", "search-limit", detail, { pac: input.index, offset });
      }
      const checked = await checkNext(input);
      await this.#refuseIfTorn(checked);
      return checked;
    } catch (error) {
      if (!(error instanceof PilError)) throw error;
      // A false length costs no more than the bytes that are there, and their inflation.
      charge?.(error.kind === "malformed" ? Math.min(cost, 9 * input.queue.length) : 0);
      return error;
    }
  }

  /** With no checksum, only another PAC's start inside it shows that a PAC was cut short. */
  async #refuseIfTorn(checked: CheckedPac): Promise<void> {
    const { compressed, header, storedLength } = checked;
    if (compressed || header.entry(CHECKSUM) || (await this.#isFollowed(storedLength))) return;
    const start = findStart(this.#input.queue.bytes, 1, storedLength);
    if (start < 0) return;
    throw placeIn(
      checked,
      malformed("pac-length", "Another PAC starts before this one ends", start),
    );
  }

  /** Whether the next `length` bytes are followed by the start of a PAC, or by nothing. */
  async #isFollowed(length: number): Promise<boolean> {
    const { queue } = this.#input;
    await this.#input.has(length + SIGNATURE_BYTES);
    return queue.length === length || lengthAt(queue.bytes, length) > 0;
  }

  /** Leaves the damaged PAC at the head of the input, for the next sound one or the end. */
  async #search(): Promise<CheckedPac | undefined> {
    const input = this.#input;
    const { queue, limits } = input;
    await this.#salvageDefinition();
    const isPlain = !isCompressed(queue.bytes);
    // Either of a plain PAC's two lengths may be the damaged part.
    const ends = (isPlain ? [0, 8] : [0]).map((at) => queue.offset + u32(queue.bytes, at));

    while (await this.#toNextStart()) {
      const length = u32(queue.bytes, 0);
      if (length > (limits.maxPacBytes ?? MAX_PAC_BYTES) || !(await input.has(length))) continue;
      const isFollowed = await this.#isFollowed(length);
      const end = queue.offset + length;
      const mayBeValue = ends.some(
        (outer) => (end < outer && !isFollowed) || (end === outer && isPlain),
      );
      if (mayBeValue && this.#definitions?.mayHoldPacs) continue;
      const work = isFollowed ? WORK.followedPac : WORK.lonePac;
      // Asking first avoids making an error for each false start.
      if (!this.#budget(length, work)) {
        this.gaveUp = true;
        continue;
      }
      const found = await this.#attempt(work);
      if (!(found instanceof PilError)) return found;
    }
    return undefined;
  }

  /** Drops at least one byte, and then up to where a PAC seems to start. False at the end. */
  async #toNextStart(): Promise<boolean> {
    const { queue } = this.#input;
    queue.drop(1);
    while (await this.#input.has(SIGNATURE_BYTES)) {
      const searched = queue.length - SIGNATURE_BYTES + 1;
      const start = findStart(queue.bytes, 0, searched);
      queue.drop(start < 0 ? searched : start);
      if (start >= 0) return true;
    }
    queue.drop(queue.length);
    return false;
  }

  /** The PACs after a damaged one may need its Definition, which their digest will vouch for. */
  async #salvageDefinition(): Promise<void> {
    const { queue } = this.#input;
    if (!this.#definitions) return;
    const claimed = Math.max(u32(queue.bytes, 0), u32(queue.bytes, 16));
    if (isCompressed(queue.bytes) && lengthAt(queue.bytes, 0) > 0) return;
    await this.#input.has(Math.min(claimed, SALVAGE_BYTES));
    const document = salvageDocument(queue.bytes);
    const charge = document && this.#budget(document.length, WORK.definition);
    if (!charge) return;
    charge(document.length);
    this.#definitions.offer(document);
  }
}
