import { remember } from "../collections.js";
import { enforce, type Limits } from "../limits.js";
import type { Child, Entry, Storage } from "../storage/storage.js";
import { foldName } from "./names.js";
import { isAbsolute, join, namesOf, parentOf } from "./paths.js";

/** Why a path leads nowhere that may be used. */
export type Fault = "outside" | "broken-link" | "ambiguous";

/** Where a path leads once links are followed and spellings are matched. */
export interface Route {
  /** The path as the storage spells it. For a route that leaves, the path that it would take. */
  readonly path: string;
  /** What is there: never a link. */
  readonly entry?: Entry | undefined;
  /** Every path looked up on the way, links included. */
  readonly steps: readonly string[];
  readonly fault?: Fault;
}

/** A name and its whole path. */
export interface PathedChild extends Child {
  readonly path: string;
}

/** As many links as Linux follows. */
const MOST_LINKS = 40;

/** The names in a storage as one call sees them. It lists each folder once and opens no file. */
export class Tree {
  readonly #storage: Storage;
  readonly #limits: Limits;
  readonly #listings = new Map<string, Promise<PathedChild[]>>();
  readonly #spellings = new Map<string, Promise<Map<string, string[]>>>();
  #listed = 0;

  constructor(storage: Storage, limits: Limits) {
    this.#storage = storage;
    this.#limits = limits;
  }

  /** The names in a folder, in any order. */
  list(folder: string): Promise<PathedChild[]> {
    return remember(this.#listings, folder, async () => {
      const children = await this.#storage.list(folder);
      enforce(this.#limits, "files", (this.#listed += children.length), "The number of files");
      const prefix = folder && `${folder}/`;
      return children.map(({ name, kind }) => ({ name, kind, path: prefix + name }));
    });
  }

  /** All that is below a folder, parents first. Folders that `enter` refuses are not opened. */
  async below(
    folder: string,
    enter: (folder: PathedChild) => boolean | Promise<boolean> = () => true,
  ): Promise<PathedChild[]> {
    const found = [...(await this.list(folder))];
    for (const next of found) {
      if (next.kind !== "folder" || !(await enter(next))) continue;
      for (const child of await this.list(next.path)) found.push(child);
    }
    return found;
  }

  /** The names in a folder that `name` may mean: itself, or else all that fold to the same. */
  async spellings(folder: string, name: string): Promise<string[]> {
    const index = await remember(this.#spellings, folder, async () => {
      const names = new Map<string, string[]>();
      for (const child of await this.list(folder)) {
        remember(names, foldName(child.name), () => []).push(child.name);
      }
      return names;
    });
    const alike = index.get(foldName(name)) ?? [];
    return alike.includes(name) ? [name] : alike;
  }

  /** Follows `names` from a folder, one at a time, so that no link is crossed unseen. */
  async route(folder: string, names: readonly string[]): Promise<Route> {
    const ahead = names.toReversed();
    const steps: string[] = [];
    let path = folder;
    let entry: Entry | undefined = FOLDER;
    let links = 0;
    const stop = (fault: Fault, at: string): Route => ({
      path: join(at, ahead.reverse().join("/")),
      steps,
      fault,
    });

    for (let name; (name = ahead.pop()) !== undefined;) {
      const inFolder: boolean = entry?.kind === "folder";
      if (name === "..") {
        if (!inFolder) return stop("broken-link", path);
        if (path === "") return stop("outside", name);
        path = parentOf(path);
        continue;
      }
      // A plain name spares a listing. Others must be in one: Windows would also answer to
      // MONOLO~1.MD and monologue.md::$DATA, which no seal names.
      const plain = inFolder && !this.#listings.has(path) && /^[\w.-]*\w$/.test(name);
      entry = plain ? await this.#storage.stat(join(path, name)) : undefined;
      if (inFolder && !entry) {
        const [spelling, another] = await this.spellings(path, name);
        if (another) return stop("ambiguous", join(path, name));
        if (spelling) entry = await this.#storage.stat(join(path, (name = spelling)));
      }
      path = join(path, name);
      if (inFolder) steps.push(path);
      if (entry?.kind !== "link") continue;

      if (++links > MOST_LINKS) return stop("broken-link", path);
      const target = await this.#storage.readLink(path);
      if (isAbsolute(target)) return stop("outside", target);
      ahead.push(...namesOf(target).reverse());
      path = parentOf(path);
      entry = FOLDER;
    }
    return { path, entry, steps };
  }
}

const FOLDER: Entry = { kind: "folder", size: 0, stamp: "" };
