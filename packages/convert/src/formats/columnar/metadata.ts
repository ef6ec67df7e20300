import { type Definition, definitionFromCbor } from "@pilpack/core";
import { FORMS } from "@pilpack/core/forms";
import { decompressFrame } from "./in/expansion.js";

/** What Arrow and Parquet let a writer attach to a file or to a batch. */
export type Metadata = ReadonlyMap<string, string>;

/** The Definition's exact bytes, in base64. */
const DEFINITION_KEY = "pilpack.definition";
/** The same in zstd, for one whose dictionaries would be a large part of a small file. */
const COMPRESSED_KEY = "pilpack.definition.zstd";
const [LONG_BYTES, MAX_BYTES] = [2 ** 11, 2 ** 24];
/** The columns and members whose nulls were all ABSENT, as a JSON array of names. */
const ABSENT_KEY = "pilpack.absent";

export function definitionEntry(
  { bytes }: Pick<Definition, "bytes">,
  compress?: (bytes: Uint8Array) => Uint8Array,
): [string, string] {
  const isLong = compress && bytes.length > LONG_BYTES;
  return isLong ? [COMPRESSED_KEY, toBase64(compress(bytes))] : [DEFINITION_KEY, toBase64(bytes)];
}

export function carriesDefinition(metadata: Metadata | null | undefined): boolean {
  return [DEFINITION_KEY, COMPRESSED_KEY].some((key) => metadata?.has(key));
}

export function definitionIn(metadata: Metadata | null | undefined): Definition | undefined {
  const [plain, compressed] = [metadata?.get(DEFINITION_KEY), metadata?.get(COMPRESSED_KEY)];
  if (plain !== undefined) return definitionFromCbor(fromBase64(plain));
  return compressed === undefined
    ? undefined
    : definitionFromCbor(decompressFrame(fromBase64(compressed), MAX_BYTES));
}

export function toBase64(bytes: Uint8Array): string {
  return JSON.parse(FORMS.BYTES.json.write(bytes as never)) as string;
}

export function fromBase64(text: string): Uint8Array {
  return FORMS.BYTES.json.read(text) as Uint8Array;
}

export function absentEntries(names: readonly string[]): [string, string][] {
  return names.length > 0 ? [[ABSENT_KEY, JSON.stringify(names)]] : [];
}

export function absentIn(metadata: Metadata | null | undefined): ReadonlySet<string> {
  return new Set(JSON.parse(metadata?.get(ABSENT_KEY) ?? "[]") as string[]);
}
