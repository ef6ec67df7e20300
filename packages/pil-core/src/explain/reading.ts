import { describe } from "../errors/mismatch.js";
import { PilError } from "../errors/pil-error.js";
import type { Part } from "./part.js";

/** What a value's bytes say. */
export type Reading = Pick<Part, "meaning" | "text" | "isFaulty" | "children">;
export type Range = readonly [start: number, end: number];

/** The most parts that one value is broken into. The rest of it is shown as one. */
const MOST_PARTS = 256;

/** Makes the parts of one value, and counts them. */
export class ValueParts {
  readonly #owner: Pick<Part, "field">;
  #left = MOST_PARTS;

  constructor(field?: string) {
    this.#owner = field === undefined ? {} : { field };
  }

  get hasRoom(): boolean {
    return this.#left > 0;
  }

  make(label: string, [start, end]: Range, reading: Reading & Pick<Part, "kind">): Part {
    this.#left--;
    return { section: "variable", label, start, end, ...this.#owner, ...reading };
  }
}

/** What `read` gives, or the refusal that it throws. */
export function attempt<Result>(read: () => Result): Result | PilError {
  try {
    return read();
  } catch (error) {
    if (error instanceof PilError) return error;
    throw error;
  }
}

/** The reading of bytes that break a rule. */
export function faulty({ detail }: PilError): Reading {
  return { meaning: detail, isFaulty: true };
}

/** The reading of a plain value. */
export function readingOf(value: unknown, prefix = ""): Reading {
  const isNumeral = typeof value === "bigint";
  const shown = isNumeral ? String(value) : Object.is(value, -0) ? "-0" : describe(value);
  return { meaning: prefix + shown, ...(typeof value === "string" && { text: value }) };
}
