/// <reference types="node" />
import { randomUUID } from "node:crypto";
import { createWriteStream, fstatSync, lstatSync, rmSync, type Stats, statSync } from "node:fs";
import {
  access,
  constants,
  type FileHandle,
  open,
  readlink,
  realpath,
  rename,
} from "node:fs/promises";
import { devNull } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { syncFolder } from "@pilpack/compression/node";
import { ConvertError } from "../errors.js";
import { writeDurably } from "./durable.node.js";
import { identityIn, identityOf } from "./identity.node.js";

/** The pauses between tries at a rename on Windows, in milliseconds. */
const PAUSES = [10, 20, 50, 100, 200, 400, 600, 600];

/** Node would make a real file of Windows' `NUL`, which few programs can then delete. */
export function systemPath(path: string): string {
  return process.platform === "win32" && /(^|[\\/])nul:?$/i.test(path) ? devNull : path;
}

/** Writes a file whole or not at all. When `signal` is aborted, the draft is gone before that call returns. */
export async function replaceFile(
  name: string,
  chunks: AsyncIterable<Uint8Array>,
  signal: AbortSignal | undefined,
): Promise<void> {
  const path = systemPath(name);
  const old = statSync(path, { throwIfNoEntry: false });
  if (old?.isDirectory()) throw new ConvertError("option", `${path} is a folder, not a file`);
  if (!isReplaceable(path)) return pipeline(chunks, createWriteStream(path, { flags: "a" }));

  // Renaming would replace a symbolic link itself, and would get past a read-only file.
  const target = await followLinks(path);
  if (old) await access(target, constants.W_OK);
  await access(dirname(target), constants.W_OK);
  const folder = await realpath(dirname(target));
  const draft = join(folder, `.pil-${randomUUID()}.tmp`);
  const discard = (): void => rmSync(draft, { force: true });
  signal?.addEventListener("abort", discard);
  try {
    const file = await open(draft, "wx", old && 0o600);
    try {
      if (old) await takeAfter(old, file);
      await writeDurably(file, chunks);
    } finally {
      await file.close();
    }
    await renameOver(draft, target, signal);
    await syncFolder(folder);
  } finally {
    discard();
    signal?.removeEventListener("abort", discard);
  }
}

/** Windows refuses while any program has the old file open, as a virus scanner does for a moment. */
async function renameOver(draft: string, target: string, signal?: AbortSignal): Promise<void> {
  for (let tries = 0; ; tries++) {
    signal?.throwIfAborted();
    try {
      await rename(draft, target);
      return;
    } catch (cause) {
      const { code = "" } = cause as NodeJS.ErrnoException;
      if (process.platform !== "win32" || !["EPERM", "EACCES", "EBUSY"].includes(code)) throw cause;
      const detail = "it cannot be replaced while a program has it open, and is left as it was";
      if (tries === PAUSES.length) throw new ConvertError("file", detail, { file: target, cause });
      await sleep(PAUSES[tries]);
    }
  }
}

/** A device or a named pipe cannot be replaced, and a file that a shell has opened for us must not be. */
export function isReplaceable(path: string): boolean {
  const old = statSync(systemPath(path), { throwIfNoEntry: false });
  return !old || old.isDirectory() || (old.isFile() && !isOpenForUs(path));
}

function isOpenForUs(path: string): boolean {
  const ours = [1, 2].map((fd) => identityIn(fstatSync(fd, { bigint: true })));
  return /^\/(dev|proc\/self)\/fd\/\d+$/.test(path) || ours.includes(identityOf(path));
}

/** Gives a draft the old file's owner, group and permissions. Only root can give a file away. */
async function takeAfter({ uid, gid, mode }: Stats, draft: FileHandle): Promise<void> {
  const hasGroup = await draft
    .chown(uid, gid)
    .catch(() => draft.chown(-1, gid))
    .then(
      () => true,
      () => false,
    );
  // What another group was allowed must not pass to ours.
  await draft.chmod(hasGroup ? mode & 0o777 : (mode & 0o707) | ((mode & 7) << 3));
}

/** Where a path leads, even if no file is there yet. A loop of links has been refused by `stat`. */
async function followLinks(path: string): Promise<string> {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  const target = await readlink(path);
  // Not `join`, which would cancel a `..` against a folder that is itself a link.
  return followLinks(isAbsolute(target) ? target : `${dirname(path)}/${target}`);
}
