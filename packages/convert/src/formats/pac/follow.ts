import { identityOf, openPath } from "#disk";
import { chunksFrom, findLast, type Gap, type PacPlace, type SoundPac } from "@pilpack/compression";
import { PilError } from "@pilpack/core";
import { digestOf } from "@pilpack/pac";
import { ConvertError } from "../../errors.js";
import type { Store } from "../../file/store.js";
import type { Target } from "../format.js";
import type { PacReading } from "./reading.js";

/** How often a file is looked at. Watching it would miss changes on a network's file systems. */
const POLL_MS = 100;
/** So many bytes before the place that has been reached must stay as they were. */
const MARK_BYTES = 64;
/** What a power cut leaves ends in at least so many zeros. */
const TORN_ZEROS = 16;

/** Reads the PACs of the file at a path as they are appended, and starts again if another file takes its place. */
export class Follower {
  readonly #path: string;
  readonly #reading: PacReading;
  readonly #target: Target | undefined;
  #file: { store: Store; identity: string | undefined } | undefined;
  #place: PacPlace = { index: 0, offset: 0 };
  #mark = "";
  /** The file's size and last bytes when it was last read to its end. */
  #seen = "";
  #isMissed = false;

  constructor(path: string, reading: PacReading, target: Target | undefined) {
    this.#path = path;
    this.#reading = reading;
    this.#target = target;
  }

  /** The PACs that are there now. With `last`, those before the last so many records may be left out. */
  async *present(last?: number): AsyncGenerator<SoundPac, void> {
    const store = this.#open();
    if (!store) return;
    if (last !== undefined)
      await this.#moveTo(store, await findLast(store, last, this.#reading.known(this.#target)));
    yield* this.#readOn(store);
  }

  /** Those that come later, until the job is stopped. */
  async *later(): AsyncGenerator<SoundPac, void> {
    const { signal } = this.#reading.job.options;
    for (;;) {
      signal?.throwIfAborted();
      const identity = identityOf(this.#path);
      // What was written just before a file was replaced is read first.
      const store = this.#open();
      if (store) yield* this.#readOn(store);
      if (identity !== undefined && identity !== this.#file?.identity) {
        this.close();
        this.#startAgain("replaced");
      } else await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  close(): void {
    this.#file?.store.close();
    this.#file = undefined;
  }

  #open(): Store | undefined {
    if (this.#file) return this.#file.store;
    if (identityOf(this.#path) === undefined) {
      if (!this.#isMissed) this.#say("no such file yet; waiting for it");
      this.#isMissed = true;
      return undefined;
    }
    const { content, identity } = openPath(this.#path);
    if (typeof content === "function")
      throw new ConvertError("option", "only a file can be followed");
    this.#file = { store: content, identity };
    return content;
  }

  #startAgain(change: string): void {
    this.#say(`the file was ${change}; reading it from its start`);
    this.#place = { index: 0, offset: 0 };
    this.#mark = this.#seen = "";
  }

  #say(text: string): void {
    this.#reading.job.note({ code: "followed", message: `${this.#path}: ${text}.`, choices: [] });
  }

  async #moveTo(store: Store, place: PacPlace): Promise<void> {
    this.#place = place;
    this.#mark = await bytesBefore(store, place.offset);
  }

  async *#readOn(store: Store): AsyncGenerator<SoundPac, void> {
    const stateOf = async (size: number): Promise<string> =>
      `${size} ${await bytesBefore(store, size)}`;
    const { size } = store;
    const state = await stateOf(size);
    if (state === this.#seen) return;
    if ((await bytesBefore(store, this.#place.offset)) !== this.#mark)
      this.#startAgain("rewritten");
    try {
      yield* this.#pacsUpTo(store, size);
    } catch (error) {
      if (!(error instanceof PilError)) throw error;
      // A writer that repairs the tail changes it under the reader.
      if ((await stateOf(store.size)) !== state) return;
      const isTorn = error.kind === "truncated" || state.endsWith(",0".repeat(TORN_ZEROS));
      if (this.#reading.job.options.skipDamaged) yield* this.#pacsUpTo(store, size, []);
      else if (!isTorn) throw error;
    }
    this.#seen = state;
  }

  /** With `gaps` it reads past damage, which is reported once a sound PAC shows that it is no unfinished tail. */
  async *#pacsUpTo(store: Store, end: number, gaps?: Gap[]): AsyncGenerator<SoundPac, void> {
    const reading = this.#reading;
    const chunks = chunksFrom(store, this.#place.offset, end);
    const onDamage = gaps && ((gap: Gap) => void gaps.push(gap));
    for await (const pac of reading.pacsIn(chunks, this.#target, this.#place, onDamage)) {
      for (const gap of gaps?.splice(0) ?? []) reading.report(gap);
      reading.job.definitions.set(digestOf(pac.writtenWith), pac.writtenWith);
      await this.#moveTo(store, { index: pac.index + 1, offset: pac.offset + pac.storedLength });
      yield pac;
    }
  }
}

async function bytesBefore(store: Store, end: number): Promise<string> {
  return (await store.read(Math.max(0, end - MARK_BYTES), end)).join();
}
