import { expect, test } from "vitest";
import { all, line, memoryPack } from "../testing/packs.js";

const files = {
  "a.md": "one\r\nThe Cafe\u0301 (1+1)\r\n",
  "b.bin": Uint8Array.of(255),
  "m.jsonl": `${line("café")}`.replace("message café", "no") + `torn\n${line(2, "café\nagain")}`,
};
const { pack } = memoryPack({ messagesFile: "m.jsonl" }, files);

test("sections and the content of messages are searched, in any case and Unicode form", async () => {
  expect(await all(pack.search("CAF\u00c9"))).toMatchObject([
    { section: "a.md", line: 2, text: "The Cafe\u0301 (1+1)" },
    { section: "m.jsonl", line: 3, text: "café\nagain", message: { id: 2 } },
  ]);
  expect(await all(pack.search("Café", { matchCase: true }))).toHaveLength(1);
});

test("a query is text, not a pattern", async () => {
  expect(await all(pack.search("(1+1)"))).toHaveLength(1);
  expect(await all(pack.search("o.e"))).toEqual([]);
});
