import { foldName } from "../container/names.js";
import { foldPath, isWithin, nameOf, parentOf, selfAndParents } from "../container/paths.js";

const EXTENSION = /(?<=[^/])\.[a-z][a-z\d]{0,8}$/i;

/** A path without its extension. */
export function stemOf(path: string): string {
  return path.replace(EXTENSION, "");
}

/** The extension of a path with its dot, or nothing. */
export function extensionOf(path: string): string {
  return EXTENSION.exec(path)?.[0] ?? "";
}

/** Finds the open file, or the folder of one, that a seal on nothing was most likely meant for. */
export function nearNameFinder(open: readonly string[]): (seal: string) => string | undefined {
  const known = Array.from(new Set(open.flatMap(selfAndParents)), (name) => ({
    name,
    path: foldPath(name),
    bare: bareName(name),
  }));
  return (seal) => {
    const path = foldPath(seal);
    const bare = bareName(path);
    // A file may have been moved to any folder, but a slip of the pen stays in its own.
    const isNear = (other: (typeof known)[number]): boolean =>
      other.bare === bare || (parentOf(other.path) === parentOf(path) && areNear(bare, other.bare));
    return known.find((other) => !isWithin(path, other.path) && isNear(other))?.name;
  };
}

/** A path's last name, without what people get wrong: extension, case, accents and separators. */
function bareName(path: string): string {
  return stemOf(foldName(nameOf(path)))
    .normalize("NFD")
    .replace(/[\p{M}\s._-]/gu, "");
}

/** Whether two bare names are equal, or a slip of one letter apart. Numbered files are no slips. */
function areNear(a: string, b: string): boolean {
  if (a === b) return true;
  if (Math.min(a.length, b.length) < 4 || Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  if (/\d/.test(a.charAt(at) + b.charAt(at))) return false;
  const [x, y] = [a.slice(at), b.slice(at)];
  const swapped = x.charAt(1) + x.charAt(0) + x.slice(2);
  return x.slice(1) === y || x === y.slice(1) || x.slice(1) === y.slice(1) || swapped === y;
}
