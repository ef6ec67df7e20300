import { escapeLine } from "@pilpack/core/escape";
import { drained, note, print } from "../terminal/print.js";

/** The option of every command that a script may read. */
export interface JsonOption {
  readonly json?: boolean;
}

/** Prints one JSON document. */
export function printJson(value: unknown): void {
  print(`${JSON.stringify(value, null, 2)}\n`);
}

/** Prints lines of a listing. A name that holds a line break cannot pass for two of them. */
export function printLines(lines: readonly string[]): void {
  print(lines.map((line) => `${escapeLine(line)}\n`).join(""));
}

/** Like `printLines`, for one line on stderr. */
export function noteLine(line: string): void {
  note(escapeLine(line));
}

/** Prints part of a long output, and waits while a slow reader catches up. */
export async function printPart(text: string): Promise<void> {
  print(text);
  await drained();
}

/** Prints a section exactly, but does not leave a terminal's prompt in the middle of a line. */
export function printText(text: string): void {
  print(process.stdout.isTTY && /[^\n]/.test(text.slice(-1)) ? `${text}\n` : text);
}

/** A number with its noun: "1 error", "2,000 errors". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
