import type { PilError } from "../errors/pil-error.js";
import type { FieldState } from "../frame/states.js";

/** Which part of a frame or PAC some bytes belong to. */
export type Section =
  | "frame"
  | "mask"
  | "widths"
  | "direct"
  | "offsets"
  | "variable"
  | "header"
  | "extension"
  | "common"
  | "wrapper"
  | "gzip";

/** A run of bytes or bits, and what it means. Children lie inside their parent, in order. */
export interface Part {
  readonly section: Section;
  readonly label: string;
  readonly meaning: string;
  /** What it is, where its section does not say. Labels and meanings are for people, and may change. */
  readonly kind?: "common-frame" | "head" | "key" | "value";
  /** A string's whole text, of which `meaning` quotes only the start. */
  readonly text?: string;
  /** Whether its bytes break a rule, which `meaning` then states. */
  readonly isFaulty?: boolean;
  /** The bytes that it touches, from the start of the input. */
  readonly start: number;
  readonly end: number;
  /** For part of a mask: its bits, counted from the highest bit of the byte at `start`. */
  readonly bits?: { readonly offset: number; readonly count: number };
  readonly field?: string;
  readonly state?: FieldState;
  readonly record?: number;
  /** Whether the field takes its value from the PAC's common frame. */
  readonly inherited?: boolean;
  readonly children?: readonly Part[];
}

/** What was read, and the fault that stopped the reading if there was one. */
export interface Explanation {
  readonly parts: readonly Part[];
  readonly fault?: PilError;
}

/** A count with its noun, such as "1 byte" or "2 bytes". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}
