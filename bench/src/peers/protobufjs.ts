import protobuf from "protobufjs/light.js";
import { scalarOf, type Field, type Row } from "../data/dataset.js";
import { copyOf, fitsSchemas, IN_NODE, type Codec, type Peer } from "./codec.js";

/** protobufjs with one writer reused. Node has a second reader and writer, on `Buffer`. */
export const PROTOBUFJS: Peer[] = [
  setUp(new protobuf.Writer()),
  ...(IN_NODE ? [setUp(new protobuf.BufferWriter())] : []),
];

function setUp(writer: protobuf.Writer): Peer {
  const onBuffer = writer instanceof protobuf.BufferWriter;
  const finish = onBuffer
    ? (done: protobuf.Writer) => new Uint8Array(done.finish(true))
    : (done: protobuf.Writer) => copyOf(done.buf, done.pos);
  return {
    name: onBuffer ? "protobufjs, on Buffer" : "protobufjs",
    needsCodegen: true,
    codecFor({ fields }) {
      if (!fields.every(fitsSchemas)) return undefined;
      // Required fields are quicker to write and optional ones to read. The bytes are the same.
      const [one, many] = typesOf(fields, "required");
      return {
        encode: (record) => finish(one.encode(record, writer.reset())),
        encodeInto: (record) => one.encode(record, writer.reset()),
        encodeAll: (rows) => finish(many.encode({ rows }, writer.reset())),
        ...readers(fields),
        asInput: (bytes) =>
          onBuffer ? bytes : new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length),
        only: (field) => readers(fields, field),
      };
    },
  };
}

function readers(fields: Field[], only?: string): Pick<Codec, "decode" | "decodeAll"> {
  const [one, many] = typesOf(fields, "optional", only);
  // A field that was not sent reads from the prototype, so null and ABSENT cost the peer nothing.
  const unsent = one.ctor.prototype as Row;
  for (const { name, hasNull } of fields) unsent[name] = hasNull ? null : undefined;
  return {
    decode: (bytes) => one.decode(bytes),
    decodeAll: (bytes) => (many.decode(bytes) as unknown as Row).rows,
  };
}

/** The types of a record and of a list of them; with `only`, of that one field. */
function typesOf(fields: Field[], rule: string, only?: string): [protobuf.Type, protobuf.Type] {
  const entries = fields.map((field, at): [string, protobuf.IField] => {
    const plain = { id: at + 1, type: scalarType(field) };
    const repeated = { ...plain, rule: "repeated", options: { packed: true } };
    if (field.type.startsWith("ARRAY")) return [field.name, repeated];
    return [field.name, field.hasNull || field.hasAbsent ? plain : { ...plain, rule }];
  });
  const chosen = entries.filter(([name]) => only === undefined || name === only);
  const root = protobuf.Root.fromJSON({
    nested: {
      Row: { edition: "proto2", fields: Object.fromEntries(chosen) },
      Rows: { edition: "proto2", fields: { rows: { id: 1, type: "Row", rule: "repeated" } } },
    },
  });
  return [root.lookupType("Row"), root.lookupType("Rows")];
}

function scalarType(field: Field): string {
  const scalar = scalarOf(field);
  if (/^(F64|[IU]64)/.test(scalar)) return "double";
  if (/^[IU]\d/.test(scalar)) return scalar.startsWith("U") ? "uint32" : "sint32";
  return scalar === "BOOL" ? "bool" : "string";
}
