import { once } from "node:events";
import { fstatSync, writeFileSync } from "node:fs";
import { escapeText } from "@pilpack/core/escape";

/**
 * Writes to stdout as it is. `process.stdout` ignores a short write to a file, which is how a full
 * disk first shows, so a file is written by a call that goes on until all is out or it fails.
 */
export function writeOut(chunk: string | Uint8Array): void {
  const stats = fstatSync(1);
  if (process.stdout.isTTY || stats.isFIFO() || stats.isSocket()) {
    process.stdout.write(chunk);
    return;
  }
  try {
    writeFileSync(1, chunk);
  } catch (error) {
    throw Object.assign(error as Error, { path: "stdout" });
  }
}

/** Waits while a slow reader of stdout catches up. */
export async function drained(): Promise<void> {
  if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
}

/** Writes to stdout: exactly into a pipe or file, and with controls escaped on a terminal. */
export function print(text: string): void {
  writeOut(process.stdout.isTTY ? escapeText(text) : text);
}

/** Writes a line for the person at the keyboard to stderr, with controls escaped. */
export function note(text: string): void {
  process.stderr.write(`${escapeText(text)}\n`);
}
