import type { FieldDescription } from "@pilpack/core";
import { COLUMN_TYPE, type FieldForm, formOf, type TextMeaning } from "@pilpack/core/forms";
import * as arrow from "@uwdata/flechette";
import { type DataType, type Field, Type } from "@uwdata/flechette";
import { shapeOf, typeOf } from "./in/shapes.js";
import { typeOfText } from "./type-text.js";
import {
  type ColumnFormat,
  extended,
  fieldOf,
  markOf,
  isUtf8,
  JSON_TEXT,
  UUID,
  withChildren,
} from "./types.js";

// The type that a field's column gets.

const { SECOND, MILLISECOND, MICROSECOND, NANOSECOND } = arrow.TimeUnit;
const UNITS = { 3: MILLISECOND, 6: MICROSECOND, 9: NANOSECOND };

type Described = Omit<FieldDescription, "name">;

/** The type that its column had, if it remembers one, or else the usual one for its form. */
export function typeOfField(field: Described, format: ColumnFormat): Field {
  const had = rememberedBy(field);
  if (had && holds(field, had)) return writtenIn(format, had);
  const form = formOf(field);
  if (field.values && !form.means && format === "arrow")
    return arrow.field("", arrow.dictionary(arrow.utf8(), arrow.int32()));
  const single = singleTypeOf(form, format);
  return form.isArray ? arrow.field("", arrow.list({ ...single, name: "item" })) : single;
}

/** The type in a field's annotation. One that is not understood is ignored, as any annotation is. */
export function rememberedBy({ annotations }: Described): Field | undefined {
  const text = annotations[COLUMN_TYPE];
  const field = typeof text === "string" ? typeOfText(text) : undefined;
  return field && plainer(field);
}

/** Whether a field's values can be those of a column. */
export function holds({ type }: Described, column: Field): boolean {
  const shape = shapeOf(column);
  return type === typeOf(shape) || (type === "CBOR" && shape.kind !== "plain");
}

/** Spark refuses a Parquet file that has UUIDs or nanoseconds, so there those are text and integers. */
function singleTypeOf(form: FieldForm, format: ColumnFormat): Field {
  switch (form.kind) {
    case "boolean":
      return fieldOf(arrow.bool());
    case "integer":
      return fieldOf(arrow.int(form.bits, form.isSigned));
    case "float":
      return fieldOf(form.bits === 32 ? arrow.float32() : arrow.float64());
    case "time":
      if (form.digits === 9 && format === "parquet") return fieldOf(arrow.int64());
      return fieldOf(arrow.timestamp(UNITS[form.digits], "UTC"));
    case "uuid":
      return format === "parquet"
        ? fieldOf(arrow.utf8())
        : extended(fieldOf(arrow.fixedSizeBinary(16)), UUID);
    case "text":
      return fieldOf(form.means ? typeOfMeaning(form.means) : arrow.utf8());
    case "bytes":
      return fieldOf(arrow.binary());
    case "cbor":
      return extended(fieldOf(arrow.utf8()), JSON_TEXT);
  }
}

/** Microseconds are the unit that every engine has. */
function typeOfMeaning({ kind, places, precision = 0 }: TextMeaning): DataType {
  const unit = places > 6 ? NANOSECOND : MICROSECOND;
  switch (kind) {
    case "date":
      return arrow.dateDay();
    case "time":
      return arrow.time(unit);
    case "local_datetime":
      return arrow.timestamp(unit);
    case "offset_datetime":
      return arrow.timestamp(unit, "UTC");
    case "duration":
      return arrow.duration(unit);
    case "interval":
      return arrow.interval();
    case "decimal":
      return arrow.decimal(precision, places, precision > 38 ? 256 : 128);
  }
}

/** A type as a format has it. Parquet counts no time in seconds, and has one kind of date and of interval. */
export function writtenIn(format: ColumnFormat, field: Field): Field {
  if (format === "arrow") return field;
  const { type } = field;
  if (type.typeId === Type.Date) return { ...field, type: arrow.dateDay() };
  if (type.typeId === Type.Interval) return { ...field, type: arrow.interval() };
  if (type.typeId === Type.Time && type.unit === SECOND)
    return { ...field, type: arrow.time(MILLISECOND) };
  if (type.typeId === Type.Timestamp && type.unit === SECOND)
    return { ...field, type: arrow.timestamp(MILLISECOND, type.timezone) };
  return withChildren(field, (child) => writtenIn(format, child));
}

/** A type without the encodings that are only read: runs, views of lists, kinds of bytes, and dictionaries of anything but text. */
export function plainer(field: Field): Field {
  const { type } = field;
  if (type.typeId === Type.Binary && markOf(field)) return { ...field, metadata: new Map() };
  if (type.typeId === Type.RunEndEncoded)
    return plainer({ ...type.children[1], name: field.name, nullable: field.nullable });
  if (type.typeId === Type.Dictionary && !isUtf8(type.dictionary))
    return plainer({ ...field, type: type.dictionary });
  if (type.typeId === Type.ListView || type.typeId === Type.LargeListView) {
    const listOf = type.typeId === Type.ListView ? arrow.list : arrow.largeList;
    return plainer({ ...field, type: listOf(type.children[0]) });
  }
  return withChildren(field, plainer);
}
