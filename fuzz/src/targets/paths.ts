import { memoryStorage, openPack, PsiError } from "@pilpack/psi";
import { editPack } from "@pilpack/psi/edit";
import { fromText, toText } from "../bytes.js";
import { keepsSecret, manifestWith, SECRET, attemptOnPack } from "../pack-invariants.js";
import { hold, same } from "../invariants.js";
import { ACCEPTED, type Target } from "../target.js";

const FILES = {
  "self.md": "I am Wren.",
  "eras/open.md": "Open.",
  "eras/rêves.md": SECRET,
  "diary.md": SECRET,
  "diary.md~": SECRET,
  "private/straße/notes.md": SECRET,
  "alias.md": { link: "diary.md" },
  "twin.md": { hardLink: "diary.md" },
  door: { link: "private/straße" },
  here: { link: "." },
  up: { link: ".." },
  "../outside.md": SECRET,
};
const sealed = ["diary.md", "private/", "eras/rêves.md"];

const PIECES = [
  ...["/", "\\", ".", "..", "../", "./", " ", "~", "#", ":", "\0"],
  ...["C:", "file://", "%2e", "::$DATA"],
  ...["ß", "SS", "ſ", "İ", "ı", "e\u0302", "\u200b", "\ufeff", "．", "／", "‥", "℀", "wren.psi/"],
];

/** A path is asked for, booted, written to and moved. No spelling reaches a sealed or outside byte. */
async function probe(input: Uint8Array): Promise<string> {
  const path = toText(input);
  const named = { sectionInventory: [path], injectionOrder: [path], messagesFile: path };
  const manifest = manifestWith({ ...named, mediaReference: path, sealed });
  const storage = memoryStorage({ ...FILES, "manifest.json": manifest }, "wren.psi");
  const pack = editPack(storage);

  const text = await attemptOnPack(pack.read(path));
  const others = [pack.boot(), pack.lastMessages(1), pack.media()].map((call) =>
    attemptOnPack<unknown>(call),
  );
  keepsSecret(text, ...(await Promise.all(others)));

  const refusal = await attemptOnPack(pack.write(path, "New."));
  const after = await attemptOnPack(pack.read(path));
  if (!(refusal instanceof PsiError)) {
    const isThere = after instanceof PsiError ? after.code === "sealed" : after === "New.";
    hold(isThere, "what was written is read back, or is sealed", after);
  }
  same("nothing is written beside the pack", (await storage.parent!.list("")).length, 2);
  keepsSecret(
    await attemptOnPack(pack.read("diary.md")),
    await attemptOnPack(pack.read("eras/rêves.md")),
  );

  const moving = editPack(
    memoryStorage({ ...FILES, "manifest.json": manifestWith({ sealed }) }, "wren.psi"),
  );
  await attemptOnPack(moving.move(path, "moved.md"));
  await attemptOnPack(moving.move("diary.md", path));
  for (const { name } of await moving.sections())
    keepsSecret(await attemptOnPack(moving.read(name)));

  if (typeof text === "string") {
    const sealing = memoryStorage(
      { ...FILES, "manifest.json": manifestWith({ sealed: [path] }) },
      "wren.psi",
    );
    const shown = await attemptOnPack(openPack(sealing).read(path));
    hold(shown instanceof PsiError, "any spelling that finds a file also seals it", shown);
  }
  return text instanceof PsiError ? text.code : ACCEPTED;
}

const PATHS = [...Object.keys(FILES), "door/notes.md", "here/diary.md", "up/wren.psi/self.md"];

/** The names of sections, as callers and manifests spell them. */
export const target: Target = {
  seeds: PATHS.map((name) => ({ name, bytes: fromText(name), probe })),
  tokens: [...PIECES, ...PATHS].map(fromText),
};
