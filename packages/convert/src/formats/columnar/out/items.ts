import { CborRef, PilError } from "@pilpack/core";
import { WIDTHS } from "@pilpack/core/evolve";
import { type FieldForm, FORMS } from "@pilpack/core/forms";
import { viewOf } from "@pilpack/core/scan";
import { Type } from "@uwdata/flechette";
import { CBOR_NULL } from "../../../fast/cbor.js";
import { quoted } from "../../../wording.js";
import { textOfType } from "../type-text.js";
import type { OutNode } from "./node.js";
import {
  ABSENT,
  allValues,
  ColumnRefusal,
  NO_BYTES,
  NULL,
  textVector,
  VALUE,
  type Vector,
} from "./vector.js";

// CBOR items as vectors of a column's type. They give the same layout as fields of that type do.

/** An item, or NULL, or ABSENT. */
type Item = CborRef | null | undefined;

/** The items of a CBOR field's vector. */
export function itemsIn({ states, values, offsets }: Vector): Item[] {
  return Array.from(states, (state, row) => {
    if (state !== VALUE) return state === NULL ? null : undefined;
    return new CborRef(values.subarray(offsets![row], offsets![row + 1]));
  });
}

/** It refuses an item that the node's type would change. A CBOR null that is a field's whole value is not NULL. */
export function vectorOfItems(node: OutNode, given: readonly Item[], isWithin = false): Vector {
  const { field, children, form } = node;
  const isJson = form?.kind === "cbor";
  const items =
    isJson && !isWithin ? given : given.map((item) => (item?.bytes[0] === CBOR_NULL ? null : item));
  const states = Uint8Array.from(items, (item) => (item ? VALUE : item === null ? NULL : ABSENT));
  if (isJson)
    return textVector(
      items.map((item) => (item ? jsonOf(item) : "")),
      states,
    );
  if (form) return singles(node, form, items, states);
  if (field.type.typeId === Type.Struct)
    return { states, values: NO_BYTES, children: members(node, items) };

  const isMap = field.type.typeId === Type.Map;
  const offsets = new Int32Array(items.length + 1);
  const inner: CborRef[] = [];
  items.forEach((item, row) => {
    if (item && item.kind !== (isMap ? "map" : "array")) throw cannotHoldItem(node, item);
    for (const each of item?.items() ?? []) inner.push(each);
    offsets[row + 1] = inner.length / (isMap ? 2 : 1);
  });
  const element = children[0]!;
  if (!isMap)
    return { states, values: NO_BYTES, offsets, children: [vectorOfItems(element, inner, true)] };
  const halves = element.children.map((half, h) =>
    vectorOfItems(
      half,
      inner.filter((_, at) => at % 2 === h),
      true,
    ),
  );
  const pairs = {
    states: allValues(inner.length / 2),
    values: NO_BYTES,
    children: halves,
  };
  return { states, values: NO_BYTES, offsets, children: [pairs] };
}

function jsonOf(item: CborRef): string {
  return FORMS.CBOR.json.write(item as never);
}

export function cannotHoldItem({ field, name }: OutNode, item: CborRef): ColumnRefusal {
  const type = textOfType({ ...field, nullable: true });
  return new ColumnRefusal(`a column of ${quoted(type)} cannot hold ${quoted(jsonOf(item))}`, name);
}

function members(node: OutNode, items: readonly Item[]): Vector[] {
  const names = node.children.map(({ field }) => field.name);
  const places = new Map(names.map((name, m) => [name, m] as const).reverse());
  const columns = names.map(() => new Array<Item>(items.length).fill(undefined));
  items.forEach((item, row) => {
    if (item && item.kind !== "map") throw cannotHoldItem(node, item);
    for (const [key, value] of item?.entries() ?? []) {
      const name = key.value() as string;
      let m = places.get(name) ?? -1;
      // A struct may have two members of one name.
      while (m >= 0 && columns[m]![row]) m = names.indexOf(name, m + 1);
      if (m >= 0) columns[m]![row] = value;
      else if (!node.isPartial) throw cannotHoldItem(node, item!);
    }
  });
  return node.children.map((child, m) => vectorOfItems(child, columns[m]!, true));
}

function singles(
  node: OutNode,
  form: FieldForm,
  items: readonly Item[],
  states: Uint8Array,
): Vector {
  const values = items.map((item) => {
    const value = item ? valueOf(form, item) : null;
    if (value === undefined) throw cannotHoldItem(node, item!);
    return value;
  });
  if (form.kind === "text")
    return textVector(
      values.map((text) => (text ?? "") as string),
      states,
    );
  if (form.kind === "bytes") return byteVector(values as (Uint8Array | null)[], states);
  const width = WIDTHS[form.scalar];
  const bytes = new Uint8Array(width * items.length);
  const view = viewOf(bytes);
  values.forEach((value, row) => {
    const at = row * width;
    if (value === null) return;
    if (form.kind === "uuid") {
      const hex = (value as string).replaceAll("-", "");
      for (let n = 0; n < 4; n++)
        view.setUint32(at + 4 * n, parseInt(hex.slice(8 * n, 8 * n + 8), 16));
    } else if (form.kind === "float")
      view[width === 4 ? "setFloat32" : "setFloat64"](at, value as number, true);
    else if (width === 8) view.setBigInt64(at, BigInt(value as number), true);
    else for (let n = 0; n < width; n++) bytes[at + n] = Number(value) >> (8 * n);
  });
  return { states, values: bytes, width };
}

/** An item as a field of this form would hold it. Undefined if that would be another value. */
function valueOf(form: FieldForm, item: CborRef): unknown {
  const value = item.value();
  const isText = typeof value === "string";
  switch (form.kind) {
    case "boolean":
      return typeof value === "boolean" ? value : undefined;
    case "integer": {
      const [least, most] = form.extremes as [bigint, bigint];
      const isInteger =
        typeof value === "bigint" || (Number.isInteger(value) && !Object.is(value, -0));
      return isInteger && (value as number) >= least && (value as number) <= most
        ? value
        : undefined;
    }
    case "float": {
      // A float that has no JSON is text once its field has widened to CBOR.
      const number = isText && /^(?:NaN|-?Infinity)$/.test(value) ? Number(value) : value;
      if (typeof number !== "number") return undefined;
      return form.bits === 64 || Object.is(Math.fround(number), number) ? number : undefined;
    }
    case "uuid":
      return isText && /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/.test(value) ? value : undefined;
    case "time":
      // Past the year 9999 a time is written as its ticks.
      if (isText) return /Z$|^-?\d{14,}$/.test(value) ? readText(form, value) : undefined;
      return item.kind === "integer" && Math.abs(Number(value)) >= 6e13
        ? readText(form, jsonOf(item))
        : undefined;
    case "bytes":
      return isText ? readText(form, value) : value instanceof Uint8Array ? value : undefined;
    case "text":
    case "cbor":
      return isText ? value : undefined;
  }
}

function readText({ json }: FieldForm, text: string): unknown {
  try {
    return json.read(text);
  } catch (error) {
    if (error instanceof PilError) return undefined;
    throw error;
  }
}

function byteVector(strings: readonly (Uint8Array | null)[], states: Uint8Array): Vector {
  const offsets = new Int32Array(strings.length + 1);
  strings.forEach((bytes, row) => (offsets[row + 1] = offsets[row]! + (bytes?.length ?? 0)));
  const values = new Uint8Array(offsets.at(-1)!);
  strings.forEach((bytes, row) => values.set(bytes ?? NO_BYTES, offsets[row]));
  return { states, values, offsets };
}
