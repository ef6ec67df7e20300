import { expect, test } from "vitest";
import { CANARY, memoryPack, packFiles, rawText, refusalOf } from "../testing/packs.js";

const OTHER = packFiles({ sealed: ["grief.md"] })["manifest.json"];
const beside = (name, text = OTHER) => memoryPack({}, { "grief.md": CANARY, [name]: text });

test.each([
  "manifest (Iris's conflicted copy 2027-01-02).json",
  "manifest (In Konflikt stehende Kopie von Iris).json",
  "manifest.sync-conflict-20270102-101500-ABCDEFG.json",
  "manifest_conflict-20270102-101500.json",
  "manifest[Conflict].json",
  "manifest.json.conflict1",
  "Manifest 2.json",
  "manifest(1).json",
  "manifest-Harbour-PC.json",
  "manifest - Copy.json",
  "manifest_REMOTE_4711.json",
])("the seals of %s count, and it is an error", async (name) => {
  const { pack } = beside(name);
  expect(await refusalOf(pack.read("grief.md"))).toBe("sealed");
  expect(await refusalOf(pack.unseal("grief.md"))).toBe("sealed");
  expect(await refusalOf(pack.read(name))).toBe("invalid");
  expect(await pack.validate()).toMatchObject([
    { code: "manifest-conflict", path: name, mend: expect.stringContaining('"grief.md"') },
  ]);
});

test.each([
  ["._manifest.json", "\0"],
  [".manifest.json.swp", "\0"],
  ["manifest.json.orig", "<<<<<<< HEAD"],
  ["manifest.json.bak", OTHER],
  ["manifest-schema.json", '{"type":"object"}'],
  ["manifesto on conflict.json", "Words."],
])("%s is no conflicted copy", async (name, text) => {
  expect(await beside(name, text).pack.read("grief.md")).toBe(CANARY);
});

test("a seal that a write relies on outlives the copy that held it", async () => {
  const { pack, storage } = beside("manifest 2.json");
  await pack.append("grief.md", "More.");
  await storage.lock((writer) => writer.remove("manifest 2.json"));
  expect(JSON.parse(await rawText(storage, "manifest.json")).sealed).toContain("grief.md");
});

test("removing, moving or replacing a copy unseals nothing", async () => {
  for (const change of [
    (pack) => pack.remove("manifest 2.json"),
    (pack) => pack.move("manifest 2.json", "old.json"),
    (pack) => pack.write("manifest 2.json", "{}"),
  ]) {
    const { pack } = beside("manifest 2.json");
    await refusalOf(change(pack));
    expect(await refusalOf(pack.read("grief.md"))).toBe("sealed");
  }
});
