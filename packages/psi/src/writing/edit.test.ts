import { describe, expect, test } from "vitest";
import { editPack } from "../edit.js";
import { PsiError } from "../index.js";
import { all, CANARY, line, memoryPack, rawText, refusalOf, snapshot } from "../testing/packs.js";

const KEYS = {
  sectionInventory: ["prompt.md", "a.md", "x.md", "eras/", "m.jsonl"],
  injectionOrder: ["prompt.md", "a.md", "eras/"],
  sealed: ["x.md"],
  messagesFile: "m.jsonl",
  messageCount: 1,
};
const FILES = {
  "a.md": "Old A.",
  "x.md": `Old ${CANARY}`,
  "eras/1.md": "Old era.",
  "m.jsonl": line(1),
};

/** Each change, after any that it needs first. */
const CHANGES = {
  "adding a section": [(pack) => pack.write("new/b.md", "B")],
  "adding a sealed section": [(pack) => pack.write("y.md", CANARY, { seal: true })],
  "revising a section": [(pack) => pack.write("a.md", "New A.")],
  "revising a sealed section": [(pack) => pack.write("x.md", `New ${CANARY}`)],
  "appending to a booted section": [(pack) => pack.append("a.md", "New 🌊")],
  "appending to a new section": [(pack) => pack.append("eras/2.md", "New 🌊")],
  "appending to a sealed section": [(pack) => pack.append("x.md", CANARY)],
  "removing a booted section": [(pack) => pack.remove("a.md")],
  "removing a folder": [(pack) => pack.remove("eras/")],
  "removing a sealed section": [(pack) => pack.remove("x.md")],
  "restoring a sealed section": [
    (pack) => pack.write("x.md", "Other."),
    (pack) => pack.restore("x.md"),
  ],
  "appending a message": [(pack) => pack.appendMessages([{ isUser: true, content: "Hi" }])],
  "recording custody": [(pack) => pack.recordCustody("Moved.")],
};

/** A storage that fails at one step, half way through if that step writes bytes. */
function failingAt(storage, step, dies) {
  let steps = 0;
  const half = (bytes) => bytes.subarray(0, bytes.length - 3);
  const partly = {
    async create(writer, path, content) {
      await writer.create(path, [half(Buffer.concat(await all(content)))]);
    },
    append: (writer, path, bytes) => dies && writer.append(path, half(bytes)),
  };
  const failing = (writer) =>
    Object.fromEntries(
      Object.keys(writer).map((name) => [
        name,
        async (...given) => {
          // A dead writer cleans nothing up. On a full disk, deleting still works.
          if (++steps < step || (!dies && name === "remove")) return writer[name](...given);
          if (steps === step) await partly[name]?.(writer, ...given);
          throw new PsiError("io", "It failed.");
        },
      ]),
    );
  return { ...storage, lock: (work) => storage.lock((writer) => work(failing(writer))) };
}

describe.each([
  ["a writer that dies", true],
  ["a disk that fills", false],
])("%s at each step of", (_name, dies) => {
  test.each(Object.entries(CHANGES))("%s loses and exposes nothing", async (_change, changes) => {
    let step = 0;
    for (let finished = false; !finished;) {
      const { pack, storage } = memoryPack(KEYS, FILES);
      for (const change of changes.slice(0, -1)) await change(pack);
      const failing = editPack(failingAt(storage, ++step, dies));
      finished = await changes
        .at(-1)(failing)
        .then(
          () => true,
          (error) => error.message !== "It failed." && Promise.reject(error),
        );

      const files = Object.entries(await snapshot(storage));
      // As the simplest reader would judge it, with no knowledge of this package's own names.
      const { sealed } = JSON.parse(await rawText(storage, "manifest.json"));
      const open = files.filter(([path]) => !sealed.some((entry) => path.startsWith(entry)));
      expect(JSON.stringify(open)).not.toContain("CANARY");
      for (const text of Object.values(FILES)) {
        expect(files.some(([, kept]) => kept.startsWith(text))).toBe(true);
      }
      expect((await pack.boot()).text).toMatch(/^I am Iris/);
      expect((await pack.validate()).filter(({ severity }) => severity === "error")).toEqual([]);

      await pack.write("prompt.md", "The next writer.");
      await pack.appendMessages([{ isUser: true, content: "Next." }]);
      expect((await pack.lastMessages(1)).messages[0].content).toBe("Next.");
      expect(Object.keys(await snapshot(storage)).join()).not.toContain("staged");
    }
    expect(step).toBeGreaterThan(1);
  });
});

test.each([
  ["a.md", "New 🌊", (pack) => pack.append("a.md", "New 🌊")],
  ["x.md", `${CANARY} 🌊`, (pack) => pack.append("x.md", `${CANARY} 🌊`)],
  ["CUSTODY.md", "- 1970-01-01T00:00:00Z 🌊\n", (pack) => pack.recordCustody("🌊", new Date(0))],
])("a writer that dies adds all of its text to %s, or none", async (name, added, append) => {
  const files = { ...FILES, "CUSTODY.md": "# Custody\n" };
  const left = new Set();
  for (let step = 1, finished = false; !finished; step++) {
    const { storage } = memoryPack(KEYS, files);
    finished = (await refusalOf(append(editPack(failingAt(storage, step, true))))) !== "io";
    left.add(await rawText(storage, name));
  }
  expect([...left]).toEqual([files[name], files[name] + added]);
});
