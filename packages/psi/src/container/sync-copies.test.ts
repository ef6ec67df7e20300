import { expect, test } from "vitest";
import { sharePack } from "../edit.js";
import { CANARY, line, memoryPack, refusalOf } from "../testing/packs.js";
import { originalOf } from "./sync-copies.js";

const MARKS = [
  ".sync-conflict-20261103-064000-ABCDEF7",
  " (conflicted copy)",
  " (Ann's conflicted copy 2026-11-03)",
  " (Ann's MacBook (2)'s conflicted copy 2026-11-03 (1))",
  " (conflicted copy 2026-11-03 064000)",
  " (In Konflikt stehende Kopie von Ann 2026-11-03)",
  " (copie en conflit de Ann 2026-11-03)",
  "_conflict-20261103-064000",
];

test.each(MARKS)("a copy marked %j is kept, but neither booted nor shared", async (mark) => {
  const copy = `eras/now (draft)${mark}.md`;
  expect(originalOf(copy)).toBe("eras/now (draft).md");
  const { pack } = memoryPack(
    { sectionInventory: ["eras/"], injectionOrder: ["eras/"] },
    { "eras/now (draft).md": "Now.", [copy]: "Then." },
  );
  expect(await pack.boot()).toMatchObject({
    text: "Now.",
    withheld: [{ name: copy, reason: "sync-copy" }],
  });
  const { shared, leftOut } = await sharePack(pack, { name: "a.psi" }, { dryRun: true });
  expect(shared).toEqual(["eras/now (draft).md"]);
  expect(leftOut).toContainEqual({ name: copy, reason: "sync-copy" });
  expect((await pack.validate())[0]).toMatchObject({
    code: "sync-copy",
    severity: "warning",
    path: copy,
  });
  expect(await pack.read(copy)).toBe("Then.");
  expect(await refusalOf(pack.write(`new${mark}.md`, "Hidden."))).toBe("invalid");
});

test.each(["Chapter 2.md", "notes (conflict resolution).md", "the-conflict-2026.md", "a (1).md"])(
  "%j is no copy",
  (name) => expect(originalOf(name)).toBe(name),
);

test("a copy of the messages or of a sealed file leads to merging, and no advice is to delete", async () => {
  const { pack } = memoryPack(
    { sealed: ["x.md"] },
    {
      "x.md": "",
      [`x${MARKS[0]}.md`]: CANARY,
      "x 2.md": CANARY,
      [`messages${MARKS[1]}.jsonl`]: line(1),
    },
  );
  const findings = await pack.validate();
  expect(findings.map(({ code }) => code).sort()).toEqual([
    "sealed-copy",
    "sync-copy",
    "sync-copy",
  ]);
  for (const { mend } of findings) expect(mend).not.toMatch(/delete/i);
});
