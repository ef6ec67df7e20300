import { type Definition, definitionFromCbor } from "@pilpack/core";
import { jsonColumns } from "@pilpack/core/json";
import { flatTwin } from "@pilpack/core/nesting";
import { DYNAMIC, FORMS } from "@pilpack/core/forms";

/** What Arrow and Parquet let a writer attach to a file or to a batch. */
export type Metadata = ReadonlyMap<string, string>;

/** The Definition's exact bytes, in base64. */
const DEFINITION_KEY = "pilpack.definition";
/** The columns whose nulls were all ABSENT, as a JSON array of names. */
const ABSENT_KEY = "pilpack.absent";

export function definitionEntry({ bytes }: Pick<Definition, "bytes">): [string, string] {
  return [DEFINITION_KEY, JSON.parse(FORMS.BYTES.json.write(bytes as never)) as string];
}

export function definitionIn(metadata: Metadata | null | undefined): Definition | undefined {
  const text = metadata?.get(DEFINITION_KEY);
  return text === undefined ? undefined : definitionFromCbor(fromBase64(text));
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

/** The name of each field's column: its JSON key, unless `@fields` itself needs that. */
export function columnNames(definition: Definition): Map<string, string> {
  const columns = jsonColumns(flatTwin(definition));
  const hasDynamic = columns.some(({ field }) => field === DYNAMIC);
  return new Map(
    columns.map(({ key, field }) => [field, hasDynamic && key === DYNAMIC ? field : key]),
  );
}
