import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sharePack } from "../edit.js";
import { destinationAt, folderStorage, openPath } from "../node/index.js";
import { CANARY, line, memoryPack, refusalOf, scratch, snapshot } from "../testing/packs.js";

async function share(keys, files, options) {
  const home = join(scratch(), "shared.psi");
  const report = await sharePack(memoryPack(keys, files).pack, destinationAt(home), options);
  return { ...report, pack: await openPath(home), files: await snapshot(folderStorage(home)) };
}

const reasons = ({ leftOut }) =>
  Object.fromEntries(leftOut.map(({ name, reason }) => [name, reason]));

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
  expect(reasons({ leftOut })).toEqual({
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
    unknown: "kept",
  });
  expect((await pack.validate()).filter(({ severity }) => severity !== "note")).toEqual([]);
});

const TALKED = [
  {
    sectionInventory: ["prompt.md", "log/", "Chats/", "CUSTODY.md", "alias.md"],
    injectionOrder: ["prompt.md", "Chats/today.md"],
    messagesFile: "log/m.jsonl",
    messageCount: 1,
  },
  {
    "log/m.jsonl": line(1),
    "log/m.jsonl.bak": line(1),
    "log/notes.md": "N",
    "Chats/today.md": "Hello.",
    "CUSTODY.md": "- Moved.\n",
    "alias.md": { link: "Chats/today.md" },
  },
];

test("conversations and the ledger stay, under any name, and the copy does not list them", async () => {
  const report = await share(...TALKED);
  expect(Object.keys(report.files).sort()).toEqual([
    "log/",
    "log/notes.md",
    "manifest.json",
    "prompt.md",
  ]);
  expect(reasons(report)).toEqual({
    "log/m.jsonl": "messages",
    "log/m.jsonl.bak": "messages",
    "Chats/": "messages",
    "alias.md": "messages",
    "CUSTODY.md": "custody",
  });
  expect(report.keys).toEqual([
    "schemaVersion",
    "identityName",
    "sectionInventory",
    "injectionOrder",
  ]);
  expect(await report.pack.validate()).toEqual([]);
});

test("each goes when it is asked for, listed or not", async () => {
  const messages = await share(...TALKED, { withMessages: true });
  expect(reasons(messages)).toEqual({ "CUSTODY.md": "custody" });
  expect(await messages.pack.summary()).toMatchObject({
    messagesFile: "log/m.jsonl",
    messageCount: 1,
  });
  const unlisted = { ...TALKED[0], sectionInventory: ["prompt.md"] };
  const { shared } = await share(unlisted, TALKED[1], { withMessages: true, withCustody: true });
  expect(shared).toEqual(["prompt.md", "log/m.jsonl", "CUSTODY.md"]);
});

test("an inner pack's conversations and ledger stay too", async () => {
  const { shared } = await share(
    { sectionInventory: ["prompt.md", "old.psi/"] },
    {
      "old.psi/manifest.json": '{"messagesFile":"talk.jsonl"}',
      "old.psi/talk.jsonl": line(1),
      "old.psi/CUSTODY.md": "C",
      "old.psi/voice.md": "V",
    },
  );
  expect(shared).toEqual(["prompt.md", "old.psi/voice.md"]);
});

test("`without` keeps back a file or folder in any spelling, and refuses a slip", async () => {
  const pack = [
    { sectionInventory: ["prompt.md", "eras/", "a/", "alias.md"] },
    { "eras/x.md": "X", "eras/x 2.md": "Y", "a/b.md": "B", "alias.md": { link: "eras/x.md" } },
  ];
  const report = await share(...pack, { without: ["./ERAS/x.md", "a"] });
  expect(report.shared).toEqual(["prompt.md", "eras/x 2.md"]);
  expect(await report.pack.validate()).toEqual([]);
  expect(await refusalOf(share(...pack, { without: ["eras/x"] }))).toBe("not-found");
  expect(await refusalOf(share(...pack, { without: "a" }))).toBe("invalid");
});

test("the copy's manifest names nothing sealed, wherever the name stood", async () => {
  const manifest = `{"schemaVersion": "1.0", "identityName": "Iris",
    "sectionInventory": ["private/diagnosis.md"], "sectionInventory": ["prompt.md", ["grief.md"]],
    "injectionOrder": ["prompt.md", "private/diagnosis.md"], "Sealed": "grief.md", "sealed": ["private"],
    "hashes": {"./Private\\\\diagnosis.md": 1}, "note": ["See gr\\u0069ef.md, first."], "mood": "a private one", "n": 1e400}`;
  const report = await share({}, { "manifest.json": manifest, "private/diagnosis.md": CANARY });
  expect(report.files["manifest.json"]).not.toMatch(/diagnosis|ef\.md|sealed/i);
  expect(report.files["manifest.json"]).toContain('"mood": "a private one", "n": 1e400}');
  expect(reasons(report)).toMatchObject({ hashes: "key", note: "key" });
  expect(await report.pack.validate()).toEqual([]);
});

test("a dry run gives the same report, and writes nothing", async () => {
  const home = scratch();
  const destination = destinationAt(join(home, "shared.psi"));
  const { pack } = memoryPack(...TALKED);
  const planned = await sharePack(pack, destination, { dryRun: true });
  expect(readdirSync(home)).toEqual([]);
  expect(await sharePack(pack, destination)).toEqual(planned);
});
