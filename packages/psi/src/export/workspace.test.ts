import { SEED } from "@pilpack/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { imported, memoryDestination } from "../import/testing/sources.js";
import { memoryStorage, openPack } from "../index.js";
import { CANARY, line, memoryPack } from "../testing/packs.js";
import { SEALED_CASES } from "../testing/sealed-cases.js";
import { exportModelfile, exportWorkspace } from "./index.js";

async function exported(pack, options) {
  const destination = memoryDestination();
  await exportWorkspace(pack, destination, options);
  return Object.fromEntries(Object.entries(destination.files).map(([name, b]) => [name, `${b}`]));
}

const NAMES = `soul.md USER.md user.md MEMORY.md memory.md IDENTITY.md AGENTS.md facts.md Facts.md
  identity_prompt.md relationships.md monologue.md monologue-old.md monologue/a.md CUSTODY.md chats/a.md
  workspace/facts.md memory/2026-01-01.md Memory/2026-01-01.md skills/a/SKILL.md café.markdown`;

test("a workspace that is imported and exported keeps its names and bytes", async () => {
  const text = fc.array(fc.constantFrom("\uFEFF", "\r\n", "\n", "é", "---", " ", "{{char}}"));
  const files = fc.dictionary(
    fc.constantFrom(...NAMES.split(/\s+/)),
    text.map((t) => t.join("")),
  );
  await fc.assert(
    fc.asyncProperty(files, fc.constantFrom("SOUL.md", "soul.md"), async (others, soul) => {
      const workspace = { ...others, [soul]: "\uFEFFSoul\r\n" };
      if (Object.keys(workspace).length === 1) workspace["TOOLS.md"] = "";
      expect(await exported((await imported(workspace)).pack)).toEqual(workspace);
    }),
    { seed: SEED, numRuns: 150 },
  );
});

test("any other pack keeps its name and its boot, and follows the rules of a share", async () => {
  const files = { "voice.md": "Voice", "facts.md": "Facts", "m.jsonl": line(1), "CUSTODY.md": "C" };
  const { pack } = memoryPack(
    {
      sectionInventory: ["prompt.md", ...Object.keys(files)],
      injectionOrder: ["prompt.md", "voice.md"],
      messagesFile: "m.jsonl",
    },
    { ...files, "unlisted.md": "U" },
  );
  expect(await exported(pack)).toEqual({
    "SOUL.md": "I am Iris.\n",
    "MEMORY.md": "Facts",
    "voice.md": "Voice",
    "IDENTITY.md": "- **Name:** Iris\n",
    "AGENTS.md": expect.stringContaining('- "voice.md"'),
  });
  const chosen = await exported(pack, { withMessages: true, without: ["voice.md", "facts.md"] });
  expect(Object.keys(chosen)).toEqual(["SOUL.md", "m.jsonl", "IDENTITY.md"]);
  expect(await exported(pack, { dryRun: true })).toEqual({});
});

test.each(["../out.md", "/out.md", "C:out.md", "a\\..\\..\\out.md", ".git/a.md", "run.sh", 7])(
  "a manifest cannot send a section to %j",
  async (name) => {
    const { pack } = memoryPack({ workspaceNames: { "prompt.md": name } });
    expect(Object.keys(await exported(pack))).toEqual(["SOUL.md"]);
  },
);

test.each(Object.entries(SEALED_CASES))(
  "neither export shows what is sealed: %s",
  async (_name, files) => {
    const pack = openPack(memoryStorage(files, "iris.psi"));
    const options = { withMessages: true, withCustody: true };
    const destination = memoryDestination();
    const results = await Promise.all(
      [exportWorkspace(pack, destination, options), exportModelfile(pack, options)].map((result) =>
        result.catch((error) => (expect(error.name).toBe("PsiError"), error.message)),
      ),
    );
    expect(JSON.stringify(results) + Object.entries(destination.files).join()).not.toContain(
      CANARY,
    );
  },
);
