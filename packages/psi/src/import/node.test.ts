import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { openPath } from "../node/index.js";
import { CANARY, onDisk, packFiles, refusalOf, scratch } from "../testing/packs.js";
import { importPath } from "./node.js";
import { chatGpt, hasSamples, SAMPLES, showing } from "./testing/sources.js";

test.skipIf(!hasSamples).each([
  ["chatgpt-branches.json", 14, "Ada"],
  ["chatgpt-citations.json", 2, "Ada"],
  ["chatgpt-no-current-node.json", 6, "Ada"],
  ["claude-artifacts.json", 4, "Ada"],
  ["claude-thinking.json", 2, "Ada"],
  ["soul-workspace.zip", undefined, "C-3PO"],
])("the public sample %s makes a sound pack", async (sample, messageCount, identityName) => {
  const path = join(scratch(), "a.psi");
  await importPath(join(SAMPLES, sample), path, { name: "Ada" });
  const pack = await openPath(path);
  const summary = await pack.summary();
  expect([summary.messageCount, summary.identityName]).toEqual([messageCount, identityName]);
  expect(await pack.validate()).toEqual([]);
  if (messageCount) {
    expect(await pack.read("messages.jsonl")).not.toMatch(/antThinking|[\ue200-\ue204]|warmly/);
  }
});

test.skipIf(!hasSamples)("the public picture that is no card leaves nothing behind", async () => {
  const folder = scratch();
  const importing = importPath(join(SAMPLES, "not-a-card.png"), join(folder, "a.psi"));
  expect(await refusalOf(importing)).toBe("not-found");
  expect(readdirSync(folder)).toEqual([]);
});

test.each(["a.psi", "a.psi.zip"])("a folder becomes %s, with its pictures", async (name) => {
  const conversations = JSON.stringify([chatGpt("c", [showing("file-service://file-A", "See")])]);
  const source = onDisk({ "conversations.json": conversations, "file-A.png": "picture" }, "export");
  const path = join(scratch(), name);
  await importPath(source, path, { name: "Ada" });
  const pack = await openPath(path);
  expect(await pack.validate()).toEqual([]);
  expect(await (await pack.media()).files()).toEqual(["file-a.png"]);
});

test("a link is followed to Markdown in the workspace, and out of it only for the workspace's own files", async () => {
  const source = onDisk(
    {
      "../shared/wren.md": "Soul",
      "../shared/diary.md": CANARY,
      "../shared/id_rsa": CANARY,
      ".env": CANARY,
      "notes/me.md": "User",
      "SOUL.md": { link: "../shared/wren.md" },
      "USER.md": { link: "notes/me.md" },
      "TOOLS.md": { link: "../shared/id_rsa" },
      "diary.md": { link: "../shared/diary.md" },
      "env.md": { link: ".env" },
      loop: { link: "." },
    },
    "workspace",
  );
  const path = join(scratch(), "a.psi");
  const { skipped } = await importPath(source, path, { name: "Ada" });
  expect((await (await openPath(path)).boot()).text).toBe("Soul\n\nUser");
  expect(skipped.find(({ reason }) => reason === "link").names.toSorted()).toEqual([
    "TOOLS.md",
    "diary.md",
    "env.md",
    "loop",
  ]);
});

test("a sealed file is no source, by its path or through a link", async () => {
  const pack = onDisk(packFiles({ sealed: ["SOUL.md"] }, { "SOUL.md": CANARY }));
  const workspace = join(dirname(pack), "workspace");
  mkdirSync(workspace);
  symlinkSync(join(pack, "SOUL.md"), join(workspace, "SOUL.md"));
  const into = (source) => refusalOf(importPath(source, join(scratch(), "a.psi"), { name: "Ada" }));
  expect(await into(join(pack, "SOUL.md"))).toBe("sealed");
  expect(await into(workspace)).toBe("sealed");
  expect(await into(pack)).toBe("invalid");
});

test("a folder that is no pack is not written to, and a new pack needs a pack's name", async () => {
  const folder = scratch();
  const source = join(folder, "SOUL.md");
  writeFileSync(source, "Soul");
  expect(await refusalOf(importPath(source, folder, { name: "A" }))).toBe("unreadable-manifest");
  expect(await refusalOf(importPath(source, join(folder, "a"), { name: "A" }))).toBe("invalid");
  expect(readdirSync(folder)).toEqual(["SOUL.md"]);
});
