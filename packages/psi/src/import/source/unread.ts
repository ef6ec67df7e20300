import type { SkipReason, Skips } from "../report.js";
import type { Fields } from "./json.js";

// A reader takes each text that it understands out of the parsed source. What is still there
// afterwards is counted, so a field that a format gains later cannot vanish unsaid.

/** Takes fields out, as read or as counted in another way. */
export function drop(fields: Fields, ...keys: string[]): void {
  // `delete` would make the object slow.
  for (const key of keys) if (fields[key]) (fields as Record<string, unknown>)[key] = undefined;
}

/** Takes a field out if it is text, and gives it. */
export function takeText(fields: Fields, key: string): string {
  const value = fields[key];
  if (typeof value !== "string") return "";
  drop(fields, key);
  return value;
}

/** Takes the texts out of a field that is one text, or a list. */
export function takeTexts(fields: Fields, key: string): string[] {
  const list = fields[key];
  const texts = Array.isArray(list)
    ? list.map((_, at) => takeText(list as unknown as Fields, `${at}`))
    : [takeText(fields, key)];
  return texts.filter(Boolean);
}

/** The names of fields that say what, when or which, with a code and not with words. */
const BOOKKEEPING =
  /(?:^|_)(?:(?:uu)?ids?|slug|type|kind|status|role|version|time|timestamp_?|at|date|locale|language|model|mode)$/;
const CODE = /^[\w.:/+-]{1,100}$/;
const UUID_OR_TIME = /^(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\d{4}-\d\d-\d\d[T ][\d:.+Z-]+)$/;
/** How many names of a field's path the report gives, and how long they may be. */
const [MOST_NAMES, LONGEST_NAME] = [3, 200];

/** Counts each text that is left in a value, under the path of its field from `place`. */
export function countUnread(
  value: unknown,
  place: string,
  skips: Skips,
  reason: SkipReason = "unknown-field",
): void {
  // A loop, since a card or a chat's line can be nested deeper than the stack.
  const waiting: [value: unknown, key: string, path: string, names: number][] = [
    [{ "": value }, "", place, 0],
  ];
  for (let next; (next = waiting.pop());) {
    const [parent, parentKey, parentPath, names] = next;
    const isList = Array.isArray(parent);
    for (const name in parent as Fields) {
      const child = (parent as Fields)[name];
      const key = isList ? parentKey : name;
      if (typeof child === "string" ? !isText(child, key) : !child || typeof child !== "object") {
        continue;
      }
      const isNamed = !isList && name !== "" && names < MOST_NAMES && name.length <= LONGEST_NAME;
      const path = isNamed ? `${parentPath}.${name}` : parentPath;
      if (typeof child === "string") skips.add(reason, path);
      else waiting.push([child, key, path, names + Number(isNamed)]);
    }
  }
}

function isText(text: string, key: string): boolean {
  if (BOOKKEEPING.test(key) && CODE.test(text)) return false;
  return text.trim() !== "" && !UUID_OR_TIME.test(text);
}
