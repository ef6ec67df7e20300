import { identityOf, openBeside } from "#disk";
import {
  chunksFrom,
  findLast,
  type Gap,
  listVersions,
  type PacPlace,
  type SoundPac,
} from "@pilpack/compression";
import { PilError } from "@pilpack/core";
import { recordToJson } from "@pilpack/core/json";
import { digestOf } from "@pilpack/pac";
import type { Store } from "../../file/store.js";
import type { Target } from "../format.js";
import type { PacReading } from "./reading.js";

/** How often a file is looked at. Watching it would miss changes on a network's file systems. */
const POLL_MS = 100;
/** So many bytes before the place that has been reached must stay as they were. */
const MARK_BYTES = 64;
/** What a power cut leaves ends in at least so many zeros. */
const TORN_ZEROS = 16;
const START: PacPlace = { index: 0, offset: 0 };

/** Reads the PACs of the file at a path as they are appended, and then those of any file that takes its place. */
export class Follower {
  readonly #path: string;
  readonly #reading: PacReading;
  readonly #target: Target | undefined;
  /** That of the file which is being followed, whether or not it is open. */
  #identity: string | undefined;
  #store: Store | undefined;
  #place = START;
  /** How many records lie before that place, and how many after it were given from an earlier file. */
  #records = 0;
  #given = 0;
  /** The last PAC that had any. */
  #latest: SoundPac | undefined;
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
    if (last !== undefined) {
      const place = await findLast(store, last || 1, this.#reading.known(this.#target));
      await this.#moveTo(store, place, await recordsBefore(store, place.offset, this.#target));
    }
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
      if (identity !== undefined && identity !== this.#identity) await this.#changeFile();
      else {
        // Windows cannot replace a file that is open.
        if (process.platform === "win32") this.close();
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
    }
  }

  close(): void {
    this.#store?.close();
    this.#store = undefined;
  }

  /** The file that is being followed, even under another name in its folder, or else the first at the path. */
  #open(): Store | undefined {
    if (this.#store) return this.#store;
    const wanted = this.#identity ?? identityOf(this.#path);
    if (!wanted && !this.#isMissed) this.#say("no such file yet; waiting for it");
    this.#isMissed = !wanted;
    this.#store = wanted === undefined ? undefined : openBeside(this.#path, wanted);
    if (this.#store) this.#identity = wanted;
    return this.#store;
  }

  async #changeFile(): Promise<void> {
    // A file that was only moved aside has kept its records, however like them the new ones are. It is
    // looked for before it is closed, as its number may then pass to another.
    const rotated =
      this.#identity === undefined ? undefined : openBeside(this.#path, this.#identity);
    rotated?.close();
    this.close();
    this.#identity = undefined;
    const store = this.#open();
    if (rotated || !store || !(await this.#resumesIn(store))) this.#startAgain("replaced");
  }

  /** Goes on after the records that have been given, if a file has the latest of them in the same place. */
  async #resumesIn(store: Store): Promise<boolean> {
    const [latest, end] = [this.#latest, this.#records];
    if (!latest) return false;
    const wanted = textsOf(latest);
    let before = 0;
    try {
      for await (const pac of this.#pacsIn(chunksFrom(store, 0), START)) {
        const shift = before - (end - wanted.length);
        const texts = shift + pac.count > 0 ? textsOf(pac) : [];
        if (texts.some((text, at) => text !== (wanted[shift + at] ?? text))) break;
        if (before + pac.count >= end) {
          await this.#moveTo(store, { index: pac.index, offset: pac.offset }, before);
          [this.#given, this.#seen] = [end - before, ""];
          return true;
        }
        before += pac.count;
      }
    } catch (error) {
      if (!(error instanceof PilError)) throw error;
    }
    return false;
  }

  #startAgain(change: string): void {
    this.#say(`the file was ${change}; reading it from its start`);
    this.#place = START;
    this.#records = this.#given = 0;
    this.#latest = undefined;
    this.#mark = this.#seen = "";
  }

  #say(text: string): void {
    this.#reading.job.note({ code: "followed", message: `${this.#path}: ${text}.`, choices: [] });
  }

  async #moveTo(store: Store, place: PacPlace, records: number): Promise<void> {
    [this.#place, this.#records] = [place, records];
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
    for await (const pac of this.#pacsIn(chunks, this.#place, onDamage)) {
      for (const gap of gaps?.splice(0) ?? []) reading.report(gap);
      const next = { index: pac.index + 1, offset: pac.offset + pac.storedLength };
      await this.#moveTo(store, next, this.#records + pac.count);
      if (pac.count > 0) this.#latest = pac;
      const unseen = this.#given > 0 ? withoutFirst(pac, this.#given) : pac;
      this.#given = 0;
      yield reading.matchesIn(unseen);
    }
  }

  /** A later reading may start past the PAC that carries a Definition, so all are kept. */
  async *#pacsIn(
    chunks: AsyncIterable<Uint8Array>,
    start: PacPlace,
    onDamage?: (gap: Gap) => void,
  ): AsyncGenerator<SoundPac, void> {
    for await (const pac of this.#reading.pacsIn(chunks, this.#target, start, onDamage)) {
      this.#reading.job.definitions.set(digestOf(pac.writtenWith), pac.writtenWith);
      yield pac;
    }
  }
}

async function recordsBefore(store: Store, size: number, target?: Target): Promise<number> {
  const start = { size, read: (from: number, to: number) => store.read(from, to) };
  const versions = await listVersions(start, undefined, target?.definition);
  return versions.reduce((sum, { records }) => sum + records, 0);
}

/** A PAC's records as JSON with sorted keys, which is all that compacting keeps of them. */
function textsOf(pac: SoundPac): string[] {
  const sorted = (_: string, value: unknown): unknown =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return [...pac.records()]
    .flat()
    .map((record) => JSON.stringify(JSON.parse(recordToJson(pac.definition, record), sorted)));
}

function withoutFirst(pac: SoundPac, count: number): SoundPac {
  return pac.only((members) => {
    const spans: number[] = [];
    members.walk(({ scanner }, row) => {
      if (row >= count) spans.push(scanner.frameStart, scanner.frameEnd);
    });
    return spans;
  });
}

async function bytesBefore(store: Store, end: number): Promise<string> {
  return (await store.read(Math.max(0, end - MARK_BYTES), end)).join();
}
