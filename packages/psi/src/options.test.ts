import { expect, test } from "vitest";
import { copyPack, newPackFiles, sharePack, verifyCopy } from "./edit.js";
import { openPack } from "./index.js";
import { all, memoryPack, refusalOf, snapshot } from "./testing/packs.js";

const nowhere = { name: "a.psi", keepsGit: true, receive: () => Promise.reject(new Error()) };

const CALLS = [
  (pack) => pack.write("a.md", "A", { sealed: true }),
  (pack) => pack.write("a.md", "A", { seal: "yes" }),
  (pack) => pack.write("a.md", "A", true),
  (pack) => pack.write("a.md", Buffer.from("A")),
  (pack) => pack.append("a.md", "A", { history: false }),
  (pack) => pack.append("a.md", undefined, { onNewLine: true }),
  (pack) => pack.append("a.md", 7),
  (pack) => pack.remove("prompt.md", { histroy: false }),
  (pack) => pack.move("prompt.md"),
  ...["read", "write", "append", "remove", "restore", "versions", "seal", "unseal"].map(
    (call) => (pack) => pack[call](null),
  ),
  (pack) => pack.setKey(7, "A"),
  (pack) => pack.setKeyJson("a", 7),
  (pack) => pack.recordCustody(undefined),
  (pack) => pack.recordCustody("Moved.", "yesterday"),
  (pack) => pack.appendMessages({ isUser: true, content: "A" }),
  (pack) => pack.appendMessages([null]),
  (pack) => pack.addMedia(undefined, Uint8Array.of(1)),
  (pack) => all(pack.search(/a/)),
  (pack) => all(pack.search("a", { caseSensitive: true })),
  (pack) => all(pack.messages(null)),
  (pack) => copyPack(pack, nowhere, { noMedia: true }),
  (pack) => sharePack(pack, nowhere, { exclude: ["prompt.md"] }),
  (pack) => verifyCopy(pack, "copy.psi"),
  (_pack, storage) => openPack(storage, { limit: {} }),
  (_pack, storage) => openPack(storage, { limits: { lines: 1 } }),
  (_pack, storage) => openPack(storage, { limits: { files: "9" } }),
  () => newPackFiles({ identityName: "Iris", prompt: "I am Iris." }),
];

test.each(CALLS)("%s is refused, and changes nothing", async (call) => {
  const { pack, storage } = memoryPack();
  const before = await snapshot(storage);
  expect(await refusalOf(Promise.resolve().then(() => call(pack, storage)))).toBe("invalid");
  expect(await snapshot(storage)).toEqual(before);
});
