import { escapeText } from "./escape.js";

/** Writes to stdout: exactly into a pipe or file, and with controls escaped on a terminal. */
export function print(text: string): void {
  process.stdout.write(process.stdout.isTTY ? escapeText(text) : text);
}

/** Writes a line for the person at the keyboard to stderr, with controls escaped. */
export function note(text: string): void {
  process.stderr.write(`${escapeText(text)}\n`);
}
