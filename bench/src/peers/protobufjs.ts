import protobuf from "protobufjs/light.js";
import type { Row } from "../shapes/shape.js";
import {
  AS_JSON,
  columnsOf,
  mappingOf,
  scratchFor,
  type Column,
  type Conversion,
} from "./columns.js";
import { mapped } from "./mapped.js";
import { asBuffer, asPlain, copyOf, IN_NODE, owned, type Codec, type Peer } from "./peer.js";

/** protobufjs with one writer reused. Node has a second pair of reader and writer, on `Buffer`. */
export const PROTOBUFJS: Peer[] = [
  setUp("protobufjs", new protobuf.Writer(), asPlain),
  ...(IN_NODE ? [setUp("protobufjs, Buffer", new protobuf.BufferWriter(), asBuffer)] : []),
];

function setUp(name: string, writer: protobuf.Writer, view: typeof asPlain): Peer {
  const finish =
    writer instanceof protobuf.BufferWriter
      ? (done: protobuf.Writer) => new Uint8Array(done.finish(true))
      : (done: protobuf.Writer) => copyOf(done.buf, done.pos);
  return {
    name,
    needsCodegen: true,
    codecFor(dataset) {
      const columns = columnsOf(dataset);
      // Required fields are quicker to write and optional ones to read. The bytes are the same.
      const written = protobuf.Root.fromJSON(protobufSchema(columns, "required"));
      const [one, many] = [written.lookupType("Row"), written.lookupType("Rows")];
      const codec: Codec = {
        encode: (record) => finish(one.encode(record, writer.reset())),
        encodeInto: (record) => one.encode(record, writer.reset()),
        encodeAll: (rows) => finish(many.encode({ rows }, writer.reset())),
        ...readers(columns),
        view,
        project: (field) => readers(columns, field),
      };
      return mapped(codec, mappingOf(columns, conversion));
    },
  };
}

/** The schema of a record and of a list of them; with `only`, of that one field. */
export function protobufSchema(
  columns: Column[],
  rule: "required" | "optional",
  only?: string,
): protobuf.INamespace {
  const fields = columns.flatMap((column, at): [string, protobuf.IField][] => {
    if (only !== undefined && column.name !== only) return [];
    const field = { id: at + 1, type: scalarType(column) };
    if (column.isArray) {
      return [[column.key, { ...field, rule: "repeated", options: { packed: true } }]];
    }
    return [[column.key, column.hasNull || column.hasAbsent ? field : { ...field, rule }]];
  });
  const rows = { id: 1, type: "Row", rule: "repeated" };
  return {
    nested: {
      Row: { edition: "proto2", fields: Object.fromEntries(fields) },
      Rows: { edition: "proto2", fields: { rows } },
    },
  };
}

function readers(columns: Column[], only?: string): Pick<Codec, "decode" | "decodeAll"> {
  const root = protobuf.Root.fromJSON(protobufSchema(columns, "optional", only));
  const [one, many] = [root.lookupType("Row"), root.lookupType("Rows")];
  // A field that was not sent reads from the prototype, so null and ABSENT cost the peer nothing.
  const unsent = one.ctor.prototype as Row;
  for (const { key, hasNull } of columns) unsent[key] = hasNull ? null : undefined;
  return {
    decode: (bytes) => one.decode(bytes),
    decodeAll: (bytes) => (many.decode(bytes) as unknown as Row).rows,
  };
}

function scalarType({ scalar, values, isBigint }: Column): string {
  if (values) return "uint32";
  if (isBigint) return "fixed64";
  if (/^(F64|[IU]64|TIMESTAMP)/.test(scalar)) return "double";
  if (/^U\d/.test(scalar)) return "uint32";
  if (/^I\d/.test(scalar)) return "sint32";
  if (scalar === "BOOL") return "bool";
  return scalar === "BYTES" ? "bytes" : "string";
}

function conversion(column: Column): Conversion | undefined {
  const { type, values, isBigint } = column;
  if (values) {
    const ids = new Map(values.map((value, id) => [value, id]));
    return { to: (value: string) => ids.get(value), from: (id: number) => values[id] };
  }
  if (isBigint) return asLong(scratchFor(column));
  if (type === "BYTES") return { to: (bytes) => bytes, from: owned };
  return type === "CBOR" ? AS_JSON : undefined;
}

function asLong(scratch: BigInt64Array | BigUint64Array): Conversion {
  const halves = new Int32Array(scratch.buffer);
  return {
    to(value: bigint) {
      scratch[0] = value;
      return { low: halves[0], high: halves[1] };
    },
    from({ low, high }: protobuf.Long) {
      halves[0] = low;
      halves[1] = high;
      return scratch[0];
    },
  };
}
