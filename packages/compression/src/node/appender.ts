/// <reference types="node" />
import { invalid } from "@pilpack/core/scan";
import type { BigIntStats, PathLike } from "node:fs";
import { type FileHandle, open, realpath, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { checkEnvelope, NO_LIMIT } from "@pilpack/pac/scan";
import type { RangedFile } from "../list.js";
import { acquire, type Lock } from "./lock.js";
import { rangesOf } from "./ranges.js";
import { soundEnd } from "./torn-tail.js";

/** The unfinished PAC that a crash left at the end of a file. */
export interface TornTail {
  readonly offset: number;
  readonly length: number;
}

/** How an appender takes its turn. */
export interface TurnOptions {
  /** Called as soon as a torn tail has been taken off. */
  readonly onTornTail?: ((tail: TornTail) => void) | undefined;
  /** The most milliseconds to wait for other appenders. A minute by default. */
  readonly maxWait?: number | undefined;
  /** Ends that wait. */
  readonly signal?: AbortSignal | undefined;
}

/** What an appender finds when its turn comes. */
export interface Turn {
  /** The PACs that it has not met yet. They can be read until its next turn. */
  readonly added: RangedFile;
  /** Whether those are all, as this is its first turn or the file was replaced or emptied. */
  readonly isNewFile: boolean;
  readonly tornTail: TornTail | undefined;
}

/** So many of a file's last bytes tell whether it has only grown. */
const ENDING_BYTES = 256;

/** One of the writers of a file of PACs. It holds the lock only from `take` to `release`. */
export class Appender {
  /** Where the file's PACs ended when it last held the lock. */
  length = 0;
  readonly #path: PathLike;
  /** Unless it rests, it stays open between turns, so that no other file can get its number. */
  #file: FileHandle | undefined;
  /** The file of its last turn. */
  #known: BigIntStats | undefined;
  #ending: Uint8Array = new Uint8Array();
  #lock: Lock | undefined;

  constructor(path: PathLike) {
    this.#path = path;
  }

  /** Waits for the lock, makes the file if need be, and takes off a torn tail. */
  async take({ onTornTail, maxWait = 60_000, signal }: TurnOptions = {}): Promise<Turn> {
    // Appenders that reach the file by different links must meet at one lock.
    const real = await this.#realPath().catch(() => this.#realPath());
    this.#lock = await acquire(`${real}.lock`, maxWait, signal);
    // The last holder may have replaced the file, so only now is it known which one to write.
    this.#file ??= await this.#open();
    const isNewFile = !(await this.#hasOnlyGrown());
    if (isNewFile) {
      await this.#file.close();
      [this.#file, this.length] = [await this.#open(), 0];
      this.#known = await this.#file.stat({ bigint: true });
    }
    const [file, start] = [this.#file, this.length];
    const whole = await rangesOf(file);
    const end = await soundEnd(file, whole.size, start);
    const tornTail = end < whole.size ? { offset: end, length: whole.size - end } : undefined;
    if (tornTail) {
      this.check();
      await this.#truncate(end);
      onTornTail?.(tornTail);
    }
    if (end === 0) await syncFolder(dirname(real));
    this.length = end;
    this.#ending = await this.#readEnding();
    const read: RangedFile["read"] = (from, to) => whole.read(start + from, start + to);
    return { added: { size: end - start, read }, isNewFile, tornTail };
  }

  /** Writes and syncs a PAC, or else leaves the file as it was, as on a full disk. */
  async append(pac: Uint8Array): Promise<void> {
    const file = this.#file!;
    checkEnvelope(pac, NO_LIMIT);
    this.check();
    try {
      for (let at = 0; at < pac.length;) at += (await file.write(pac, at)).bytesWritten;
      await file.datasync();
    } catch (error) {
      // If this fails too, the next appender takes the tail off.
      await this.#truncate(this.length).catch(Boolean);
      throw error;
    }
    this.length += pac.length;
    this.#ending = new Uint8Array(pac.subarray(-ENDING_BYTES));
  }

  /** Throws if the lock has been taken over. */
  check(): void {
    this.#lock!.check();
  }

  release(): void {
    this.#lock?.release();
    this.#lock = undefined;
  }

  /**
   * Lets the file be replaced before its next turn, until which it can neither read nor append.
   * Only Windows needs the file closed for that.
   */
  async rest(): Promise<void> {
    if (process.platform !== "win32") return;
    await this.#file?.close();
    this.#file = undefined;
  }

  /** Lets go of the lock and the file. */
  async close(): Promise<void> {
    this.release();
    await this.#file?.close();
  }

  /** It fails if a rotation takes the file away between its two steps, and is then worth repeating. */
  async #realPath(): Promise<string> {
    await (await this.#open()).close();
    return realpath(this.#path);
  }

  async #open(): Promise<FileHandle> {
    const file = await open(this.#path, "a+");
    if ((await file.stat()).isFile()) return file;
    await file.close();
    throw invalid("argument", "Only a regular file can be appended to");
  }

  /** Windows cannot truncate through a handle that appends. */
  async #truncate(length: number): Promise<void> {
    const file = await open(this.#path, "r+");
    try {
      if (!this.#isKnown(await file.stat({ bigint: true })))
        throw invalid("file-busy", "Another program has replaced the file");
      await file.truncate(length);
      await file.datasync();
    } finally {
      await file.close();
    }
  }

  #isKnown({ dev, ino }: BigIntStats): boolean {
    return dev === this.#known?.dev && ino === this.#known.ino;
  }

  async #hasOnlyGrown(): Promise<boolean> {
    const named = await stat(this.#path, { bigint: true }).catch(() => undefined);
    if (!named || !this.#isKnown(named)) return false;
    return Buffer.from(this.#ending).equals(await this.#readEnding(this.#ending.length));
  }

  async #readEnding(bytes = Math.min(ENDING_BYTES, this.length)): Promise<Uint8Array> {
    return (await rangesOf(this.#file!)).read(this.length - bytes, this.length);
  }
}

/** A file's new name is durable only once its folder is. Windows needs and allows no such call. */
export async function syncFolder(path: string): Promise<void> {
  if (process.platform === "win32") return;
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}
