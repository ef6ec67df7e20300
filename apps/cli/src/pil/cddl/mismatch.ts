import type { Item } from "./item.js";
import type { Type } from "./syntax.js";

/** Where and why an item fails a profile. */
export interface Mismatch {
  /** The keys and indexes that lead to the place. */
  path: (Item | number)[];
  message: string;
}

/** Judges an item against a type. Undefined means that it matches. */
export type Judge = (type: Type, item: Item) => Mismatch | undefined;

/** The same mismatch, seen from the container that holds the item under `step`. */
export function under(step: Item | number, { path, message }: Mismatch): Mismatch {
  return { path: [step, ...path], message };
}

/** Of two failed attempts, the one that went deeper is likelier to be what the author meant. */
export function deeper(first: Mismatch | undefined, second: Mismatch): Mismatch {
  return first && first.path.length >= second.path.length ? first : second;
}

/** A type's source on one short line, with the line that it stands on. */
export function describeType({ source, line }: Type): string {
  const text = source.replace(/;.*\n/g, " ").replace(/\s+/g, " ");
  return `${shorten(text)} (line ${line})`;
}

/** An item in a few words. */
export function describeItem(item: Item): string {
  switch (item.kind) {
    case "array":
      return "an array";
    case "map":
      return "a map";
    case "tag":
      return `tag ${String(item.tag)}`;
    case "simple":
      return ["false", "true", "null", "undefined"][item.number - 20] ?? `simple(${item.number})`;
    case "scalar":
      if (item.value instanceof Uint8Array) return "a byte string";
      if (typeof item.value === "number") return `the float ${item.value}`;
      return typeof item.value === "string"
        ? JSON.stringify(shorten(item.value))
        : String(item.value);
  }
}

/** A path as in `fields[2].name`. */
export function describePath(path: Mismatch["path"]): string {
  const steps = path.map((step) => {
    if (typeof step === "number") return `[${step}]`;
    const key = describeItem(step);
    return /^"[a-z_]\w*"$/i.test(key) ? `.${key.slice(1, -1)}` : `[${key}]`;
  });
  return steps.join("").replace(/^\./, "");
}

function shorten(text: string): string {
  return text.length > 80 ? `${text.slice(0, 79)}…` : text;
}
