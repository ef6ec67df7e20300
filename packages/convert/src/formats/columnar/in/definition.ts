import { define, type Definition, type FieldDescription, type TypeName } from "@pilpack/core";
import { DYNAMIC, fieldNameFor } from "@pilpack/core/forms";
import { columnNames } from "../metadata.js";
import { typeOf } from "./fitting.js";
import { type InColumn, plain, type Shape } from "./shapes.js";

/** A column that is to be read. */
export interface ChosenColumn {
  readonly name: string;
  readonly shape: Shape;
  readonly entries: InColumn["entries"];
}

/** The types that are written as another, in Parquet or in both formats. */
const WRITTEN_AS: Record<string, string> = { REF16: "U16", UUID: "STRING", TIMESTAMP_NS: "I64" };

/** Dictionaries stop here, far below the limit on a Definition. Later entries become literals. */
const MAX_DICTIONARY_TEXT = 2 ** 18;

/** A Definition's fields, by the names of the columns that fill them. */
export function fieldsByColumn(definition: Definition): Map<string, FieldDescription> {
  const names = columnNames(definition);
  const { fields } = definition;
  return new Map([
    ...fields.map((field) => [field.name, field] as const),
    ...fields.map((field) => [names.get(field.name)!, field] as const),
  ]);
}

/** Whether a carried Definition still describes the columns. Other programs keep it as they edit. */
export function stillDescribes(carried: Definition, columns: readonly ChosenColumn[]): boolean {
  const fields = fieldsByColumn(carried);
  return columns.every(({ name, shape }) =>
    fields.has(name)
      ? isWrittenAs(fields.get(name)!.type, shape)
      : fields.has(DYNAMIC) && shape.kind === "json",
  );
}

/** Parquet holds nanoseconds as plain integers, so only the carried Definition knows their unit. */
export function withTimeUnits(
  columns: readonly ChosenColumn[],
  carried: Definition,
): ChosenColumn[] {
  const fields = fieldsByColumn(carried);
  const time = plain("TIMESTAMP_NS");
  return columns.map((column) => {
    const type = fields.get(column.name)?.type;
    if (!type?.includes("TIMESTAMP_NS") || !isWrittenAs(type, column.shape)) return column;
    return { ...column, shape: type === "TIMESTAMP_NS" ? time : { kind: "list", element: time } };
  });
}

function isWrittenAs(type: TypeName, shape: Shape): boolean {
  const found = typeOf(shape);
  return found === type || found === type.replace(/\w+(?=>?$)/, (name) => WRITTEN_AS[name] ?? name);
}

/** A Definition for some columns. Those that a carried one still describes keep their types. */
export async function definitionOf(
  identity: string,
  columns: readonly ChosenColumn[],
  carried: Definition | undefined,
): Promise<Definition> {
  const old = carried && fieldsByColumn(carried);
  const taken = new Set(columns.map((column) => column.name));
  const room = { text: MAX_DICTIONARY_TEXT };
  const fields = [];
  for (const column of columns) {
    const field = old?.get(column.name);
    const isKept = field && isWrittenAs(field.type, column.shape);
    const type = isKept ? field.type : typeOf(column.shape);
    const entries = type === "STRING" && (isKept ? field.values : await column.entries());
    const values = entries ? entriesThatFit(entries, room) : [];
    const isDynamic = column.name === DYNAMIC && column.shape.kind === "json";
    const name = isDynamic ? DYNAMIC : fieldNameFor(column.name, taken);
    fields.push({
      name,
      ...(name !== column.name && { json_key: column.name }),
      type,
      ...(values.length > 0 && { values }),
    });
  }
  return define({ pil: 0, definition: identity, version: 0, fields });
}

function entriesThatFit(entries: readonly unknown[], room: { text: number }): string[] {
  const kept = new Set<string>();
  for (const entry of entries) {
    if (typeof entry !== "string") continue;
    if (room.text <= entry.length) break;
    room.text -= entry.length + 1;
    kept.add(entry);
  }
  return [...kept];
}
