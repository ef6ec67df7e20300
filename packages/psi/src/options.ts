import { PsiError, quote } from "./errors.js";

// Types do not reach a caller in JavaScript, and a misspelt `seal` would leave a text open.

/** What an option may hold. `names` is a list of strings. */
export type OptionKind = "boolean" | "string" | "number" | "object" | "function" | "names";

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
      const wanted = kind === "names" ? "list of names" : kind;
      throw new PsiError("invalid", `The option ${name} is no ${wanted}.`);
    }
  }
}

/** Refuses anything but a string, without showing it. */
export function checkString(value: unknown, what: string): asserts value is string {
  if (typeof value !== "string") throw new PsiError("invalid", `${what} is not a string.`);
}

function kindOf(value: unknown): string {
  if (Array.isArray(value)) return value.every((item) => typeof item === "string") ? "names" : "";
  return value === null ? "" : typeof value;
}
