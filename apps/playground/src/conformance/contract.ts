import type { Area, Case, Result } from "@pilpack/conformance";
import type { Opening } from "../bytes/session.svelte.js";
import type { PackSource } from "../packs/contract.js";
import type { CaseResult } from "../shell/case-result.js";

// What the page and the suite's worker say to each other.

/** What each area is called. */
export const AREA_NAMES: Record<Area, string> = {
  definitions: "Definitions",
  frames: "Frames",
  streams: "Streams",
  patches: "Patches",
  pac: "PAC",
  compression: "Compression",
  psi: "Packs",
};

/** A case, as it is listed. */
export interface Entry extends Pick<
  Case,
  "id" | "area" | "description" | "section" | "basis" | "fromReference"
> {
  /** How it must be refused, if it must. */
  readonly refusal: string | undefined;
  /** The codes of the rules that it is about. */
  readonly codes: readonly string[];
  /** The ids of its checks, as the runner prints them. */
  readonly checks: readonly string[];
}

/** How a case went: as the worst of its checks did. */
export interface Outcome {
  readonly status: Exclude<Result["status"], "advisory">;
  /** What went wrong in each check that failed. */
  readonly failures: readonly string[];
}

/** Named pieces of a case's input and of what it expects. */
export type Facts = readonly (readonly [name: string, text: string])[];

/** Where a case opens. */
export type Destination =
  | { readonly bytes: Opening }
  | { readonly pack: PackSource; readonly caseResult: CaseResult | undefined };
