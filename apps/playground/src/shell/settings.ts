import type { Spot } from "../inspector/outline.js";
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

/** What a link says was selected, if anything was. */
export function spotIn({ id, field, offset, record }: Work["settings"]): Spot | undefined {
  const text = (value: unknown): string | undefined =>
    typeof value === "string" ? value : undefined;
  const spot = {
    id: text(id),
    field: text(field),
    offset: countIn(offset),
    record: countIn(record),
  };
  return Object.values(spot).some((value) => value !== undefined) ? spot : undefined;
}
