import { readPacs } from "@pilpack/compression";
import type { Definition } from "@pilpack/core";
import { digestOf, packFrames, readHeader } from "@pilpack/pac";
import type { OnProgress } from "../../workers/progress.js";
import type { Reading, Rescue } from "../contract.js";
import { carrierOf } from "../carrier.js";
import { knownDefinitions, OPTIONS, remember } from "../definitions.js";

/** What can be rescued, and the way to make a sound file of it, which opens alone. */
export interface Rescued {
  readonly rescue: Rescue;
  readonly file: () => Blob;
}

/** The PACs that `--skip-damaged` would read, each as it is stored. */
export async function rescuePacs(
  bytes: Uint8Array,
  { supported, limits }: Reading,
  onProgress: OnProgress,
): Promise<Rescued> {
  const parts: Uint8Array[] = [];
  const digests = new Set<string>();
  let [records, gaps, lostBytes] = [0, 0, 0];
  let lacking: string | undefined;
  onProgress("Looking for sound records");
  const pacs = readPacs([bytes], {
    definitions: knownDefinitions(),
    carriedOptions: OPTIONS,
    supportedExtensions: supported,
    maxPacBytes: limits?.maxPacBytes,
    onDamage({ length, error }) {
      gaps++;
      lostBytes += length;
      if (error.code === "definition-missing") lacking ??= error.detail;
    },
  });
  for await (const { pac, offset, storedLength, count, writtenWith } of pacs) {
    const digest = digestOf(writtenWith);
    if (!digests.has(digest)) {
      digests.add(digest);
      remember(writtenWith);
      if (!readHeader(pac).hasDefinition) parts.push(carrierOf(writtenWith));
    }
    parts.push(bytes.subarray(offset, offset + storedLength));
    records += count;
  }
  return {
    rescue: { records, gaps, lostBytes, digests: [...digests], lacking },
    file: () => new Blob(parts as BlobPart[]),
  };
}

/** The first so many frames. Nothing shows where a frame starts after a broken one. */
export function rescueFrames(bytes: Uint8Array, definition: Definition, records: number): Rescued {
  let end = 0;
  for (let left = records; left > 0; left--) end += definition.frameLength(bytes, end);
  const lostBytes = bytes.length - end;
  return {
    rescue: { records, gaps: Math.sign(lostBytes), lostBytes, digests: [digestOf(definition)] },
    file: () =>
      new Blob([packFrames(definition, bytes.subarray(0, end), { carryDefinition: true })]),
  };
}
