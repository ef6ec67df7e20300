import avsc5 from "avsc/etc/browser/avsc-types.js";
import avsc6 from "avsc6/etc/browser/avsc-types.js";
import type { Schema, Type } from "avsc";
import {
  AS_JSON,
  columnsOf,
  mappingOf,
  scratchFor,
  type Column,
  type Conversion,
} from "./columns.js";
import { mapped } from "./mapped.js";
import { asBuffer, asPlain, copyOf, TARGET, type Codec, type Peer } from "./peer.js";

type Library = typeof avsc5;

/** A record this wide and this empty is quicker as a map. */
const SPARSE_FIELDS = 100;

const UNCHANGED: Conversion = { to: (value) => value, from: (value) => value };

/** avsc as released, on `Buffer`, and its next major version, on `Uint8Array`. */
export const AVSC: Peer[] = [setUp("avsc", avsc5, asBuffer), setUp("avsc 6", avsc6, asPlain)];

/** The Avro schema of a record. */
export function avroSchema(
  columns: Column[],
  bigint: (column: Column) => Schema = () => "long",
): Schema {
  if (columns.length > SPARSE_FIELDS) {
    return { type: "map", values: ["double", "string", "boolean"] };
  }
  const fields = columns.map((column) => {
    const scalar = column.isBigint ? bigint(column) : scalarType(column);
    const type = column.isArray ? { type: "array", items: scalar } : scalar;
    return column.hasNull || column.hasAbsent
      ? { name: column.key, type: ["null", type], ...(column.hasAbsent && { default: null }) }
      : { name: column.key, type };
  });
  return { type: "record", name: "Row", fields } as Schema;
}

function setUp(name: string, avsc: Library, view: typeof asPlain): Peer {
  const target = view(TARGET) as Buffer;
  const listOf = (items: Type): Type => avsc.Type.forSchema({ type: "array", items });

  return {
    name,
    needsCodegen: true,
    codecFor(dataset) {
      const columns = columnsOf(dataset);
      const typeOf = (chosen: Column[]): Type =>
        avsc.Type.forSchema(avroSchema(chosen, (column) => bigintType(avsc, view, column)));
      const one = typeOf(columns);
      const many = listOf(one);
      const codec: Codec = {
        encode: (record) => copyOf(TARGET, one.encode(record, target, 0)),
        encodeInto: (record) => one.encode(record, target, 0),
        decode: (bytes) => one.fromBuffer(bytes as Buffer) as unknown,
        encodeAll: (records) => copyOf(TARGET, many.encode(records, target, 0)),
        decodeAll: (bytes) => many.fromBuffer(bytes as Buffer) as unknown,
        view,
        project(field) {
          const part = typeOf(columns.filter((column) => column.name === field));
          const parts = listOf(part);
          const [fromOne, fromMany] = [part.createResolver(one), parts.createResolver(many)];
          return {
            decode: (bytes) => part.fromBuffer(bytes as Buffer, fromOne, true) as unknown,
            decodeAll: (bytes) => parts.fromBuffer(bytes as Buffer, fromMany) as unknown,
          };
        },
      };
      return columns.length > SPARSE_FIELDS ? codec : mapped(codec, mappingOf(columns, conversion));
    },
  };
}

/** Avro has null and no ABSENT, so a column with gaps needs the mapping even if nothing changes. */
function conversion({ type, hasAbsent }: Column): Conversion | undefined {
  if (type === "CBOR") return AS_JSON;
  if (type === "BYTES") return { ...UNCHANGED, to: asBuffer };
  return hasAbsent ? UNCHANGED : undefined;
}

function scalarType({ scalar, key, values }: Column): Schema {
  if (values) return { type: "enum", name: key, symbols: values };
  if (/^(F64|TIMESTAMP)/.test(scalar)) return "double";
  if (/^(U32|[IU]64)/.test(scalar)) return "long";
  if (/^[IU]\d/.test(scalar)) return "int";
  if (scalar === "BOOL") return "boolean";
  return scalar === "BYTES" ? "bytes" : "string";
}

function bigintType(avsc: Library, view: typeof asPlain, column: Column): Type {
  const scratch = scratchFor(column);
  const bytes = view(new Uint8Array(scratch.buffer));
  return avsc.types.LongType.__with({
    fromBuffer: (stored: Uint8Array) => (bytes.set(stored), scratch[0]),
    toBuffer: (value: bigint) => ((scratch[0] = value), bytes),
    fromJSON: BigInt,
    toJSON: Number,
    isValid: (value: unknown) => typeof value === "bigint",
    compare: (a: bigint, b: bigint) => Number(a - b),
  });
}
