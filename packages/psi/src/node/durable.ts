import { constants } from "node:fs";
import { mkdir, open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { type Content, withFile } from "../storage/storage.js";
import { systemCode } from "./failures.js";

const { O_APPEND, O_CREAT, O_NOFOLLOW, O_WRONLY } = constants;

/** Makes the names in a folder survive a power cut. */
export async function syncFolder(path: string): Promise<void> {
  await withFile(open(path, "r"), (folder) => folder.sync()).catch((error: unknown) => {
    // Windows and some network disks cannot do this, and keep names safe in their own way.
    if (!["EPERM", "EISDIR", "EINVAL", "ENOTSUP"].includes(systemCode(error) ?? "")) throw error;
  });
}

/** Makes a folder and those above it. */
export async function makeFolder(path: string, mode?: number): Promise<void> {
  const first = await mkdir(path, { recursive: true, mode });
  if (first === undefined) return;
  for (let made = path; made.length >= first.length; made = dirname(made)) {
    await syncFolder(dirname(made));
  }
}

/** Writes a file that must not exist yet. */
export function createFile(
  path: string,
  content: Content,
  mode?: number,
  modified?: Date,
): Promise<void> {
  return withFile(open(path, "wx", mode), async (file) => {
    for await (const chunk of content) await file.writeFile(chunk);
    // The umask has narrowed the mode. A disk without modes refuses this, and nothing is lost.
    if (mode !== undefined) await file.chmod(mode).catch(() => undefined);
    if (modified?.getTime()) {
      // Never a whole second, which marks a file that may once have been a link (see folder.ts).
      const seconds = modified.getTime() / 1000 + 0.0001;
      await file.utimes(seconds, seconds);
    }
    await file.sync();
  });
}

/** Appends all of the bytes or, if the disk is full, none. */
export function appendToFile(path: string, bytes: Uint8Array): Promise<void> {
  return withFile(open(path, O_WRONLY | O_APPEND | O_CREAT | O_NOFOLLOW), async (file) => {
    const { size } = await file.stat();
    try {
      await file.writeFile(bytes);
      await file.sync();
    } catch (error) {
      await file.truncate(size);
      throw error;
    }
    if (size === 0) await syncFolder(dirname(path));
  });
}

/** Renames in one step. */
export async function move(from: string, to: string): Promise<void> {
  await rename(from, to);
  await syncFolder(dirname(to));
}

/** Deletes whatever is at a path, without following links. */
export async function erase(path: string): Promise<void> {
  await rm(path, { recursive: true, force: true });
  await syncFolder(dirname(path));
}
