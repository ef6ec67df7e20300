import { linkSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratch } from "@pilpack/testing";
import { memoryStorage } from "../storage/memory.js";
import { editPack } from "../writing/editable-pack.js";

export { all, scratch } from "@pilpack/testing";

/** Text that only sealed files hold. It is not hex, which a random ID or a hash could hold too. */
export const CANARY = "CANARY-7q3z";

/** The files of a sound pack, with some keys and files added or changed. */
export function packFiles(keys = {}, files = {}) {
  const manifest = {
    schemaVersion: "1.0",
    identityName: "Iris",
    sectionInventory: ["prompt.md"],
    injectionOrder: ["prompt.md"],
    ...keys,
  };
  return {
    "manifest.json": JSON.stringify(manifest, null, 2),
    "prompt.md": "I am Iris.\n",
    ...files,
  };
}

/** That pack in memory. */
export function memoryPack(keys = {}, files = {}, options = {}) {
  const storage = memoryStorage(packFiles(keys, files), "iris.psi");
  return { storage, pack: editPack(storage, options) };
}

/** Writes the files that `memoryStorage` takes to disk, and gives the pack's path. */
export function onDisk(files, name = "iris.psi") {
  const top = join(scratch(), name);
  for (const [name, content] of Object.entries(files)) {
    const path = join(top, name);
    mkdirSync(name.endsWith("/") ? path : dirname(path), { recursive: true });
    if (content.hardLink) linkSync(join(top, content.hardLink), path);
    else if (typeof content.link === "string") symlinkSync(content.link, path);
    else if (!name.endsWith("/")) writeFileSync(path, content);
  }
  return top;
}

/** Everything in a storage by path, read past the gate. A file's bytes are given as Latin-1. */
export async function snapshot(storage, folder = "") {
  const found = {};
  for (const { name, kind } of await storage.list(folder)) {
    const path = folder ? `${folder}/${name}` : name;
    if (kind === "folder") {
      Object.assign(found, { [`${path}/`]: "" }, await snapshot(storage, path));
    } else if (kind === "link") found[path] = { link: await storage.readLink(path) };
    else found[path] = Buffer.from(await bytesOf(storage, path)).toString("latin1");
  }
  return found;
}

async function bytesOf(storage, path) {
  const file = await storage.open(path);
  return file.read(0, file.size).finally(() => file.close());
}

/** A file's exact text, read past the gate. */
export async function rawText(storage, path) {
  return Buffer.from(await bytesOf(storage, path)).toString();
}

/** The same storage, noting what is opened and listed and how many bytes are read. */
export function watched(storage) {
  const seen = { opened: [], listed: [], bytes: 0 };
  const open = async (path) => {
    seen.opened.push(path);
    const file = await storage.open(path);
    const read = (start, end) => ((seen.bytes += end - start), file.read(start, end));
    return { ...file, read };
  };
  const list = (path) => (seen.listed.push(path), storage.list(path));
  return { seen, storage: { ...storage, open, list } };
}

/** The code of the refusal that a promise ends in. */
export function refusalOf(promise) {
  return promise.then(
    () => "not refused",
    (error) => (error.name === "PsiError" ? error.code : Promise.reject(error)),
  );
}

/** One line of a messages file. */
export function line(id, content = `message ${id}`, rest = {}) {
  return `${JSON.stringify({ id, timestamp: "2026-11-03T06:40:00Z", isUser: true, content, ...rest })}\n`;
}

/** The same storage, which is dead from its `step`-th change on, as if its process had been killed. */
export function killedAt(step, storage) {
  let steps = 0;
  const mortal = (writer) =>
    Object.fromEntries(
      Object.entries(writer).map(([name, change]) => [
        name,
        name === "parent"
          ? mortal(change)
          : async (...given) => {
              if (++steps >= step) throw new Error("killed");
              return change(...given);
            },
      ]),
    );
  return { ...storage, lock: (work) => storage.lock((writer) => work(mortal(writer))) };
}

/** The paths, in a pack and beside it, whose name or bytes hold a text. */
export async function pathsHolding(storage, text) {
  const bytes = Buffer.from(text).toString("latin1");
  return Object.entries(await snapshot(storage.parent))
    .filter(([path, content]) => path.includes(text) || content.includes?.(bytes))
    .map(([path]) => path.slice(path.indexOf("/") + 1));
}
