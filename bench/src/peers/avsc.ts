import type { Schema, Type } from "avsc";
import avsc from "avsc/etc/browser/avsc-types.js";
import { allOf, scalarOf, type Field } from "../data/dataset.js";
import { asBuffer, copyOf, fitsSchemas, TARGET, type Peer } from "./codec.js";

const target = asBuffer(TARGET);

/** avsc, writing into one target. */
export const AVSC: Peer = {
  name: "avsc",
  needsCodegen: true,
  codecFor({ fields }) {
    // Avro has null and no ABSENT.
    if (!allOf(fields).every((field) => fitsSchemas(field) && !field.hasAbsent)) return undefined;
    const [one, many] = typesOf(fields);
    return {
      encode: (record) => copyOf(TARGET, one.encode(record, target, 0)),
      encodeInto: (record) => one.encode(record, target, 0),
      decode: (bytes) => one.fromBuffer(bytes as Buffer) as unknown,
      encodeAll: (records) => copyOf(TARGET, many.encode(records, target, 0)),
      decodeAll: (bytes) => many.fromBuffer(bytes as Buffer) as unknown,
      asInput: asBuffer,
      only(field) {
        const [part, parts] = typesOf(fields.filter(({ name }) => name === field));
        const [fromOne, fromMany] = [part.createResolver(one), parts.createResolver(many)];
        return {
          decode: (bytes) => part.fromBuffer(bytes as Buffer, fromOne, true) as unknown,
          decodeAll: (bytes) => parts.fromBuffer(bytes as Buffer, fromMany) as unknown,
        };
      },
    };
  },
};

/** The types of a record and of a list of them. */
function typesOf(chosen: Field[]): [Type, Type] {
  const items = avsc.Type.forSchema(recordOf(chosen, "Row"));
  return [items, avsc.Type.forSchema({ type: "array", items })];
}

/** Only a field with nulls pays for a union. */
function recordOf(chosen: Field[], name: string): Schema {
  const fields = chosen.map((field) => {
    const scalar = scalarType(field, `${name}_${field.name}`);
    const type = field.type.startsWith("ARRAY") ? { type: "array", items: scalar } : scalar;
    return { name: field.name, type: field.hasNull ? ["null", type] : type };
  });
  return { type: "record", name, fields } as Schema;
}

function scalarType(field: Field, name: string): Schema {
  const scalar = scalarOf(field);
  if (field.children) return recordOf(field.children, name);
  if (field.values) return { type: "enum", name, symbols: field.values };
  if (/^(F64|[IU]64)/.test(scalar)) return "double";
  if (/^[IU]\d/.test(scalar)) return scalar === "U32" ? "long" : "int";
  return scalar === "BOOL" ? "boolean" : "string";
}
