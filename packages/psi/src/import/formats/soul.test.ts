import { expect, test } from "vitest";
import { CANARY, packFiles } from "../../testing/packs.js";
import { imported } from "../testing/sources.js";

test("the soul, the identity and the user boot, and the memory does not", async () => {
  const { pack, report } = await imported({
    "w/soul.md": "Soul",
    "w/IDENTITY.md": "- **Name:** Wren",
    "w/USER.md": "User",
    "w/MEMORY.md": "Memory",
    "w/memory/2026-01-01.md": "Day",
  });
  expect(report.identityName).toBe("Wren");
  expect((await pack.boot()).text).toBe("Soul\n\n- **Name:** Wren\n\nUser");
  expect(await pack.read("identity_prompt.md")).toBe("Soul");
  expect(await pack.read("relationships.md")).toBe("User");
  expect(await pack.read("facts.md")).toBe("Memory");
  expect(report.sections).toContainEqual({ name: "facts.md", booted: false, from: "MEMORY.md" });
  expect(await pack.read("memory/2026-01-01.md")).toBe("Day");
});

test.each([
  ["---\nname: front\n---\n- **Name:** C-3PO\r\n", "C-3PO"],
  ["\uFEFF* **Name**: _Wren_", "Wren"],
  ["- **Name:**\n  *Wren Blue*\n- **Creature:** bird", "Wren Blue"],
  ["- **名字：** 小龙", "小龙"],
  ["- **Nom :** Zoé", "Zoé"],
  ["- **Name:**\n  _(pick something you like)_", "Given"],
  ["- **Name:**\n- **Creature:** bird", "Given"],
  ["- **Name:** [your name]", "Given"],
  ["- **Creature:** bird", "Given"],
])("%j names %s", async (identity, name) => {
  const { report } = await imported({ "SOUL.md": "S", "IDENTITY.md": identity }, { name: "Given" });
  expect(report.identityName).toBe(name);
});

test("credentials, dotfiles and packs stay behind, and a key in Markdown is taken out", async () => {
  const key = `sk-ant-api03-${"a1B2".repeat(10)}`;
  const inner = packFiles({ sealed: ["diary.md"] }, { "diary.md": CANARY });
  const { everything, report, pack } = await imported({
    "SOUL.md": "Soul",
    "TOOLS.md": `Key: ${key}\nSee sk-learn-and-other-libraries-for-2025.`,
    ".env": CANARY,
    ".git/notes.md": CANARY,
    "credentials/mail.md": CANARY,
    "openclaw.json": CANARY,
    "latin.md": Buffer.from("caf\xe9", "latin1"),
    ...Object.fromEntries(Object.entries(inner).map(([path, text]) => [`old/${path}`, text])),
  });
  expect(everything).not.toContain(CANARY);
  expect(await pack.read("TOOLS.md")).toBe(
    "Key: [key removed]\nSee sk-learn-and-other-libraries-for-2025.",
  );
  expect(report.skipped.map(({ reason, names }) => [reason, names.toSorted()])).toEqual([
    ["key", ["TOOLS.md"]],
    ["private", [".env", ".git", "credentials"]],
    ["pack", ["old"]],
    ["not-text", ["latin.md"]],
    ["other-file", ["openclaw.json"]],
  ]);
});

test("git's conflict markers are indented, so that the pack passes its check", async () => {
  const { pack, skipped } = await imported({ "SOUL.md": "<<<<<<< a\nA\n=======\nB\n>>>>>>> b" });
  expect((await pack.boot()).text).toBe(" <<<<<<< a\nA\n =======\nB\n >>>>>>> b");
  expect(skipped).toEqual({ "conflict-markers": 1 });
});

test("a SOUL.md alone is a workspace, two workspaces are refused, and so is a soul that is not UTF-8", async () => {
  expect((await (await imported({ "SOUL (1).md": "Soul" })).pack.boot()).text).toBe("Soul");
  await expect(imported({ "a/SOUL.md": "A", "b/SOUL.md": "B" })).rejects.toThrow("one at a time");
  await expect(imported({ "SOUL.md": Buffer.from([0xe9]), "USER.md": "" })).rejects.toThrow(
    "UTF-8",
  );
});
