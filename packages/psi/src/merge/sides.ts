import type { Limits } from "../limits.js";
import type { Manifest } from "../manifest/manifest.js";
import type { Message } from "../messages/message.js";
import type { Seals } from "../seal/seals.js";
import type { PackFiles } from "../writing/pack-files.js";
import type { Clashes } from "./clashes.js";

/** One side of a merge: its manifest, and its other files with their history. */
export interface Side {
  readonly manifest: Manifest;
  readonly files: PackFiles;
}

/** Ours, then theirs. */
export type Pair<T> = readonly [T, T];

/** The index of each. */
export const SIDES: Pair<0 | 1> = [0, 1];

/** Two sides that are to become one. */
export interface Meeting {
  readonly sides: Pair<Side>;
  /** Whether git or a sync tool has already put their histories together. */
  readonly hasOneHistory: boolean;
  /** What git's markers say that the files were before, in the style that tells. */
  readonly ancestors?: PackFiles;
}

/** What all the steps of one merge know, and what they find. */
export interface Merging {
  readonly limits: Limits;
  /** The seals of our pack. They include those of every other side. */
  readonly seals: Seals;
  readonly clashes: Clashes;
  /** The texts that the keeper says were forgotten, if asked, and whether each was found. */
  readonly named: Map<string, boolean> | undefined;
  /** The messages that went because they had been forgotten. */
  readonly dropped: Message[];
  /** The paths of the versions that this merge has made. */
  readonly made: Set<string>;
  /** How many open messages our side has gained. */
  gained: number;
}

/** Applies a function to each side. */
export function each<T, U>(pair: Pair<T>, change: (side: T, other: T) => U): Pair<U> {
  return [change(pair[0], pair[1]), change(pair[1], pair[0])];
}

/** Like `each`, one side after the other. */
export async function eachInTurn<T, U>(
  pair: Pair<T>,
  change: (side: T, other: T) => Promise<U>,
): Promise<Pair<U>> {
  return [await change(pair[0], pair[1]), await change(pair[1], pair[0])];
}
