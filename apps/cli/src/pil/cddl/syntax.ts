import { DataError } from "../../terminal/exit.js";
import type { Item, Scalar } from "./item.js";

/** The profile itself is wrong, or uses a construct that is not supported. */
export class CddlError extends DataError {
  constructor(detail: string, line?: number) {
    super(line === undefined ? detail : `line ${line}: ${detail}`);
  }
}

/** A type without its place in the source. CDDL spells a group and a bracketed type alike. */
export type Shape =
  | { kind: "literal"; value: Scalar }
  | { kind: "name"; name: string }
  | { kind: "choice"; options: Type[] }
  | { kind: "range"; low: Type; high: Type; includesHigh: boolean }
  | { kind: "size" | "regexp"; target: Type; controller: Type }
  | { kind: "map" | "array" | "group"; group: Group }
  | { kind: "primitive"; accepts: (item: Item) => boolean };

/** A type, with its source text and line for messages. */
export type Type = Shape & { source: string; line: number };

/** One member of a group, with how often it may occur. */
export interface Entry {
  min: number;
  max: number;
  /** With a cut, a pair whose key matches may not be left for a later entry. */
  key?: { type: Type; cut: boolean };
  value: Type;
}

/** Alternative sequences of entries. */
export type Group = Entry[][];

/** A profile's rules by name. The first is its root. */
export type Rules = Map<string, Type>;
