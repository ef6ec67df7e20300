import type { Choice, TextFormat } from "@pilpack/convert";
import type { ErrorCode, ErrorKind } from "@pilpack/core";
import type { PastedFormat, Section } from "@pilpack/core/explain";
import type { ByteCounts, Identity } from "@pilpack/pac/explain";

// What the page and the codec's worker say to each other.

/** The bytes in one page of hex. */
export const PAGE_BYTES = 512;
/** The records in one page of the table. */
export const PAGE_RECORDS = 32;
/** The table shows this many fields. The structure has them all. */
export const MOST_COLUMNS = 40;

/** What was typed or pasted, or a file. Text has a `name` if it came from a file. */
export type Input =
  | { readonly text: string; readonly name?: string | undefined; readonly file?: undefined }
  | { readonly file: File; readonly text?: undefined; readonly name?: undefined };

/**
 * What a file is, as in "it is a picture", and what takes it. With no `purpose`, nothing does.
 * An `import` is JSON that makes a pack, and can be read as records too.
 */
export interface FilePurpose {
  readonly purpose?:
    "bytes" | "records" | "pack" | "import" | "definition-json" | "definition-cbor" | undefined;
  readonly what: string;
}

/** A Definition as JSON text, or as the exact CBOR that decides its digest. */
export type DefinitionSource =
  | { readonly json: string; readonly cbor?: undefined }
  | { readonly cbor: Uint8Array; readonly json?: undefined };

/** A mistake in some text, and the characters that it concerns. */
export interface Mistake {
  readonly message: string;
  readonly from: number;
  readonly to: number;
  /** In pasted bytes: the characters at fault, among their neighbours. */
  readonly excerpt?: Excerpt;
  /** The ways past it, where a file of records can be read in several. */
  readonly choices?: readonly Choice[];
}

/** Some characters, and those on either side. */
export type Excerpt = readonly [before: string, marked: string, after: string];

/** What settles how a file of records is read. */
export type FileOptions = Choice["options"];

/** Records, and how to encode them. With no Definition, one is inferred. */
export interface RecordsSource {
  readonly input: Input;
  readonly definition: DefinitionSource | undefined;
  readonly options: FileOptions;
}

/** The formats in which records are saved for other programs. */
export type SaveFormat = TextFormat | "arrow" | "parquet";

/** How records are saved. `verbatim` puts no apostrophe before what a spreadsheet would run. */
export interface SaveOptions {
  readonly format: SaveFormat;
  readonly isGzipped: boolean;
  readonly verbatim: boolean | undefined;
  /** The conditions that a record must meet. */
  readonly where: readonly string[];
}

/** A file to save, and what was changed on the way into it. */
export interface Saved {
  readonly file: Blob;
  readonly notes: readonly string[];
}

/** A field, as it is listed. */
export interface FieldSummary {
  readonly name: string;
  readonly type: string;
  /** The size of its dictionary, or 0. */
  readonly entries: number;
}

/** A line in the tree of a Definition's fields: a field, or an object or a list that holds some. */
export interface FieldLine {
  readonly key: string;
  readonly depth: number;
  readonly holds?: "object" | "list";
  /** Its place among the fields. An object or a list has one only for values of another shape. */
  readonly index: number | undefined;
}

/** A valid Definition. */
export interface DefinitionSummary {
  readonly name: string;
  readonly version: string;
  readonly digest: string;
  readonly cbor: Uint8Array<ArrayBuffer>;
  readonly fields: readonly FieldSummary[];
  readonly tree: readonly FieldLine[];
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
  /** A string's whole text, where `meaning` has only its start. */
  readonly text: string | undefined;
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
  readonly code: ErrorCode;
  readonly detail: string;
  /** The rule that was broken, in a sentence. */
  readonly rule: string;
  /** In the bytes that are shown, which may be inflated, and in those that were given. */
  readonly offset: number | undefined;
  readonly fileOffset: number | undefined;
  /** Counted through the whole input. */
  readonly record: number | undefined;
  readonly field: string | undefined;
  /** Which PAC it is in, and where in that. */
  readonly pac?: {
    readonly index: number;
    readonly record: number | undefined;
    readonly inflatedOffset: number | undefined;
  };
  /** Set if that PAC fails its checksum too: where it starts in the file, and among the records. */
  readonly damagedPac?: Origin | undefined;
}

/** What bytes may be read as. `frame` and `pac` are exactly one, and a PAC may be compressed. */
export type ReadAs = "detect" | "frames" | "frame" | "pacs" | "pac" | "definition";

/** How to read some bytes. */
export interface Reading {
  readonly readAs?: ReadAs | undefined;
  /** How text spells its bytes. By default that is found from the text. */
  readonly format?: Exclude<PastedFormat, "hex"> | undefined;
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

/** Where one PAC of a file starts, among the bytes that are shown and among the records. */
export interface Origin {
  readonly start: number;
  readonly firstRecord: number;
}

/** What the PACs of a file say of themselves, up to the first fault. */
export interface PacsSummary {
  readonly count: number;
  readonly records: number;
  /** The Definitions that read them, and whether any came in the file. */
  readonly digests: readonly string[];
  readonly isCarried: boolean;
  /** The types of their required extensions. */
  readonly required: readonly number[];
  /** The first that names a Definition which is not known. */
  readonly wanted: { readonly digest: string; readonly pac: number } | undefined;
}

/** The records of a damaged file that can be trusted. */
export interface Rescue {
  readonly records: number;
  /** The stretches that are left out, and the bytes in them. */
  readonly gaps: number;
  readonly lostBytes: number;
  /** The Definitions of the records. */
  readonly digests: readonly string[];
  /** Set if a PAC is left out only for want of its Definition: a sentence that says which. */
  readonly lacking?: string | undefined;
}

/** What some bytes are. The bytes themselves and their records are fetched in pages. */
export interface Report {
  readonly kind: Identity;
  /** The length of the bytes that are shown. */
  readonly length: number;
  /** Each PAC, and any bytes that were not reached. Other input is one segment. */
  readonly segments: readonly (Origin & { readonly digest?: string | undefined })[];
  /** The parts of the first segment that are not records. */
  readonly head: readonly Node[];
  /** The sound records, and those with the broken one that may follow them. */
  readonly records: { readonly sound: number; readonly shown: number };
  readonly fault?: Fault | undefined;
  /** The Definition that read the first records. */
  readonly definition?: Omit<DefinitionSummary, "cbor"> | undefined;
  /** The fields of every Definition that read any. */
  readonly fields?: readonly FieldSummary[] | undefined;
  readonly pacs?: PacsSummary | undefined;
  readonly shares?: ByteCounts | undefined;
  /** Set where a wrapper was inflated: the length of the input, before and after. */
  readonly compression?: { readonly stored: number; readonly inflated: number } | undefined;
  /** Set where the whole file was gzipped. If that is broken, the bytes are those before the break. */
  readonly gzip?: { readonly stored: number; readonly isBroken: boolean } | undefined;
  readonly rescue?: Rescue | undefined;
  /** Whether all the records are sound, so that they can be saved. */
  readonly canSave: boolean;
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
