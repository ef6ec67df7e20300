import type { CborKind, CborValue } from "../cbor/ref.js";
import { isPlainObject, withoutUndefined } from "../record/objects.js";
import type { DocumentNode } from "./document.js";

/** A document that is an object. A member set to undefined is left out, as it would be in JSON. */
export function objectNode(value: unknown): DocumentNode {
  return {
    kind: kindOf(value),
    value: () => (Array.isArray(value) ? Array.from(value) : value) as CborValue,
    items: () => Array.from(value as unknown[], objectNode),
    entries: () =>
      Object.entries(isPlainObject(value) ? withoutUndefined(value) : {}).map(([key, member]) => [
        objectNode(key),
        objectNode(member),
      ]),
  };
}

function kindOf(value: unknown): CborKind {
  if (typeof value === "string") return "text";
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return "integer";
  if (typeof value === "number") return "float";
  return Array.isArray(value) ? "array" : isPlainObject(value) ? "map" : "simple";
}
