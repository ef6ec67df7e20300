import { editPack } from "../edit.js";
import { memoryStorage } from "../storage/memory.js";
import { memoryPack, snapshot } from "./packs.js";

/** A second copy of a pack in memory, with its pictures. */
export async function twin({ storage }) {
  const files = Object.entries(await snapshot(storage.parent)).map(([path, content]) => [
    `../${path}`,
    typeof content === "string" ? Buffer.from(content, "latin1") : content,
  ]);
  const copy = memoryStorage(Object.fromEntries(files), "iris.psi");
  return { storage: copy, pack: editPack(copy) };
}

/** A message of 3 November 2026, at a minute past six. */
export function said(id, minute, content = `message ${id}`, rest = {}) {
  const timestamp = new Date(Date.UTC(2026, 10, 3, 6, minute)).toISOString();
  return { id, timestamp, isUser: true, content, ...rest };
}

/** Gives a pack some facts, a thought, a message and a line of custody. */
export async function firstSitting(pack) {
  await pack.write("facts.md", "One.\nTwo.\nThree.\n");
  await pack.append("monologue.md", "First thought.\n");
  await pack.appendMessages([said("m0", 0)]);
  await pack.recordCustody("Born.", new Date(0));
}

/** Two copies that have parted after a first sitting, and whatever else `before` does. */
export async function parted(before = async () => {}) {
  const a = memoryPack(
    { sectionInventory: ["prompt.md", "monologue.md"], sealed: ["monologue.md"] },
    { "monologue.md": "" },
  );
  await firstSitting(a.pack);
  await before(a.pack);
  return [a, await twin(a)];
}

/** The text of every file but the manifest and the history, and the manifest's values. */
export async function textsOf({ storage }) {
  const { "manifest.json": manifest, ...files } = await snapshot(storage);
  const texts = Object.entries(files).filter(([path]) => !/^\.psi-|^\.git|\/$/.test(path));
  return { ...Object.fromEntries(texts), manifest: JSON.parse(manifest) };
}

/** Saves a file as an editor does, which leaves no version. */
export function edited({ storage }, path, text) {
  return storage.lock(async (writer) => {
    await writer.remove(path);
    await writer.create(path, [Buffer.from(text)]);
  });
}
