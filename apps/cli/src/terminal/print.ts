import { once } from "node:events";
import { fstatSync, writeFileSync } from "node:fs";
import { escapeText } from "@pilpack/core/escape";

/** Stdout or stderr. */
export type OwnStream = NodeJS.WriteStream & { fd: 1 | 2 };

/**
 * Writes to stdout as it is. `process.stdout` ignores a short write to a file, which is how a full
 * disk first shows, so a file is written by a call that goes on until all is out or it fails.
 */
export function writeOut(chunk: string | Uint8Array, stream: OwnStream = process.stdout): void {
  const stats = fstatSync(stream.fd);
  if (stream.isTTY || stats.isFIFO() || stats.isSocket()) {
    stream.write(chunk);
    return;
  }
  try {
    writeFileSync(stream.fd, chunk);
  } catch (error) {
    throw Object.assign(error as Error, { path: stream.fd === 1 ? "stdout" : "stderr" });
  }
}

/** Waits while a slow reader of stdout catches up. */
export async function drained(stream: OwnStream = process.stdout): Promise<void> {
  if (stream.writableNeedDrain) await once(stream, "drain");
}

/** Writes to stdout: exactly into a pipe or file, and with controls escaped on a terminal. */
export function print(text: string): void {
  writeOut(process.stdout.isTTY ? escapeText(text) : text);
}

/** Writes a line for the person at the keyboard to stderr, with controls escaped. */
export function note(text: string): void {
  process.stderr.write(`${escapeText(text)}\n`);
}
