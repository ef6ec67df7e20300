import { type FileHandle, open, unlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PsiError } from "../../errors.js";
import { failed } from "../../node/failures.js";
import { inTurn } from "../../storage/storage.js";
import type { Scratch } from "./scratch.js";

/** Keeps bytes in one temporary file. It has no name, so nothing is left even after a kill. */
export function diskScratch(): { scratch: Scratch; close: () => Promise<void> } {
  let handle: FileHandle | undefined;
  let used = 0;
  const create = async (): Promise<FileHandle> => {
    const path = join(tmpdir(), `psi-import-${crypto.randomUUID()}`);
    handle = await open(path, "wx+", 0o600);
    await unlink(path);
    return handle;
  };
  const write: Scratch = async (content) => {
    const file = handle ?? (await create().catch(failed));
    const from = used;
    for await (const chunk of content) {
      await file.writeFile(chunk).catch(failed);
      used += chunk.length;
    }
    const read = async (start: number, end: number): Promise<Uint8Array> => {
      const bytes = new Uint8Array(end - start);
      const { bytesRead } = await file.read(bytes, 0, bytes.length, from + start).catch(failed);
      if (bytesRead < bytes.length) throw new PsiError("io", "A temporary file was cut short.");
      return bytes;
    };
    return { size: used - from, read, close: () => Promise.resolve() };
  };
  // Each call's bytes must lie together.
  const queue = inTurn();
  const scratch: Scratch = (content) => queue(() => write(content));
  return { scratch, close: async () => handle?.close() };
}
