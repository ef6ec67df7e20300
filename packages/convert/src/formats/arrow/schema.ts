import type { Definition, ScalarName } from "@pilpack/core";
import { FORMS, type Meaning } from "@pilpack/core/forms";
import * as arrow from "@uwdata/flechette";
import { definitionEntry } from "../columnar/metadata.js";
import type { OutColumn } from "../columnar/out/batches.js";
import { EXTENSION, type Schema } from "./flechette.js";

const { MILLISECOND, MICROSECOND, NANOSECOND } = arrow.TimeUnit;
const UNITS = { 3: MILLISECOND, 6: MICROSECOND, 9: NANOSECOND };

function typeOf(form: Meaning): [type: arrow.DataType, extension?: string] {
  switch (form.kind) {
    case "boolean":
      return [arrow.bool()];
    case "integer":
      return [arrow.int(form.bits, form.isSigned)];
    case "float":
      return [form.bits === 32 ? arrow.float32() : arrow.float64()];
    case "time":
      return [arrow.timestamp(UNITS[form.digits], "UTC")];
    case "uuid":
      return [arrow.fixedSizeBinary(16), "arrow.uuid"];
    case "text":
      return [arrow.utf8()];
    case "bytes":
      return [arrow.binary()];
    case "cbor":
      return [arrow.utf8(), "arrow.json"];
  }
}

/** The Arrow schema of some columns. A dictionary's ID is the number of its column. */
export function schemaOf(definition: Definition, columns: readonly OutColumn[]): Schema {
  const fields = columns.map(({ name, field: { values, isArray, scalar } }, id) => {
    if (values) return arrow.field(name, arrow.dictionary(arrow.utf8(), arrow.int32(), false, id));
    if (isArray) return arrow.field(name, arrow.list(scalarField("item", scalar)));
    return scalarField(name, scalar);
  });
  return { fields, metadata: new Map([definitionEntry(definition)]) };
}

function scalarField(name: string, scalar: ScalarName): arrow.Field {
  const [type, extension] = typeOf(FORMS[scalar]);
  if (!extension) return arrow.field(name, type);
  const metadata = new Map([
    [EXTENSION, extension],
    ["ARROW:extension:metadata", ""],
  ]);
  return arrow.field(name, type, true, metadata);
}
