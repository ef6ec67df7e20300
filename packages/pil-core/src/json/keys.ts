import type { FieldDescription } from "../definition/document.js";

/** The annotation that holds a field's key in JSON, where that key cannot be its name. */
export const JSON_KEY = "json_key";

/** Whether a key, such as `@timestamp`, is one that PIL allows no field to have as its name. */
export function needsJsonKey(key: string): boolean {
  return key === "" || key.startsWith("@");
}

/** The key that a field has in JSON. */
export function keyOf({ name, annotations }: FieldDescription): string {
  const key = annotations[JSON_KEY];
  return typeof key === "string" && needsJsonKey(key) ? key : name;
}

/** The key itself or, for one like `@timestamp`, the nearest legal name that is not `taken`. It takes that. */
export function fieldNameFor(key: string, taken: Set<string>): string {
  if (!needsJsonKey(key)) return key;
  let name = key.replace(/^@+/, "") || "unnamed";
  while (taken.has(name)) name += "_";
  taken.add(name);
  return name;
}
