// `--against` copies this file beside another checkout's packages, so it imports only those.
import { define, type Definition, type FieldDocument } from "@pilpack/core";
import { pack, readColumns, unpack } from "@pilpack/pac";
import type { Dataset, Field, Row } from "../data/dataset.js";
import type { Codec } from "../peers/codec.js";

/** Our calls, each behind the one wrapper that a peer's call has too. */
export interface Ours extends Codec {
  /** PACs in place of consecutive frames. */
  pacs: Pick<Codec, "encodeAll" | "decodeAll">;
  viewOf: (field: string) => (frame: Uint8Array) => unknown;
  columnOf: (field: string) => (pac: Uint8Array) => ArrayLike<number>;
}

/** A Definition with the default options, but for 64-bit integers that the data has as numbers. */
export function definitionOf(dataset: Dataset): Definition<Row, Row> {
  const fields = dataset.fields.flatMap((field) => leavesOf(field, ""));
  const nested = dataset.fields.some(({ children }) => children);
  return define(
    {
      pil: 0,
      definition: "bench",
      version: 0,
      ...(nested && { nested }),
      fields: fields as FieldDocument[],
    },
    dataset.fields.some(({ isBigint }) => isBigint) ? {} : { int64: "number" },
  );
}

/** The fields that hold a key. A list that is not steady stays CBOR. */
function leavesOf(field: Field, parent: string): object[] {
  const { type, values, children, hasNull, hasEmpty } = field;
  const name = parent + field.name;
  if (!children) return [{ name, type, ...(values && { values }) }];
  const own = { name, type: "CBOR" };
  if (type === "OBJECT") {
    const leaves = children.flatMap((child) => leavesOf(child, `${name}.`));
    return hasNull || hasEmpty ? [own, ...leaves] : leaves;
  }
  return children.every(isSteady)
    ? children.flatMap((child) => columnsOf(child, `${name}[].`))
    : [own];
}

function isSteady({ type, hasNull, hasAbsent, children }: Field): boolean {
  return !hasNull && !hasAbsent && (type !== "OBJECT" || children!.every(isSteady));
}

function columnsOf({ name, type, children }: Field, parent: string): object[] {
  if (type === "OBJECT") return children!.flatMap((child) => columnsOf(child, `${parent}${name}.`));
  return [{ name: parent + name, type: `ARRAY<${type.startsWith("ARRAY") ? "CBOR" : type}>` }];
}

export function codecFor(dataset: Dataset, target: Uint8Array): Ours {
  const definition = definitionOf(dataset);
  return {
    encode: (record) => definition.encode(record),
    encodeInto: (record) => definition.encodeInto(record, target, 0),
    decode: (bytes) => definition.decode(bytes),
    encodeAll: (records) => definition.encodeAll(records),
    decodeAll: (bytes) => definition.decodeAll(bytes),
    pacs: {
      encodeAll: (records) => pack(definition, records),
      decodeAll: (bytes) => unpack(definition, bytes),
    },
    viewOf: (field) => (frame) => definition.view(frame).get(field),
    columnOf: (field) => (pac) =>
      readColumns(definition, pac, [field])[field]!.values as ArrayLike<number>,
  };
}
