import { PilError, type Definition } from "@pilpack/core";
import { digestOf, readHeader } from "@pilpack/pac";
import { inflate } from "./inflate.js";
import { listBatches, type ListedPac, type RangedFile } from "./list.js";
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
      const stored = await file.read(offset, offset + storedLength);
      const { digest, hasDefinition } = readHeader(inflate(stored));
      if (hasDefinition) missing.delete(digest);
      else if (!known.has(digest)) missing.add(digest);
      if ((count -= records) <= 0 && missing.size === 0) return { index, offset };
    }
  } catch (error) {
    if (!(error instanceof PilError)) throw error;
  }
  return { index: 0, offset: 0 };
}
