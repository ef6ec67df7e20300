import type { Place } from "../inspector/outline.js";
import type { Work } from "./work.js";

/** A setting from a link, if it is a whole number from 0 up. */
export function countIn(value: unknown): number | undefined {
  return Number.isSafeInteger(value) && (value as number) >= 0 ? (value as number) : undefined;
}

/** A setting from a link, if it is one of these options. */
export function optionIn<Option extends string>(
  options: Record<Option, string>,
  value: unknown,
): Option | undefined {
  return typeof value === "string" && Object.hasOwn(options, value) ? (value as Option) : undefined;
}

/** Where some settings say that the user was, if they do. */
export function placeIn({
  id,
  field,
  offset,
  record,
  filter,
  firstRow,
}: Work["settings"]): Place | undefined {
  const text = (value: unknown): string | undefined =>
    typeof value === "string" ? value : undefined;
  const place = {
    id: text(id),
    field: text(field),
    offset: countIn(offset),
    record: countIn(record),
    filter: text(filter),
    firstRow: countIn(firstRow),
  };
  return Object.values(place).some((value) => value !== undefined) ? place : undefined;
}
