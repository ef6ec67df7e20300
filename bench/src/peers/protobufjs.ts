import protobuf from "protobufjs/light.js";
import { allOf, scalarOf, type Field, type Row } from "../data/dataset.js";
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
      // A value that is not sent can read as null or as ABSENT, but a list only as empty.
      const isBlurred = ({ type, hasNull, hasAbsent }: Field): boolean =>
        Number(hasNull) + Number(hasAbsent) + Number(type.startsWith("ARRAY")) > 1;
      if (allOf(fields).some(isBlurred)) return undefined;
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
  setUnsent(one, fields);
  return {
    decode: (bytes) => one.decode(bytes),
    decodeAll: (bytes) => (many.decode(bytes) as unknown as Row).rows,
  };
}

/** A field that was not sent reads from the prototype, so null and ABSENT cost the peer nothing. */
function setUnsent(type: protobuf.Type, fields: Field[]): void {
  const unsent = type.ctor.prototype as Row;
  for (const { name, hasNull, children } of fields) {
    unsent[name] = hasNull ? null : undefined;
    if (children) setUnsent(type.get(`Of_${name}`) as protobuf.Type, children);
  }
}

/** The types of a record and of a list of them; with `only`, of that one field. */
function typesOf(fields: Field[], rule: string, only?: string): [protobuf.Type, protobuf.Type] {
  const root = protobuf.Root.fromJSON({
    nested: {
      Row: messageOf(fields, rule, only),
      Rows: { edition: "proto2", fields: { rows: { id: 1, type: "Row", rule: "repeated" } } },
    },
  });
  return [root.lookupType("Row"), root.lookupType("Rows")];
}

function messageOf(fields: Field[], rule: string, only?: string): protobuf.IType {
  const entries = fields.map((field, at): [string, protobuf.IField] => {
    const plain = { id: at + 1, type: field.children ? `Of_${field.name}` : scalarType(field) };
    const repeated = { ...plain, rule: "repeated", options: { packed: true } };
    if (field.type.startsWith("ARRAY")) return [field.name, repeated];
    return [field.name, field.hasNull || field.hasAbsent ? plain : { ...plain, rule }];
  });
  const chosen = entries.filter(([name]) => only === undefined || name === only);
  const inner = fields.flatMap(({ name, children }) =>
    children ? [[`Of_${name}`, messageOf(children, rule)] as const] : [],
  );
  return {
    edition: "proto2",
    fields: Object.fromEntries(chosen),
    nested: Object.fromEntries(inner),
  };
}

function scalarType(field: Field): string {
  const scalar = scalarOf(field);
  if (/^(F64|[IU]64)/.test(scalar)) return "double";
  if (/^[IU]\d/.test(scalar)) return scalar.startsWith("U") ? "uint32" : "sint32";
  return scalar === "BOOL" ? "bool" : "string";
}
