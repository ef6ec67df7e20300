import { foldName, isPackName } from "../container/names.js";
import { isAbsolute, join, leavesPack, normalNames } from "../container/paths.js";

/** How many packs within packs a reference is read through. */
const MOST_NESTED = 4;

/** The names in a path, and for a URL also the names once its escapes are undone. */
function readingsOf(path: string): string[][] {
  const unescaped = path.replace(/(%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
  return [...new Set([path, unescaped])].map(normalNames);
}

/** What a reference names below each folder along it that `picks` accepts. */
export function pathsBelow(
  reference: string,
  picks: (name: string, isLast: boolean) => boolean,
): string[] {
  return readingsOf(reference).flatMap((names) =>
    names
      .flatMap((name, at) => (picks(name, at === names.length - 1) ? at + 1 : []))
      .slice(-MOST_NESTED)
      .map((below) => names.slice(below).join("/")),
  );
}

/**
 * The paths of a pack that an entry of `sealed` may mean, told from its text alone. Packs get
 * moved and renamed, so a reference through any `*.psi` folder is taken to come back into this one.
 */
export function pathsMeantBy(entry: string, packName: string | undefined): string[] {
  const isOwn = (name = ""): boolean => !!packName && foldName(name) === foldName(packName);
  const readings = readingsOf(entry);
  if (!leavesPack(entry)) {
    const prefixed = readings.filter((names) => names.length > 1 && isOwn(names[0]));
    return [...readings, ...prefixed.map((names) => names.slice(1))].map((names) => join(...names));
  }
  const names = readings[0] ?? [];
  // Only dots: a folder that holds the whole pack.
  if (names.every((name) => name === "..")) return [""];
  const paths = pathsBelow(entry, (name, isLast) => isOwn(name) || (!isLast && isPackName(name)));
  // "/monologue.md" may have been meant from the top of the pack.
  return isAbsolute(entry) ? [...paths, names.join("/")] : paths;
}
