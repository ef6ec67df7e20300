/// <reference types="node" />
import type { PathLike } from "node:fs";
import { open, realpath, type FileHandle } from "node:fs/promises";
import { dirname } from "node:path";
import { PilError, type Bytes, type StreamOf } from "@pilpack/core";
import { bytesOf, checkOptions, itemsOf } from "@pilpack/core/scan";
import { checkEnvelope, NO_LIMIT } from "@pilpack/pac/scan";
import { acquire } from "./lock.js";
import { soundEnd } from "./torn-tail.js";

/** The unfinished PAC that a crash left at the end of a file. */
export interface TornTail {
  readonly offset: number;
  readonly length: number;
}

/** Options of `appendPacs`. */
export interface AppendOptions {
  /** Called as soon as a torn tail has been taken off. */
  readonly onTornTail?: ((tail: TornTail) => void) | undefined;
  /** Called for each PAC once it is on the disk, with the file's new length. */
  readonly onSynced?: ((length: number) => void) | undefined;
  /** The most milliseconds to wait for other appenders. A minute by default. */
  readonly maxWait?: number | undefined;
}

const RULES = { onTornTail: "function", onSynced: "function", maxWait: { min: 0 } } as const;

/**
 * Adds PACs, plain or compressed, to the end of a file, which it makes if need be. It first takes
 * off a torn tail, and returns that. Each PAC is on the disk before the next is asked for, and
 * other appenders wait until all are.
 */
export async function appendPacs(
  path: PathLike,
  pacs: StreamOf<Bytes>,
  options?: AppendOptions,
): Promise<{ tornTail: TornTail | undefined; length: number }> {
  const { onTornTail, onSynced, maxWait = 60_000 } = checkOptions(options, RULES);
  const items = itemsOf(pacs);
  const file = await open(path, "a+");
  try {
    if (!(await file.stat()).isFile()) {
      throw new PilError("invalid", "argument", "Only a regular file can be appended to");
    }
    // Appenders that reach the file by different links must meet at one lock.
    const real = await realpath(path);
    const lock = await acquire(`${real}.lock`, maxWait);
    try {
      const { size } = await file.stat();
      let length = await soundEnd(file, size);
      const tornTail = length < size ? { offset: length, length: size - length } : undefined;
      if (tornTail) {
        lock.check();
        await file.truncate(length);
        await file.datasync();
        onTornTail?.(tornTail);
      }
      if (length === 0) await syncFolder(dirname(real));
      for await (const item of items) {
        const pac = bytesOf(item);
        checkEnvelope(pac, NO_LIMIT);
        lock.check();
        await appendWhole(file, pac, length);
        length += pac.length;
        onSynced?.(length);
      }
      return { tornTail, length };
    } finally {
      lock.release();
    }
  } finally {
    await file.close();
  }
}

/** Writes and syncs a PAC, or else leaves the file at its `length`, as on a full disk. */
async function appendWhole(file: FileHandle, pac: Uint8Array, length: number): Promise<void> {
  try {
    for (let at = 0; at < pac.length;) at += (await file.write(pac, at)).bytesWritten;
    await file.datasync();
  } catch (error) {
    // If this fails too, the next appender takes the tail off.
    await file.truncate(length).catch(Boolean);
    throw error;
  }
}

/** A file's new name is durable only once its folder is. Windows needs and allows no such call. */
export async function syncFolder(path: string): Promise<void> {
  if (process.platform === "win32") return;
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}
