import { PilError, type Definition } from "@pilpack/core";
import { digestOf, readHeader } from "@pilpack/pac";
import { inflate } from "./inflate.js";
import { digestAt, HEAD_BYTES, listBatches, type ListedPac, type RangedFile } from "./list.js";
import type { PacPlace } from "./split.js";

/** What `seekLast` of `@pilpack/compression/node` finds, in any file that can be read by ranges. */
export async function findLast(
  file: RangedFile,
  count: number,
  definitions: readonly Definition<unknown, never>[],
): Promise<PacPlace> {
  const known = new Set(definitions.map(digestOf));
  const missing = new Set<string>();
  try {
    const pacs: ListedPac[] = [];
    for await (const batch of listBatches(file)) pacs.push(...batch.map(({ pac }) => pac));
    for (const { index, offset, storedLength, count: records } of pacs.reverse()) {
      const end = offset + storedLength;
      if (!known.has(digestAt(await file.read(offset, Math.min(end, offset + HEAD_BYTES))))) {
        const { digest, hasDefinition } = readHeader(inflate(await file.read(offset, end)));
        if (hasDefinition) missing.delete(digest);
        else missing.add(digest);
      }
      if ((count -= records) <= 0 && missing.size === 0) return { index, offset };
    }
  } catch (error) {
    if (!(error instanceof PilError)) throw error;
  }
  return { index: 0, offset: 0 };
}
