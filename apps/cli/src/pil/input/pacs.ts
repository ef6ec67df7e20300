import { type Gap, readPacs, type SoundPac } from "@pilpack/compression";
import { seekLast } from "@pilpack/compression/node";
import { identifyFile, openFile } from "@pilpack/convert";
import { type Definition, PilError } from "@pilpack/core";
import { escapeLine } from "@pilpack/core/escape";
import { digestOf } from "@pilpack/pac";
import { DataError } from "../../terminal/exit.js";
import { note } from "../../terminal/print.js";
import { blaming, describeFault } from "../faults.js";
import { counted } from "../wording.js";
import { stoppedAt } from "./binary.js";
import type { Files } from "./files.js";
import { Source } from "./source.js";

/** The flags of every command that reads PACs. */
export interface PacFlags {
  extensions?: number[] | undefined;
  skipDamaged?: boolean | undefined;
  /** `true` for any field. */
  drop?: true | string[] | undefined;
  /** Only the PACs that hold this many last records are wanted. */
  last?: number | undefined;
}

/** How many Definitions a file passes on to the files after it. */
const MOST_PASSED_ON = 16;

/** Reads the PACs of some files, as one Definition or each under its own, and words their faults. */
export class PacReader {
  /** How many records of the first PAC come before those that `last` asks for. */
  surplus = 0;
  /** The PAC that is being read. */
  current: SoundPac | undefined;
  readonly #files: Files;
  readonly #as: Definition | undefined;
  readonly #flags: PacFlags;
  readonly #seen = new Map<string, Definition>();
  #start: Uint8Array = new Uint8Array(0);
  #records = 0;
  #gaps = 0;

  constructor(files: Files, definition: Definition | undefined, flags: PacFlags) {
    this.#files = files;
    this.#as = definition?.with({ exact: true });
    this.#flags = flags;
  }

  /** Each sound PAC. What reads them must run inside `guard`. */
  async *pacs(): AsyncGenerator<SoundPac, void> {
    const { last } = this.#flags;
    const kept: [Source, SoundPac][] = [];
    let [first, count] = [0, 0];
    for (const source of this.#files) {
      for await (const pac of this.of(source)) {
        if (last === undefined) yield pac;
        else {
          kept.push([source, pac]);
          count += pac.count;
          while (first < kept.length - 1 && count - kept[first]![1].count >= last)
            count -= kept[first++]![1].count;
          if (2 * first > kept.length) first -= kept.splice(0, first).length;
        }
      }
    }
    this.surplus = Math.max(0, count - (last ?? 0));
    for (const [source, pac] of kept.slice(first)) {
      this.#files.returnTo(source);
      yield pac;
    }
  }

  /** Each sound PAC of one of the files. */
  async *of(source: Source): AsyncGenerator<SoundPac, void> {
    const { extensions, skipDamaged, drop, last } = this.#flags;
    const as = this.#as;
    const definitions = [...this.#seen.values()];
    this.#start = await source.start();
    if (this.#start.length === 0) throw new DataError("it is empty, and no PAC is");
    const canSeek =
      last !== undefined &&
      !skipDamaged &&
      source.path !== undefined &&
      identifyFile(this.#start) === "pac";
    const start = canSeek
      ? await seekLast(source.path, last, as ? [as, ...definitions] : definitions)
      : undefined;
    const chunks = start?.offset ? source.from(start.offset) : (await openFile(source)).chunks;
    const onDamage = skipDamaged ? (gap: Gap) => this.#report(source, gap) : undefined;
    const options = { as, definitions, drop, start, onDamage, supportedExtensions: extensions };
    for await (const pac of readPacs(chunks, { ...options, carriedOptions: { exact: true } })) {
      if (this.#seen.size < MOST_PASSED_ON)
        this.#seen.set(digestOf(pac.writtenWith), pac.writtenWith);
      yield (this.current = pac);
      if (last === undefined) this.#records += pac.count;
    }
    this.current = undefined;
  }

  /** The Definition that each regular file ends in. */
  async lastDefinitions(): Promise<Definition[]> {
    const found = [];
    for (const { path } of this.#files.all) {
      if (path !== undefined) found.push(await lastDefinition(new Source(path)));
    }
    return found.filter((definition) => definition !== undefined);
  }

  /** Passes on what is made from the PACs. A fault says how many records were sound before it. */
  async *guard<Item>(items: AsyncIterable<Item>): AsyncGenerator<Item, void> {
    try {
      yield* items;
    } catch (error) {
      throw error instanceof PilError ? stoppedAt(error, this.#records, "pac", this.#start) : error;
    }
  }

  /** Fails if any gap was skipped. It comes last, so that what could be read has been written. */
  finish(): void {
    if (this.#gaps === 0) return;
    throw new DataError(
      `${counted(this.#gaps, "gap")} skipped; ${counted(this.#records, "record")} could be read`,
    );
  }

  #report({ name }: Source, { offset, length, error }: Gap): void {
    this.#gaps++;
    note(
      escapeLine(
        `${name}: skipped ${counted(length, "byte")} from offset ${offset}: ${describeFault(error)}`,
      ),
    );
  }
}

/**
 * The one Definition to write files under, when none is named: the latest version that any of them
 * ends in. A pipe cannot be looked into, so it has no say.
 */
export async function latestDefinition(input: Files): Promise<Definition | undefined> {
  let latest: Definition | undefined;
  for (const source of input.all) {
    if (source.path === undefined) continue;
    const found = await blaming(source.name, () => lastDefinition(source));
    if (found && !(latest && latest.version > found.version)) latest = found;
  }
  return latest;
}

/** The Definition of a file's last sound PAC, if the file carries it. */
export async function lastDefinition(source: Source): Promise<Definition | undefined> {
  const { path } = source;
  // Most files have one Definition, whose first copy is quicker to find than its last.
  const definitions = path === undefined ? [] : await firstDefinition(source);
  const start = path === undefined ? undefined : await seekLast(path, 0, definitions);
  const chunks = start?.offset ? source.from(start.offset) : (await openFile(source)).chunks;
  let found: Definition | undefined;
  for await (const pac of readPacs(chunks, { definitions, onDamage: () => undefined }))
    found = pac.writtenWith;
  return found;
}

async function firstDefinition(source: Source): Promise<Definition[]> {
  try {
    for await (const pac of readPacs((await openFile(source)).chunks)) return [pac.writtenWith];
  } catch (error) {
    if (!(error instanceof PilError)) throw error;
  }
  return [];
}
