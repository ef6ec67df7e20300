/// <reference types="node" />
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { ConvertError } from "../errors.js";
import { identityIn, identityOf } from "./identity.node.js";
import type { OpenedPath, Store } from "./store.js";

export { appendFileSync as appendBytes } from "node:fs";
export { Appender, appendPacs } from "@pilpack/compression/node";
export { identityOf };
export { isReplaceable, replaceFile, systemPath } from "./replace.node.js";
export { pathsUnder } from "./folder.node.js";

/** Large reads spare the system. */
const READ_BYTES = 2 ** 19;
/** Often only the start is wanted. */
const FIRST_READ_BYTES = 2 ** 16;

/** Opens a path for reading, or stdin for the number 0. */
export function openPath(path: string | 0): OpenedPath {
  const fd = path === 0 ? 0 : fs.openSync(path, "r");
  const stats = fs.fstatSync(fd, { bigint: true });
  const opened = { identity: identityIn(stats), size: Number(stats.size) };
  if (stats.isDirectory()) {
    if (path !== 0) fs.closeSync(fd);
    throw new ConvertError("option", `${path || "stdin"} is a folder, not a file`);
  }
  // Another program may have read the start of stdin, and only a stream goes on from there.
  if (path === 0) return { ...opened, content: () => process.stdin };
  if (stats.isFile()) return { ...opened, content: new DiskStore(fd) };
  return { ...opened, content: () => fs.createReadStream("", { fd, highWaterMark: READ_BYTES }) };
}

/** Opens the file with an identity, if it is at a path or under another name in that folder. */
export function openBeside(path: string, identity: string): Store | undefined {
  const open = (each: string): Store | undefined => {
    if (identityOf(each) !== identity) return undefined;
    const fd = fs.openSync(each, "r");
    if (identityIn(fs.fstatSync(fd, { bigint: true })) === identity) return new DiskStore(fd);
    fs.closeSync(fd);
    return undefined;
  };
  const folder = dirname(path);
  let store = open(path);
  try {
    for (const entry of store ? [] : fs.readdirSync(folder, { withFileTypes: true }))
      if (entry.isFile()) store ??= open(join(folder, entry.name));
  } catch {
    // A folder that is gone, or closed to us, has nothing to find.
  }
  return store;
}

/** Keeps a stream for reading again, in a file that no name leads to. */
export async function keep(chunks: AsyncIterable<Uint8Array>): Promise<Store> {
  const path = join(tmpdir(), `pil-${randomUUID()}`);
  const fd = fs.openSync(path, "wx+", 0o600);
  try {
    fs.rmSync(path);
    for await (const chunk of chunks) fs.writeFileSync(fd, chunk);
    return new DiskStore(fd);
  } catch (error) {
    fs.closeSync(fd);
    throw error;
  }
}

/** Fresh memory costs more than reading into it, so a thread reuses one block for its stretches. */
let spare: WeakRef<Uint8Array> | undefined;

/** A range of an open file as one chunk, which is lent. Few and long chunks keep readers' own code cold. */
export async function* chunksAt(
  fd: number,
  start: number,
  end: number,
): AsyncGenerator<Uint8Array, void> {
  // Signals, timers and finished writes get their turn.
  await setImmediate();
  const last = spare?.deref();
  const block =
    last && last.length >= end - start ? last : Buffer.allocUnsafeSlow(2 * (end - start));
  spare = undefined;
  yield new Uint8Array(block.buffer, 0, fs.readSync(fd, block, 0, end - start, start));
  spare = new WeakRef(block);
}

/** It reads on this thread, which leaves the bytes in its cache, and the system reads ahead. */
class DiskStore implements Store {
  readonly fd: number;
  /** Where the first whole reading ended. A second must not meet lines that were not surveyed. */
  #end = Infinity;
  #isOpen = true;

  constructor(fd: number) {
    this.fd = fd;
  }

  get size(): number {
    return this.#end < Infinity ? this.#end : fs.fstatSync(this.fd).size;
  }

  read(start: number, end: number): Uint8Array {
    return this.#readInto(Buffer.allocUnsafeSlow(end - start), start);
  }

  async *chunks(start: number, isLent: boolean): AsyncGenerator<Uint8Array, void> {
    // Fresh memory costs more than reading into it.
    const lent = isLent && Buffer.allocUnsafe(READ_BYTES / 2);
    let [at, turnAt] = [start, start];
    while (at < this.#end) {
      const buffer = lent || Buffer.allocUnsafe(at === start ? FIRST_READ_BYTES : READ_BYTES);
      const chunk = this.#readInto(buffer.subarray(0, this.#end - at), at);
      if (chunk.length === 0) break;
      at += chunk.length;
      yield chunk;
      if (at - turnAt < READ_BYTES) continue;
      // Signals, timers and finished writes get their turn.
      await setImmediate();
      turnAt = at;
    }
    this.#end = at;
  }

  close(): void {
    if (this.#isOpen) fs.closeSync(this.fd);
    this.#isOpen = false;
  }

  #readInto(buffer: Buffer, position: number): Uint8Array {
    const length = fs.readSync(this.fd, buffer, 0, buffer.length, position);
    return new Uint8Array(buffer.buffer, buffer.byteOffset, length);
  }
}
