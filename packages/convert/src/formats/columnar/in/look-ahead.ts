import { type Field, DateUnit, timestamp, TimeUnit, Type } from "@uwdata/flechette";
import { childrenOf, isInt96, isJson, isList, withChildren } from "../types.js";
import { type ColumnFile, Elements } from "./file.js";
import { shapeOf, typeOf } from "./shapes.js";

// Three types do not say which field holds their values: a list may have a null, which no ARRAY can
// hold; a date in milliseconds may have a time of day; and an INT96 may be past what nanoseconds reach.
// A fourth, JSON, may be spelt in a way that CBOR does not keep.

/** Spaces, a whole null, an escape, or a number with a last zero or an exponent. Some of that may be within a string. */
const MAY_BE_RESPELT =
  /^\s|\s$|[:,[{]\s|^null$|\\[u/]|(?:^|[:,[])-?\d+(?:\.\d*0|(?:\.\d+)?[eE][-+]?\d+)(?:$|[,\]}])/;

type Watch = (value: never) => void;

/** Whether a column's field depends on its values. */
export function needsLook(field: Field): boolean {
  return watcherOf(field, new Set(), new Set(), false) !== undefined;
}

/** Reads the columns that need it, and gives their types, at any depth, that have such a value. */
export async function irregularIn(
  file: ColumnFile,
  columns: readonly { index: number; field: Field }[],
): Promise<Set<Field>> {
  const [watched, found] = [new Set<Field>(), new Set<Field>()];
  const looked = columns.flatMap(({ index, field }) => {
    const watch = watcherOf(field, watched, found, false);
    return watch ? { index, watch } : [];
  });
  if (looked.length === 0) return found;
  const elements = new Elements();
  for await (const { length, readers } of file.lookAhead(
    looked.map(({ index }) => index),
    elements,
  )) {
    looked.forEach(({ watch }, c) => {
      for (let row = 0; row < length; row++, elements.count = 0) watch(readers[c]!(row) as never);
    });
    if (found.size === watched.size) break;
  }
  return found;
}

/** A type in which each irregular date or time is one that holds its values. */
export function regular(field: Field, irregular: ReadonlySet<Field>): Field {
  if (!irregular.has(field) || isList(field.type) || isJson(field))
    return withChildren(field, (child) => regular(child, irregular));
  const type = isInt96(field)
    ? timestamp(TimeUnit.MICROSECOND, "UTC")
    : timestamp(TimeUnit.MILLISECOND);
  return { ...field, type };
}

/** Whether a type has JSON that will come back spelt otherwise. */
export function hasRespeltJson(field: Field, irregular: ReadonlySet<Field>): boolean {
  if (isJson(field)) return irregular.has(field);
  return childrenOf(field.type).some((child) => hasRespeltJson(child, irregular));
}

function testOf(field: Field, isInList: boolean): ((value: never) => boolean) | undefined {
  const { type } = field;
  if (type.typeId === Type.Date && type.unit === DateUnit.MILLISECOND)
    return (text: string) => text.includes("T");
  if (type.typeId === Type.Timestamp && isInt96(field) && type.unit === TimeUnit.NANOSECOND)
    return (time: bigint) => BigInt.asIntN(64, time) !== time;
  if (isJson(field)) return (text: string) => MAY_BE_RESPELT.test(text);
  if (isInList || !isList(type) || !childrenOf(type)[0]!.nullable) return undefined;
  const shape = shapeOf(field);
  if (shape.kind !== "list" || typeOf(shape) === "CBOR") return undefined;
  const holdsJson = shape.element.kind === "json";
  return (list: unknown[]) => list.includes(null) || (holdsJson && list.includes("null"));
}

function watcherOf(
  field: Field,
  watched: Set<Field>,
  found: Set<Field>,
  isInList: boolean,
): Watch | undefined {
  const isStruct = field.type.typeId === Type.Struct;
  const test = testOf(field, isInList);
  const isRuns = field.type.typeId === Type.RunEndEncoded;
  const inner = childrenOf(field.type).map((child) =>
    watcherOf(child, watched, found, isInList || !(isStruct || isRuns)),
  );
  if (isRuns) return inner[1];
  if (test) watched.add(field);
  else if (!inner.some(Boolean)) return undefined;
  return (value: unknown[] | null) => {
    if (value === null) return;
    if (test?.(value as never)) found.add(field);
    if (isStruct) inner.forEach((watch, m) => watch?.(value[m] as never));
    else if (inner[0]) value.forEach(inner[0] as (element: unknown) => void);
  };
}
