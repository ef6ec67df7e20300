import { CborRef, define } from "@pilpack/core";
import { explain, type Part } from "@pilpack/core/explain";
import { type JsonValue, recordFromJson, recordToJson } from "@pilpack/core/json";

/** The library explains and converts CBOR only as a field's value, so this is that field. */
const holder = define(
  { pil: 0, definition: "holder", version: 0, fields: [{ name: "v", type: "CBOR" }] },
  { codegen: false },
);

/** An item in the JSON form. */
export function cborToJson(item: CborRef): string {
  return recordToJson(holder, { v: item }).slice('{"v":'.length, -1);
}

/** The item that a value in the JSON form stands for. */
export function cborFromJson(value: JsonValue): CborRef {
  return CborRef.of(recordFromJson(holder, { v: value }).v);
}

/** The parts of an item, placed from its first byte. */
export function explainCbor(item: CborRef): Part {
  const { parts } = explain(holder, holder.encode({ v: item }));
  const value = parts[0]!.children!.at(-1)!;
  const moved = ({ section, label, meaning, start, end, children = [] }: Part): Part => ({
    section,
    label,
    meaning,
    start: start - value.start,
    end: end - value.start,
    children: children.map(moved),
  });
  return moved(value);
}
