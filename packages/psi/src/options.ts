import { PsiError, quote } from "./errors.js";

// Types do not reach a caller in JavaScript, and a misspelt `seal` would leave a text open.

const KINDS = {
  boolean: "true or false",
  string: "a string",
  number: "a number from 0 up",
  object: "an object",
  function: "a function",
  names: "a list of names",
};

/** What an option may hold. */
export type OptionKind = keyof typeof KINDS;

/** Refuses an option that is unknown or of the wrong kind. One that is undefined counts as absent. */
export function checkOptions<Options extends object>(
  options: Options,
  kinds: Record<keyof Options, OptionKind>,
): void {
  if (kindOf(options) !== "object") throw new PsiError("invalid", "The options are not an object.");
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(kinds, name)) {
      const known = Object.keys(kinds).join(", ");
      throw new PsiError("invalid", `There is no option ${quote(name)}. There are: ${known}.`);
    }
    const kind = kinds[name as keyof Options];
    if (value !== undefined && kindOf(value) !== kind) {
      throw new PsiError("invalid", `The option ${name} is not ${KINDS[kind]}.`);
    }
  }
}

/** Refuses anything but a string, without showing it. */
export function checkString(value: unknown, what: string): asserts value is string {
  if (typeof value !== "string") throw new PsiError("invalid", `${what} is not a string.`);
}

function kindOf(value: unknown): string {
  if (Array.isArray(value)) return value.every((item) => typeof item === "string") ? "names" : "";
  if (typeof value === "number") return value >= 0 ? "number" : "";
  return value === null ? "" : typeof value;
}
