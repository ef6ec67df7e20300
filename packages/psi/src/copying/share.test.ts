import { join } from "node:path";
import { expect, test } from "vitest";
import { sharePack } from "../edit.js";
import { destinationAt, folderStorage, openPath } from "../node/index.js";
import { CANARY, line, memoryPack, scratch, snapshot } from "../testing/packs.js";

async function share(keys, files) {
  const home = join(scratch(), "shared.psi");
  const report = await sharePack(memoryPack(keys, files).pack, destinationAt(home));
  return { ...report, pack: await openPath(home), files: await snapshot(folderStorage(home)) };
}

test("a share holds the listed, open sections, and names the rest", async () => {
  const keys = {
    sectionInventory: ["prompt.md", "x.md", "eras/", "m.jsonl", "alias.md"],
    injectionOrder: ["prompt.md", "x.md"],
    sealed: ["x.md", "m.jsonl"],
    messagesFile: "m.jsonl",
    messageCount: 1,
    mediaReference: "../iris.media",
    unknown: "kept",
  };
  const { shared, leftOut, pack, files } = await share(keys, {
    "x.md": CANARY,
    "m.jsonl": line(1),
    "eras/1.md": "\uFEFFOne.\r\n",
    "eras/.draft": "D",
    "eras/old.zip": Uint8Array.of(0),
    "notes.md": "N",
    "alias.md": { link: "prompt.md" },
  });
  expect(shared).toEqual(["prompt.md", "eras/1.md", "alias.md"]);
  expect(Object.fromEntries(leftOut.map(({ name, reason }) => [name, reason]))).toEqual({
    "x.md": "sealed",
    "m.jsonl": "sealed",
    "eras/.draft": "hidden",
    "eras/old.zip": "not-text",
    "notes.md": "unlisted",
    "../iris.media": "media",
  });
  expect(files["eras/1.md"]).toBe("\xEF\xBB\xBFOne.\r\n");
  expect(JSON.parse(files["manifest.json"])).toEqual({
    schemaVersion: "1.0",
    identityName: "Iris",
    sectionInventory: ["prompt.md", "eras/", "alias.md"],
    injectionOrder: ["prompt.md"],
    sealed: ["x.md", "m.jsonl"],
    unknown: "kept",
  });
  expect((await pack.validate()).filter(({ severity }) => severity !== "note")).toEqual([]);
});

test("listed messages are shared with their count, and unlisted ones are not", async () => {
  const keys = { messagesFile: "m.jsonl", messageCount: 1 };
  const files = { "m.jsonl": line(1) };
  const listed = await share({ ...keys, sectionInventory: ["prompt.md", "m.jsonl"] }, files);
  expect(await listed.pack.summary()).toMatchObject(keys);
  expect((await share(keys, files)).leftOut).toEqual([{ name: "m.jsonl", reason: "unlisted" }]);
});
