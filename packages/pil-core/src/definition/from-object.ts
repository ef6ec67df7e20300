import type { CborKind, CborValue } from "../cbor/ref.js";
import { isPlainObject } from "../record/objects.js";
import type { DocumentNode } from "./document.js";

/** A document that is an object. A member set to undefined is left out, as it would be in JSON. */
export function objectNode(value: unknown): DocumentNode {
  return {
    kind: kindOf(value),
    value: () => (Array.isArray(value) ? Array.from(value) : value) as CborValue,
    items: () => Array.from(value as unknown[], objectNode),
    entries: () =>
      membersOf(isPlainObject(value) ? value : {}).map(([key, member]) => [
        objectNode(key),
        objectNode(member),
      ]),
  };
}

/** The entries of an object that are not undefined. */
export function membersOf(object: object): [key: string, value: unknown][] {
  return Object.entries(object).filter(([, value]) => value !== undefined);
}

function kindOf(value: unknown): CborKind {
  if (typeof value === "string") return "text";
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return "integer";
  if (typeof value === "number") return "float";
  return Array.isArray(value) ? "array" : isPlainObject(value) ? "map" : "simple";
}
