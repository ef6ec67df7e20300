import { describe } from "../../errors/mismatch.js";
import { PilError } from "../../errors/pil-error.js";

/** Spaces in place of what is left out keep every offset true. */
export function blank(text: string, pattern: RegExp): string {
  return text.replace(pattern, (match) => match.replace(/[^\n]/g, " "));
}

const HINTS: Partial<Record<string, string>> = {
  "*": "; dump with -v, so that no line is left out",
  "…": "; bytes were left out here",
};

/** The refusal of the character at `offset`. */
export function unexpected(text: string, offset: number, expected: string, advice = ""): PilError {
  const found = String.fromCodePoint(text.codePointAt(offset)!);
  const hint = HINTS[found] ?? advice;
  return faultAt(text, offset, `Expected ${expected}, found ${describe(found)}${hint}`);
}

/** A refusal that names its line and column. */
export function faultAt(text: string, offset: number, detail: string): PilError {
  const lines = text.slice(0, offset).split("\n");
  const place = `Line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
  return new PilError("invalid", "pasted-bytes", `${place}: ${detail}`, { offset });
}
