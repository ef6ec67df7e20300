import { DYNAMIC } from "../definition/types.js";

/** Where a field's name leads, in a Definition that is `nested`. */
export interface Path {
  readonly keys: readonly string[];
  /** Which of the keys has a list of objects, or -1. */
  readonly listAt: number;
  /** Whether the field holds the rare keys of the object that `keys` lead to. */
  readonly isRest: boolean;
}

/** The most keys in a name, which bounds every recursion over a tree. */
export const DEEPEST_PATH = 32;

/** The path that a name spells. Undefined if it has an empty key, a stray `[]` or `\`, or is too deep. */
export function pathOf(name: string): Path | undefined {
  const keys = [""];
  let listAt = -1;
  let keyStart = 0;
  for (const { 0: mark, index } of name.matchAll(/\\.?|\[\]\.?|\.|[^\\.[]+|\[/gs)) {
    if (mark === "\\" || mark === "[]" || (mark === "[]." && listAt >= 0)) return undefined;
    if (mark === "[].") listAt = keys.length - 1;
    if (mark === "." || mark === "[].") {
      if (keys.push("") > DEEPEST_PATH) return undefined;
      keyStart = index + mark.length;
    } else keys.push(keys.pop()! + (mark[0] === "\\" ? mark[1]! : mark));
  }
  const isRest = keyStart > 0 && name.slice(keyStart) === DYNAMIC;
  if (isRest) keys.pop();
  return keys.includes("") ? undefined : { keys, listAt, isRest };
}

/** The name of a key within `parent`, which is "" for the root and ends in `[]` for a list's elements. */
export function nameOf(parent: string, key: string): string {
  const isReserved = parent === "" ? key.startsWith("@") : key === DYNAMIC;
  const escaped = (isReserved ? "\\" : "") + key.replace(/[\\.]|\[(?=\])/g, "\\$&");
  return parent === "" ? escaped : `${parent}.${escaped}`;
}
