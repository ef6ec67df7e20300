import { type Definition, type Options, PilError } from "@pilpack/core";
import { overLimit } from "@pilpack/core/scan";
import { carriedDefinition, digestOf } from "@pilpack/pac";
import { NO_LIMIT, scanHeader } from "@pilpack/pac/scan";
import { inflate } from "./inflate.js";
import { digestAt, listBatches, type ListedPac, type RangedFile } from "./list.js";
import { readPacs } from "./read.js";
import type { PacPlace } from "./split.js";

/** The PACs of a file that have one Definition. */
export interface Version {
  /** Undefined if none of them carries it. */
  definition: Definition | undefined;
  readonly digest: string;
  /** They all lie from here to `end`, perhaps among others. */
  readonly start: PacPlace;
  end: number;
  records: number;
}

/** All of a file's Definitions are held at once, up to this many bytes of them. */
const MOST_HELD = 256 << 20;
const CHUNK_BYTES = 1 << 20;

/**
 * The Definitions of a file's PACs, in the order in which they first come, under some options. It
 * reads only the start of most PACs. From any damage on, it lists those that can be rescued.
 * PACs need not carry the Definition that is `known`.
 */
export async function listVersions(
  file: RangedFile,
  options?: Options,
  known?: Definition,
): Promise<Version[]> {
  const versions = new Versions();
  let next: PacPlace = { index: 0, offset: 0 };
  try {
    for await (const batch of listBatches(file)) {
      for (const { pac, head } of batch) {
        const { index, offset, storedLength } = pac;
        const digest = digestAt(head);
        if (versions.has(digest)) versions.add(pac, digest);
        else if (known && digest === digestOf(known)) versions.add(pac, digest, known);
        else {
          const plain = inflate(await file.read(offset, offset + storedLength));
          versions.add(
            pac,
            scanHeader(plain, NO_LIMIT).verify().digest,
            carriedDefinition(plain, options),
          );
        }
        next = { index: index + 1, offset: offset + storedLength };
      }
    }
  } catch (error) {
    if (!(error instanceof PilError) || error.code === "definitions-limit") throw error;
    const definitions = [...versions.all.map(({ definition }) => definition), known].filter(
      (each) => each !== undefined,
    );
    const past = { start: next, definitions, carriedOptions: options, onDamage: () => undefined };
    for await (const pac of readPacs(chunksFrom(file, next.offset), past))
      versions.add(pac, digestOf(pac.writtenWith), pac.writtenWith);
  }
  return versions.all;
}

class Versions {
  readonly #byDigest = new Map<string, Version>();
  #bytes = 0;

  get all(): Version[] {
    return [...this.#byDigest.values()];
  }

  /** Whether the Definition with a digest has been found. */
  has(digest: string): boolean {
    return this.#byDigest.get(digest)?.definition !== undefined;
  }

  add(
    { index, offset, storedLength, count }: ListedPac,
    digest: string,
    carried?: Definition,
  ): void {
    const start = { index, offset };
    const version = this.#byDigest.get(digest) ?? {
      definition: undefined,
      digest,
      start,
      end: 0,
      records: 0,
    };
    this.#byDigest.set(digest, version);
    version.end = offset + storedLength;
    version.records += count;
    if (version.definition || !carried) return;
    version.definition = carried;
    if ((this.#bytes += carried.bytes.length) <= MOST_HELD) return;
    const detail = `The file's Definitions take more than ${MOST_HELD >> 20} MiB; name the one to read all as`;
    throw overLimit("definitions-limit", detail);
  }
}

/** A range of a file, a chunk at a time. */
export async function* chunksFrom(
  file: RangedFile,
  start: number,
  end = file.size,
): AsyncGenerator<Uint8Array, void> {
  for (let at = start; at < end; at += CHUNK_BYTES)
    yield await file.read(at, Math.min(end, at + CHUNK_BYTES));
}
