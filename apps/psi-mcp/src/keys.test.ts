import { expect, test } from "vitest";
/* eslint-disable no-restricted-imports -- Test data is not among a package's exports. */
import { keyMaker } from "../../../packages/psi/src/testing/keys.js";
import { packFiles } from "../../../packages/psi/src/testing/packs.js";
/* eslint-enable no-restricted-imports */
import { inMemory } from "./testing/clients.js";

test("no tool stores a key, and each says so", async () => {
  const text = `Use ${keyMaker(1).kinds.Anthropic().text}`;
  const { call, pack } = await inMemory(packFiles({}, { "facts.md": "One\n" }));
  for (const [tool, args] of [
    ["record_messages", { messages: [{ speaker: "user", content: text }] }],
    ["append_section", { section: "facts.md", text }],
    ["revise_section", { section: "facts.md", passage: "One", text }],
  ]) {
    expect((await call(tool, args)).text).toContain("1 became [key removed]");
  }
  expect(await pack.read("facts.md")).toBe("Use [key removed]\nUse [key removed]\n");
  expect((await pack.lastMessages(1)).messages[0].content).toBe("Use [key removed]");
});
