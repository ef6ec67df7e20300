import type { Area, Edit, Extension, JsonObject, Limits, RefusalKind } from "../protocol.js";

/** How an input must be refused. */
export interface Refusal {
  /** Any one of these is right. */
  readonly kinds: readonly RefusalKind[];
  /** The code that pilpack gives. No other implementation is held to it. */
  readonly code?: string;
}

/** The text of a file, its bytes, a link, or with `null` an empty folder. */
export type PackEntry =
  | string
  | null
  | { readonly hex: string }
  | { readonly link: string }
  | { readonly hardLink: string };

/** A .psi pack, described so that git, npm and a case-blind disk cannot change it. */
export interface Pack {
  /** The name of its folder. */
  readonly name: string;
  /** By path. One that starts with `../` lies beside the pack. */
  readonly files: Readonly<Record<string, PackEntry>>;
}

/** What is asked of a pack. */
export type PackAction =
  | { readonly action: "validate" | "boot" | "messages" }
  | { readonly action: "read"; readonly section: string }
  | { readonly action: "search"; readonly query: string }
  | { readonly action: "read-zip"; readonly zip: string; readonly section: string }
  | { readonly action: "verify"; readonly copy: string }
  | { readonly action: "copy"; readonly destination: string }
  | {
      readonly action: "share";
      readonly destination: string;
      readonly withMessages?: boolean;
      readonly withCustody?: boolean;
    }
  | Edit;

/** What must be on disk afterwards. A file that is not named here must be as it was. */
export interface Aftermath {
  /** Files that must have exactly this content. */
  readonly files?: Pack["files"];
  readonly absent?: readonly string[];
  /** Text that a file must start with, and text that must follow somewhere after that. */
  readonly appended?: Readonly<Record<string, readonly [start: string, added: string]>>;
  /** Text that a file must not hold. */
  readonly omits?: Readonly<Record<string, string>>;
  /** Values that the manifest must hold. `sealed` and the inventory may be in any order. */
  readonly manifest?: JsonObject;
  /** Stretches of the manifest that must survive byte for byte. */
  readonly keeps?: readonly string[];
}

/**
 * One fixture, with its shorthand expanded and its hex unspaced. `fixtures/schema.json` says which
 * keys go together in each area.
 */
export interface Case {
  /** Stable, as `area/topic/name`. */
  readonly id: string;
  readonly area: Area;
  readonly description: string;
  /** The specification and its section, as `PIL 3` or `psi 4`. */
  readonly section: string;
  /** Whether the specification requires this result, or is silent and leaves it to a ruling. */
  readonly basis: "specification" | "ruling";
  /** The rulings that its bytes use, where its description is about something else. */
  readonly restsOn?: readonly string[];
  /** Set where the input is valid, but so large that the refusal `limit` passes too. */
  readonly mayBeOverLimit?: true;
  /** Whether the Rust reference decided it. */
  readonly fromReference: boolean;
  readonly refusal?: Refusal;
  readonly limits?: Limits;

  /** The hex of the CBOR Definition under which `bytes` are read. */
  readonly definition?: string;
  /** The hex of a Definition, frame, stream, patch, PAC or wrapper, by area. */
  readonly bytes?: string;
  /** False where `bytes` are valid but need not be what a writer makes. */
  readonly canonical?: false;

  /** A Definition as JSON text. */
  readonly json?: string;
  readonly layout?: JsonObject;
  readonly digest?: string;

  readonly record?: JsonObject;
  /** Beside a refusal in a stream, the records that come before the fault. */
  readonly records?: readonly JsonObject[];
  /** The size of the pieces in which a stream arrives. */
  readonly chunkBytes?: number;

  readonly before?: JsonObject;
  readonly after?: JsonObject;
  readonly keep?: readonly string[];

  /** The extension types that the host supports, besides the source. */
  readonly supported?: readonly number[];
  readonly source?: string;
  readonly extensions?: readonly Extension[];
  /** Each member of a PAC standing alone, with its inherited fields restored. */
  readonly frames?: readonly string[];
  /** The PAC inside a wrapper. */
  readonly pac?: string;
  /** Set where a writer has no excuse to leave the PAC plain. */
  readonly compressible?: true;

  readonly pack?: Pack;
  readonly request?: PackAction;
  /** What the answer about a pack must hold. */
  readonly answer?: JsonObject;
  /** The codes of pilpack's findings. No other implementation is held to them. */
  readonly findings?: readonly string[];
  /** Sealed text and names, which must be in no answer and in no open file that lacked them. */
  readonly secrets?: readonly string[];
  readonly aftermath?: Aftermath;
}
