import { type Definition, definitionFromCbor } from "@pilpack/core";
import { FORMS } from "@pilpack/core/forms";

/** What Arrow and Parquet let a writer attach to a file or to a batch. */
export type Metadata = ReadonlyMap<string, string>;

/** The Definition's exact bytes, in base64. */
const DEFINITION_KEY = "pilpack.definition";
/** The columns and members whose nulls were all ABSENT, as a JSON array of names. */
const ABSENT_KEY = "pilpack.absent";

export function definitionEntry({ bytes }: Pick<Definition, "bytes">): [string, string] {
  return [DEFINITION_KEY, toBase64(bytes)];
}

export function carriesDefinition(metadata: Metadata | null | undefined): boolean {
  return metadata?.has(DEFINITION_KEY) === true;
}

export function definitionIn(metadata: Metadata | null | undefined): Definition | undefined {
  const text = metadata?.get(DEFINITION_KEY);
  return text === undefined ? undefined : definitionFromCbor(fromBase64(text));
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
