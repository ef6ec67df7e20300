import { isLitter } from "../container/names.js";
import type { Fault } from "../container/tree.js";
import { PsiError, quote } from "../errors.js";
import type { EntryKind } from "../storage/storage.js";

/** What a name leads to, as far as a reader may know. */
export type PlaceState = Exclude<EntryKind, "link"> | Fault | "sealed" | "missing" | "manifest";

/** A name in a pack. Of a sealed one, nothing else is told. */
export interface Place {
  /** The name as it was asked for or walked to. */
  readonly name: string;
  /** Where the storage has it. */
  readonly path: string;
  readonly state: PlaceState;
  readonly size: number;
  /** Changes whenever the content does. */
  readonly stamp?: string | undefined;
  /**
   * Why a walk found it sealed though no manifest seals it: it is named like a leftover of a sealed
   * file, has the bytes of one where links cannot be seen, is linked to one, or is an inner pack
   * whose seals cannot be told.
   */
  readonly withheldAs?: "leftover" | "copy" | "link" | "pack" | undefined;
}

const REFUSALS = {
  sealed: ["sealed", "is sealed"],
  missing: ["not-found", "is not in the pack"],
  "broken-link": ["not-found", "is a link that leads nowhere"],
  outside: ["outside", "leads out of the pack, and is not followed"],
  ambiguous: ["ambiguous", "matches several names that differ only in case or Unicode form"],
  manifest: ["invalid", "is a manifest, not a section"],
  folder: ["invalid", "is a folder"],
  file: ["invalid", "is a file"],
  other: ["not-text", "is not an ordinary file"],
} as const;

/** The error for a place that cannot be used as it is. */
export function refusal({ name, state }: Pick<Place, "name" | "state">): PsiError {
  const [code, reason] = REFUSALS[state];
  return new PsiError(code, `${quote(name)} ${reason}.`);
}

/** The error for a file that is not text. */
export function notText(name: string): PsiError {
  return new PsiError("not-text", `${quote(name)} is not UTF-8 text.`);
}

/** Whether a file found in a folder is left out when the folder is booted or shared. */
export function isIncidental(place: Place, folder: Place): boolean {
  const below = place.name.slice(folder.path.length).split("/");
  return below.some((name) => name.startsWith(".") || isLitter(name));
}
