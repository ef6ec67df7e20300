import type { Definition } from "@pilpack/core";
import { DYNAMIC, FORMS } from "@pilpack/core/forms";
import { type JsonColumn, jsonColumns } from "@pilpack/core/json";
import { flatTwin } from "@pilpack/core/nesting";
import type { Field, Members } from "@pilpack/core/scan";
import { ConvertError, type Note } from "../../../errors.js";
import { ofOneDefinition, type Rows } from "../../../rows.js";
import { listed } from "../../../wording.js";
import { checkChosen } from "../../text/fields.js";
import { columnNames } from "../metadata.js";
import { ABSENT, NULL, SpanFinder, type Spans } from "./spans.js";
import { type ToJson, type Vector, vectorOf } from "./vectors.js";

/** Options of `writeArrow` and `writeParquet`. */
export interface ColumnWriteOptions {
  /** The keys to write, dynamic ones too, in their order. Other values are not read. Default: all. */
  fields?: readonly string[] | undefined;
  /** How many records to leave out at the start. Default: 0. */
  skip?: number | undefined;
  /** The most records to write. Default: all. */
  limit?: number | undefined;
  /** Told, at the end, of the fields that were both ABSENT and NULL. */
  onNote?: ((note: Note) => void) | undefined;
}

export const COLUMN_WRITE_RULES = {
  fields: "array",
  skip: { min: 0 },
  limit: { min: 0 },
  onNote: "function",
} as const;

/** A column to write. A dynamic attribute's has the field `@fields`. */
export interface OutColumn {
  readonly name: string;
  readonly field: Field;
}

/** A column's values in one PAC. */
export interface NullableVector extends Vector {
  /** A bit for each row, set where it has a value. */
  readonly validity: Uint8Array;
  readonly absentCount: number;
  readonly nullCount: number;
}

/** What turns the batches of one file into its bytes. */
export interface BatchWriter {
  write(batch: readonly NullableVector[]): Uint8Array | undefined;
  /** `absent` names the columns whose nulls were all ABSENT. */
  finish(absent: readonly string[]): Uint8Array;
}

/** Gives each PAC to a writer as one batch of columns, and passes on what it writes. */
export async function* writeBatches(
  selected: AsyncIterable<Rows>,
  options: ColumnWriteOptions,
  createWriter: (definition: Definition, columns: readonly OutColumn[]) => BatchWriter,
): AsyncGenerator<Uint8Array, void> {
  let file: { batcher: Batcher; writer: BatchWriter } | undefined;
  for await (const { pac, from, to } of ofOneDefinition(selected)) {
    const members = pac.members();
    if (!file) {
      const definition = pac.definition as Definition;
      const batcher = new Batcher(definition, members, options.fields?.map(String));
      file = { batcher, writer: createWriter(definition, batcher.columns) };
    }
    let batch: NullableVector[];
    try {
      batch = file.batcher.batchOf(members, from, to);
    } catch (error) {
      throw pac.place(error);
    }
    const bytes = to > from && file.writer.write(batch);
    if (bytes) yield bytes;
  }
  if (!file) throw new ConvertError("file", "there is no PAC to take the columns from");

  const { withAbsent, withNull } = file.batcher;
  yield file.writer.finish([...withAbsent].filter((name) => !withNull.has(name)));
  const mixed = [...withAbsent].filter((name) => withNull.has(name));
  if (mixed.length === 0) return;
  const message = `ABSENT and NULL both became null in ${listed(mixed)}.`;
  options.onNote?.({ code: "absent-and-null", message, choices: [] });
}

/** Makes the batches of one Definition, and remembers which columns lacked values. */
class Batcher {
  readonly columns: readonly (OutColumn & { json: JsonColumn["json"] })[];
  readonly withAbsent = new Set<string>();
  readonly withNull = new Set<string>();
  readonly #fields: readonly Field[];
  readonly #finder: SpanFinder;

  constructor(definition: Definition, members: Members, keys: readonly string[] | undefined) {
    const names = columnNames(definition);
    if (keys) checkChosen(definition, keys);
    this.columns = jsonColumns(flatTwin(definition), keys).map(({ key, field, json }) => ({
      name: field === DYNAMIC ? key : names.get(field)!,
      field: members.field(field),
      json,
    }));
    this.#fields = [...new Set(this.columns.map(({ field }) => field))];
    this.#finder = new SpanFinder(this.#fields);
  }

  batchOf(members: Members, from: number, to: number): NullableVector[] {
    const found = new Map(this.#finder.find(members).map((spans, c) => [this.#fields[c], spans]));
    return this.columns.map(({ name, field, json }) => {
      const all = found.get(field)!;
      const isDynamic = field.name === DYNAMIC;
      // Columns that share `@fields` each mark the rows that lack their key.
      const starts = isDynamic ? all.starts.slice(from, to) : all.starts.subarray(from, to);
      const spans = { view: all.view, starts, ends: all.ends.subarray(from, to) };
      const toJson: ToJson = (item, row) => {
        const text = isDynamic ? json({ [DYNAMIC]: item }) : FORMS.CBOR.json.write(item as never);
        if (text === undefined) starts[row] = ABSENT;
        return text;
      };
      const vector = { ...vectorOf(field, spans, toJson), ...validityOf(spans) };
      if (vector.absentCount > 0) this.withAbsent.add(name);
      if (vector.nullCount > vector.absentCount) this.withNull.add(name);
      return vector;
    });
  }
}

function validityOf({ starts }: Spans): Omit<NullableVector, keyof Vector> {
  const validity = new Uint8Array((starts.length + 7) >> 3).fill(0xff);
  let [nullCount, absentCount] = [0, 0];
  for (let row = 0; row < starts.length; row++) {
    if (starts[row]! > 0) continue;
    validity[row >> 3]! &= ~(1 << (row & 7));
    nullCount++;
    if (starts[row] !== NULL) absentCount++;
  }
  return { validity, nullCount, absentCount };
}
