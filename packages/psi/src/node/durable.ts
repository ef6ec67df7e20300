import { type BigIntStats, constants } from "node:fs";
import { mkdir, open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { namesOf } from "../container/paths.js";
import { suitsWindows } from "../container/windows-names.js";
import { PsiError } from "../errors.js";
import { type Content, withFile } from "../storage/storage.js";
import { systemCode } from "./failures.js";

const { O_APPEND, O_CREAT, O_NOFOLLOW, O_WRONLY } = constants;

/** The pauses between tries at a rename on Windows, in milliseconds. */
const PAUSES = [10, 20, 50, 100, 200, 400, 600, 600];

/** On Windows, refuses a path from a pack that was made elsewhere, if it could not be read back. */
export function holdable(path: string): string {
  if (process.platform !== "win32" || namesOf(path).every(suitsWindows)) return path;
  // The name is not told, as a seal may hide it.
  const advice = "Rename it on another system";
  throw new PsiError("invalid", `Windows cannot hold one of the pack's names. ${advice}.`);
}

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
    const before = await file.stat({ bigint: true });
    try {
      await file.writeFile(bytes);
      await file.sync();
    } catch (error) {
      await cutBack(path, before);
      throw error;
    }
    if (before.size === 0n) await syncFolder(dirname(path));
  });
}

/** Gives a file its old size, through a handle of its own: on Windows, one that appends cannot. */
function cutBack(path: string, { dev, ino, size }: BigIntStats): Promise<void> {
  return withFile(open(path, O_WRONLY | O_NOFOLLOW), async (file) => {
    const now = await file.stat({ bigint: true });
    if (now.dev === dev && now.ino === ino) await file.truncate(Number(size));
  });
}

/** Renames in one step. Windows refuses while a program has the file open, so there it waits a little. */
export async function move(from: string, to: string): Promise<void> {
  for (let tries = 0; ; tries++) {
    try {
      await rename(from, to);
      break;
    } catch (error) {
      const mayPass = ["EPERM", "EACCES", "EBUSY"].includes(systemCode(error) ?? "");
      if (process.platform !== "win32" || !mayPass) throw error;
      const message = "A file is open in some program, or is read-only. Close it, and try again.";
      if (tries === PAUSES.length) throw new PsiError("busy", message);
      await sleep(PAUSES[tries]);
    }
  }
  await syncFolder(dirname(to));
}

/** Deletes whatever is at a path, without following links. */
export async function erase(path: string): Promise<void> {
  await rm(path, { recursive: true, force: true });
  await syncFolder(dirname(path));
}
