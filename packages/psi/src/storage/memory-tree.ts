import { foldName, isCopyStore, isLitter, MANIFEST } from "../container/names.js";
import { join, nameOf, parentOf } from "../container/paths.js";
import { PsiError } from "../errors.js";
import type { Entry, OpenFile, Storage } from "./storage.js";

/** A file, link or folder in a `MemoryTree`. */
export interface Item extends Entry {
  readonly children?: Map<string, Item>;
  readonly target?: string;
  readonly open?: () => Promise<OpenFile>;
}

/** An empty folder. */
export function folderItem(): Item {
  return { kind: "folder", size: 0, stamp: "", children: new Map() };
}

/** Bytes in memory as an open file. */
export function openBytes(bytes: Uint8Array): OpenFile {
  return {
    size: bytes.length,
    read: (start, end) => Promise.resolve(bytes.subarray(start, end)),
    close: () => Promise.resolve(),
  };
}

/** A tree of names held in memory: what the memory, browser and zip storages have in common. */
export class MemoryTree {
  readonly #top = folderItem();
  /** How many names have been added. */
  count = 0;

  /** The item at a path. */
  find(path: string): Item | undefined {
    let item: Item | undefined = this.#top;
    if (path) for (const name of path.split("/")) item = item?.children?.get(name);
    return item;
  }

  /** Adds an item and the folders above it. False if the path is taken, or is not a plain path. */
  add(path: string, item: Item): boolean {
    const name = nameOf(path);
    const parent = parentOf(path);
    if (/^\.{0,2}$/.test(name) || !(this.find(parent) ?? this.add(parent, folderItem()))) {
      return false;
    }
    const siblings = this.find(parent)?.children;
    const present = siblings?.get(name);
    if (!siblings || present) return present?.kind === "folder" && item.kind === "folder";
    siblings.set(name, item);
    this.count++;
    return true;
  }

  /** Takes away whatever is at a path. */
  delete(path: string): void {
    this.find(parentOf(path))?.children?.delete(nameOf(path));
  }

  /** A read-only storage over one folder of the tree. */
  storage(top: string): Storage {
    const at = (path: string): Item | undefined => this.find(join(top, path));
    const found = <T>(value: T | undefined): Promise<T> =>
      value === undefined
        ? Promise.reject(new PsiError("not-found", "A file is no longer there."))
        : Promise.resolve(value);
    return {
      name: top ? nameOf(top) : undefined,
      parent: top ? this.storage(parentOf(top)) : undefined,
      stat: (path) => Promise.resolve(at(path)),
      list: async (path) =>
        Array.from(await found(at(path)?.children), ([name, { kind }]) => ({ name, kind })),
      readLink: (path) => found(at(path)?.target),
      open: async (path) => (await found(at(path)?.open))(),
    };
  }

  /** The folder that is the pack: the top, or the only folder with a manifest on the way down. */
  packFolder(top = ""): string {
    const namesIn = (path: string): string[] => [...(this.find(path)?.children?.keys() ?? [])];
    const isPack = (path: string): boolean => namesIn(path).map(foldName).includes(MANIFEST);
    if (isPack(top)) return top;
    const paths = namesIn(top).flatMap((name) =>
      isLitter(name) || isCopyStore(name) ? [] : join(top, name),
    );
    const [pack, another] = paths.filter(isPack);
    if (another) throw new PsiError("ambiguous", "There are several packs here. Choose one.");
    const only = paths.length === 1 ? paths[0] : undefined;
    const wrapped = only && !/\.psi$/i.test(top) && this.find(only)?.children;
    return pack ?? (wrapped ? this.packFolder(only) : top);
  }
}
