import { DYNAMIC, formOf } from "@pilpack/core/forms";
import type { TreeNode } from "@pilpack/core/nesting";
import { type Field, timestamp, TimeUnit, Type } from "@uwdata/flechette";
import { rememberedBy, typeOfField, writtenIn } from "../field-types.js";
import { singleFieldOf } from "../nodes.js";
import { isSameType } from "../type-text.js";
import { childrenOf, isJson, isList, withChildren } from "../types.js";

// A file of ours carries its Definition. Other programs keep that as they edit the columns.

const FORMATS = ["arrow", "parquet"] as const;

/** Whether a column has a type that a part of a Definition is written as. */
export function describes(node: TreeNode, column: Field, isInList = false): boolean {
  if (node.kind === "leaf") {
    const field = singleFieldOf(node, isInList);
    const isPartOfCbor = field.type === "CBOR" && isJson(column);
    return isPartOfCbor || FORMATS.some((format) => isSameType(typeOfField(field, format), column));
  }
  if (isJson(column)) return true;
  const whole = node.kind === "list" && node.own && rememberedBy(node.own);
  if (whole) return FORMATS.some((format) => isSameType(writtenIn(format, whole), column));
  if (node.kind === "list" && !isList(column.type)) return false;
  const { type } = node.kind === "list" ? childrenOf(column.type)[0]! : column;
  return (
    type.typeId === Type.Struct &&
    type.children.every((member) => {
      const child = node.children.get(member.name);
      if (child) return describes(child, member, isInList || node.kind === "list");
      return node.rest !== undefined && member.name === DYNAMIC && isJson(member);
    })
  );
}

/** Parquet holds nanoseconds as plain integers, so only the carried Definition knows their unit. */
export function withTimeUnits(column: Field, node: TreeNode | undefined): Field {
  const { type } = column;
  if (!node) return column;
  if (isList(type)) return withChildren(column, (element) => withTimeUnits(element, node));
  if (node.kind !== "leaf")
    return withChildren(column, (member) => withTimeUnits(member, node.children.get(member.name)));
  const isTicks = type.typeId === Type.Int && type.bitWidth === 64 && type.signed;
  if (!isTicks || formOf(node.field).scalar !== "TIMESTAMP_NS") return column;
  return { ...column, type: timestamp(TimeUnit.NANOSECOND, "UTC") };
}
