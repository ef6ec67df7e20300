import type { ErrorKind } from "@pilpack/core";
import type { Section } from "@pilpack/core/explain";
import type { ByteCounts, Identity } from "@pilpack/pac/explain";

// What the page and the codec's worker say to each other.

/** The bytes in one page of hex. */
export const PAGE_BYTES = 512;
/** The records in one page of the table. */
export const PAGE_RECORDS = 32;
/** The table shows this many fields. The structure has them all. */
export const MOST_COLUMNS = 40;

/** What was typed or pasted, or a file. */
export type Input =
  | { readonly text: string; readonly file?: undefined }
  | { readonly file: File; readonly text?: undefined };

/** A Definition as JSON text, or as the exact CBOR that decides its digest. */
export type DefinitionSource =
  | { readonly json: string; readonly cbor?: undefined }
  | { readonly cbor: Uint8Array; readonly json?: undefined };

/** A mistake in some text, and the characters that it concerns. */
export interface Mistake {
  readonly message: string;
  readonly from: number;
  readonly to: number;
}

/** A field, as it is listed. */
export interface FieldSummary {
  readonly name: string;
  readonly type: string;
  /** The size of its dictionary, or 0. */
  readonly entries: number;
}

/** A valid Definition. */
export interface DefinitionSummary {
  readonly name: string;
  readonly version: string;
  readonly digest: string;
  readonly cbor: Uint8Array<ArrayBuffer>;
  readonly fields: readonly FieldSummary[];
}

/** What a source turned out to be. With neither a summary nor mistakes, it was blank. */
export interface DefinitionReport {
  /** The text to edit. */
  readonly json: string;
  readonly summary?: DefinitionSummary;
  readonly mistakes: readonly Mistake[];
}

/** How a field is held, with a dictionary's two ways and the common frame told apart. */
export type Form = "absent" | "null" | "direct" | "offset" | "id" | "literal" | "inherited";

/** A part of the input, as the structure shows it. */
export interface Node {
  /** The path to it, such as `record 3/0/2`. */
  readonly id: string;
  readonly section: Section;
  readonly label: string;
  readonly meaning: string;
  /** Whether its bytes break a rule. */
  readonly isFaulty: boolean;
  readonly start: number;
  readonly end: number;
  readonly record: number | undefined;
  readonly field: string | undefined;
  readonly form: Form | undefined;
  /** For part of a mask: where its bits start in the byte, and what they are. */
  readonly bits: { readonly offset: number; readonly digits: string } | undefined;
  readonly children: readonly Node[];
}

/** Bytes that are painted alike. */
export type Run = Pick<Node, "start" | "end" | "section" | "record" | "form">;

/** `PAGE_BYTES` of the input, and what they are. */
export interface HexPage {
  readonly bytes: Uint8Array;
  readonly runs: readonly Run[];
}

/** One field of one record in the table. */
export interface Cell {
  readonly form: Form;
  readonly text: string;
  readonly inherited: boolean;
}

/** Why the reading stopped. */
export interface Fault {
  readonly kind: ErrorKind;
  readonly code: string;
  readonly detail: string;
  /** The rule that was broken, in a sentence. */
  readonly rule: string;
  readonly offset: number | undefined;
  readonly record: number | undefined;
  readonly field: string | undefined;
}

/** What bytes may be read as. `frame` and `pac` are exactly one, and a PAC may be compressed. */
export type ReadAs = "detect" | "frames" | "frame" | "pacs" | "pac" | "definition";

/** How to read some bytes. */
export interface Reading {
  readonly readAs?: ReadAs | undefined;
  /** Which of several PACs. By default the first with a fault, or else the first. */
  readonly pac?: number | undefined;
  /** Whether to show a compressed PAC's wrapper, and not what it holds. */
  readonly wrapper?: boolean | undefined;
  /** The required extensions to read past. */
  readonly supported?: readonly number[] | undefined;
  readonly limits?: Limits | undefined;
}

/** Limits other than the library's defaults. */
export interface Limits {
  readonly maxFrameBytes?: number | undefined;
  readonly maxDefinitionBytes?: number | undefined;
  readonly maxPacBytes?: number | undefined;
  readonly maxValues?: number | undefined;
}

/** What some bytes are. The bytes themselves and their records are fetched in pages. */
export interface Report {
  readonly kind: Identity;
  /** The length of the bytes that are shown. */
  readonly length: number;
  /** The parts that are not records. */
  readonly head: readonly Node[];
  /** The sound records, and those with the broken one that may follow them. */
  readonly records: { readonly sound: number; readonly shown: number };
  readonly fault?: Fault | undefined;
  /** The Definition that read the records. */
  readonly definition?: Omit<DefinitionSummary, "cbor"> | undefined;
  readonly header?:
    | { readonly digest: string; readonly count: number; readonly required: readonly number[] }
    | undefined;
  readonly shares?: ByteCounts | undefined;
  /** Set where a wrapper was inflated: its length, and that of its PAC. */
  readonly compression?: { readonly stored: number; readonly inflated: number } | undefined;
  /** Set for one of several PACs. */
  readonly place?: { readonly index: number; readonly count: number } | undefined;
}

/** A report, and the number by which its pages are asked for. */
export interface Inspected {
  readonly id: number;
  readonly report: Report;
}

/** How records are laid out as bytes. */
export type Container = "frames" | "pac" | "compressed";

/** The size of the same records in one format. */
export interface Size {
  readonly format: "Frames" | "PAC" | "JSON" | "CBOR";
  readonly plain: number;
  readonly gzipped: number;
}
