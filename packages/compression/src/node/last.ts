/// <reference types="node" />
import type { PathLike } from "node:fs";
import { open } from "node:fs/promises";
import { PilError, type Definition } from "@pilpack/core";
import { digestOf, readHeader } from "@pilpack/pac";
import { inflate } from "../inflate.js";
import type { PacPlace } from "../split.js";
import { listOpenFile, type ListedPac } from "./list.js";

/**
 * The latest PAC from which a reader that holds `definitions` can read a file's last `count`
 * records. A file that is damaged on the way there must be read from its start.
 */
export async function seekLast(
  path: PathLike,
  count: number,
  definitions: readonly Definition<unknown, never>[] = [],
): Promise<PacPlace> {
  const known = new Set(definitions.map(digestOf));
  const missing = new Set<string>();
  const file = await open(path);
  try {
    const pacs: ListedPac[] = [];
    for await (const batch of listOpenFile(file)) pacs.push(...batch);
    for (const { index, offset, storedLength, count: records } of pacs.reverse()) {
      const { buffer } = await file.read(new Uint8Array(storedLength), 0, storedLength, offset);
      const { digest, hasDefinition } = readHeader(inflate(buffer));
      if (hasDefinition) missing.delete(digest);
      else if (!known.has(digest)) missing.add(digest);
      if ((count -= records) <= 0 && missing.size === 0) return { index, offset };
    }
  } catch (error) {
    if (!(error instanceof PilError)) throw error;
  } finally {
    await file.close();
  }
  return { index: 0, offset: 0 };
}
