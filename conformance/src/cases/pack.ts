import { hexToBytes } from "@noble/hashes/utils.js";
import type { MemoryFile } from "@pilpack/psi";
import type { Pack, PackEntry } from "./case.js";

/** The bytes of an entry, if it is a file. */
export function contentOf(entry: PackEntry): Uint8Array | undefined {
  if (typeof entry === "string") return new TextEncoder().encode(entry);
  return entry && "hex" in entry ? hexToBytes(entry.hex) : undefined;
}

/** The files of a pack, as `memoryStorage` of `@pilpack/psi` takes them. */
export function packFiles({ files }: Pack): Record<string, MemoryFile> {
  const entries = Object.entries(files).map(([path, entry]): [string, MemoryFile] => [
    path,
    entry && typeof entry === "object" && !("hex" in entry) ? entry : contentOf(entry ?? "")!,
  ]);
  return Object.fromEntries(entries);
}
