import { remember } from "../collections.js";
import { foldName } from "../container/names.js";
import { join, namesOf } from "../container/paths.js";
import { originalsOf } from "./leftovers.js";

/** Each is tried on every path, so with more than these all is sealed instead. */
const MOST_PATTERNS = 256;

interface Node {
  sealed?: boolean;
  readonly below: Map<string, Node>;
}

/** The folded names of a path. `..` is not applied: on a disk it can be part of a real name. */
export function foldedNames(path: string): string[] {
  return namesOf(path).map(foldName).filter(Boolean);
}

/** Sealed paths, matched a whole name at a time and in any spelling. */
export class SealSet {
  readonly #top: Node = { below: new Map() };
  /** What must stand before the first `*` of an entry, and after its last. */
  readonly #patterns: [string, string][] = [];

  /** Seals a path and all below it. False if it was there already. */
  add(path: string): boolean {
    const names = foldedNames(path);
    let node = this.#top;
    for (const name of names) node = remember(node.below, name, () => ({ below: new Map() }));
    if (node.sealed) return false;
    // The format has no wildcards, but whoever wrote one meant to seal something.
    const [head = "", ...rest] = names.join("/").split("*");
    if (rest.length > 0 && this.#patterns.push([head, rest.at(-1)!]) > MOST_PATTERNS) this.add("");
    return (node.sealed = true);
  }

  /**
   * Whether a path is sealed or lies below one that is. `literally` leaves out wildcards and
   * leftovers, which other readers do not know, and `by-name` only leftovers.
   */
  covers(path: string, how?: "literally" | "by-name"): boolean {
    const wildcards = how !== "literally" && this.#patterns.length > 0;
    let nodes = [this.#top];
    let folder = "";
    for (const name of foldedNames(path)) {
      if (nodes.some((node) => node.sealed)) return true;
      nodes = nodes.filter((node) => node.below.size > 0);
      if (nodes.length === 0 && !wildcards) return false;
      const originals = how ? [name] : [...originalsOf(name)];
      if (wildcards && originals.some((original) => this.#fits(join(folder, original)))) {
        return true;
      }
      nodes = nodes.flatMap((node) => originals.flatMap((each) => node.below.get(each) ?? []));
      folder = join(folder, name);
    }
    return nodes.some((node) => node.sealed);
  }

  /** Whether something below a folder may be sealed. */
  reaches(folder: string): boolean {
    let node: Node | undefined = this.#top;
    for (const name of foldedNames(folder)) node = node?.below.get(name);
    return node !== undefined || this.#patterns.length > 0 || this.covers(folder);
  }

  #fits(path: string): boolean {
    return this.#patterns.some(([head, tail]) => path.startsWith(head) && path.endsWith(tail));
  }
}
