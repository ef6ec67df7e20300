import { concat } from "../container/bytes.js";
import { join, normalPath } from "../container/paths.js";
import { PsiError, quote } from "../errors.js";
import { folderItem, type Item, MemoryTree, openBytes } from "./memory-tree.js";
import { inTurn, type Storage, type StorageWriter } from "./storage.js";

/** A file's content, a symbolic link, or a second name for another path of the same pack. */
export type MemoryFile = string | Uint8Array | { link: string } | { hardLink: string };

/** A file in memory. Its buffer has room to spare, so that appending does not copy it each time. */
class Bytes implements Item {
  static #writes = 0;
  readonly kind = "file";
  size = 0;
  stamp = "";
  sharedId?: string;
  #buffer: Uint8Array = new Uint8Array();

  append(bytes: Uint8Array): this {
    const size = this.size + bytes.length;
    if (size > this.#buffer.length) this.#buffer = concat([this.#buffer, new Uint8Array(size)]);
    this.#buffer.set(bytes, this.size);
    this.size = size;
    this.stamp = String(Bytes.#writes++);
    return this;
  }

  readonly open: Item["open"] = () =>
    Promise.resolve(openBytes(this.#buffer.subarray(0, this.size)));
}

/**
 * A writable storage in memory, for any runtime. `files` maps paths to content. A path that ends
 * in `/` is a folder, and one that starts with `../` lies beside the pack.
 */
export function memoryStorage(
  files: Readonly<Record<string, MemoryFile>> = {},
  name = "pack.psi",
): Storage {
  const tree = new MemoryTree();
  const put = (path: string, item: Item | undefined): Promise<void> => {
    if (!item || !tree.add(path, item)) throw new PsiError("io", "A path cannot be made.");
    return Promise.resolve();
  };
  const given = (path: string): string => normalPath(join(name, path));

  void put(name, folderItem());
  const made = new Map<string, Bytes>();
  const fileAt = (path: string): Bytes => {
    const content = files[path];
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    if (!ArrayBuffer.isView(bytes)) throw new PsiError("invalid", `${quote(path)} is no file.`);
    const file = made.get(path) ?? new Bytes().append(bytes);
    made.set(path, file);
    return file;
  };
  const itemOf = (path: string, content: MemoryFile): Item => {
    if (path.endsWith("/")) return folderItem();
    if (typeof content === "string" || ArrayBuffer.isView(content)) return fileAt(path);
    if ("link" in content) return { kind: "link", size: 0, stamp: "", target: content.link };
    return Object.assign(fileAt(content.hardLink), { sharedId: content.hardLink });
  };
  for (const [path, content] of Object.entries(files)) void put(given(path), itemOf(path, content));

  const writerIn = (top: string): StorageWriter => ({
    makeFolder: (path) => put(join(top, path), folderItem()),
    async create(path, content) {
      const file = new Bytes();
      for await (const chunk of content) file.append(chunk);
      await put(join(top, path), file);
    },
    async append(path, bytes) {
      const file = tree.find(join(top, path));
      if (file instanceof Bytes) file.append(bytes);
      else await put(join(top, path), new Bytes().append(bytes));
    },
    async rename(from, to) {
      const item = tree.find(join(top, from));
      if (item) tree.delete(join(top, to));
      await put(join(top, to), item);
      tree.delete(join(top, from));
    },
    remove(path) {
      tree.delete(join(top, path));
      return Promise.resolve();
    },
  });
  const writer = { ...writerIn(name), parent: writerIn("") };
  const queue = inTurn();
  return { ...tree.storage(name), lock: (work) => queue(() => work(writer)) };
}
