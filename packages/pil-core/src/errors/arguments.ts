import { mismatch } from "./mismatch.js";

/** Returns `value` if it is a whole number from `min` to `max`, and otherwise blames `name`. */
export function wholeNumber(name: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw mismatch(`${name} to be a whole number from ${min} to ${max}`, value, "argument");
}

/** Refuses an argument that is not an array or another iterable object. */
export function expectIterable<T>(items: Iterable<T>): Iterable<T> {
  const object = Object(items) as object;
  if (object === items && Symbol.iterator in object) return items;
  throw mismatch("an array or an iterable", items, "argument");
}

/**
 * What an option may be: of one type, one of some values, or a whole number in a range. A range
 * with no `max` takes Infinity too. "any" leaves the check to the option's user.
 */
export type OptionRule =
  | "boolean"
  | "string"
  | "function"
  | "object"
  | "array"
  | "any"
  | readonly unknown[]
  | { readonly min: number; readonly max?: number };

/** Refuses an option that is unknown or breaks its rule, and returns the options, or `{}`. */
export function checkOptions<Options extends object>(
  options: Options | undefined,
  rules: Readonly<Record<keyof NoInfer<Options>, OptionRule>>,
): Partial<Options> {
  const given: unknown = options ?? {};
  if (typeof given !== "object") throw mismatch("an object of options", given, "argument");
  for (const name in given) {
    if (!Object.hasOwn(rules, name)) {
      throw mismatch(`one of the options ${Object.keys(rules).join(", ")}`, name, "argument");
    }
    const value = (given as Record<string, unknown>)[name];
    if (value !== undefined) checkOption(name, value, rules[name as keyof Options]);
  }
  return given as Partial<Options>;
}

function checkOption(name: string, value: unknown, rule: OptionRule): void {
  if (typeof rule === "string") {
    if (rule === "any" || rule === (Array.isArray(value) ? "array" : typeof value)) return;
    throw mismatch(`${name} to be of type ${rule}`, value, "argument");
  } else if ("min" in rule) {
    const { min, max = Infinity } = rule;
    if (value !== max) wholeNumber(name, value as number, min, max);
  } else if (!rule.includes(value)) {
    throw mismatch(`${name} to be ${rule.join(" or ")}`, value, "argument");
  }
}
