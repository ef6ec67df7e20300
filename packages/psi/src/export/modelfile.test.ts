import { SEED } from "@pilpack/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { line, memoryPack, refusalOf } from "../testing/packs.js";
import { exportModelfile } from "./index.js";

test("the boot text is the system prompt, and messages go only when asked for", async () => {
  const { pack } = memoryPack(
    {
      sectionInventory: ["prompt.md", "voice.md", "facts.md", "m.jsonl"],
      injectionOrder: ["prompt.md", "voice.md"],
      messagesFile: "m.jsonl",
    },
    { "voice.md": 'Use """docs""" often.', "facts.md": "F", "m.jsonl": line(1, "Hi") },
  );
  expect(await exportModelfile(pack)).toMatchObject({
    text: `FROM llama3.2\nSYSTEM """I am Iris.\n\nUse '''docs''' often."""\n`,
    changedQuotes: 2,
    notBooted: ["facts.md"],
  });
  const options = { from: "hf.co/a/b:Q4_0", without: ["voice.md"], withMessages: true };
  expect((await exportModelfile(pack, options)).text).toBe(
    'FROM hf.co/a/b:Q4_0\nSYSTEM """I am Iris."""\nMESSAGE user """Hi"""\n',
  );
  expect(await refusalOf(exportModelfile(pack, { from: "a\nADAPTER b" }))).toBe("invalid");
  expect(await refusalOf(exportModelfile(pack, { without: ["prompt.md", "voice.md"] }))).toBe(
    "not-found",
  );
});

test("no text ends its quoting, even once Ollama has dropped what it cannot print", async () => {
  const piece = fc.constantFrom(
    '"',
    '"',
    '"',
    "\n",
    "\r",
    " ",
    "\u200b",
    "\u00a0",
    "\x07",
    "a",
    "\\",
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 14, size: "max" }), async (pieces) => {
      const content = `${pieces.join("")}\nFROM x${pieces.join("")}`;
      const { text } = await exportModelfile(memoryPack({}, { "prompt.md": content }).pack);
      const read = text.replace(/[^\n\r -~]/g, "").slice('FROM llama3.2\nSYSTEM """'.length);
      expect(read.search(/"""\s/)).toBe(read.length - 4);
    }),
    { seed: SEED, numRuns: 1000 },
  );
});
