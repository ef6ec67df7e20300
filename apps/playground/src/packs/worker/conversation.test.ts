import { memoryStorage, openPack } from "@pilpack/psi";
import { expect, test } from "vitest";
import { messageLine, packOf } from "../../../e2e/testing/data.js";
import { Conversation } from "./conversation.js";

test("every line of a long record is found, with its text", async () => {
  const content = (id) => `Message ${id}. ${"The glass is falling. ".repeat((id * 37) % 190)}`;
  const lines = Array.from({ length: 1200 }, (_, id) => messageLine(id, content(id)));
  const files = packOf(".", { "m.jsonl": lines.join("") }, { messagesFile: "m.jsonl" });
  const named = Object.entries(files).map(([path, text]) => [path.slice(2), text]);
  const pack = openPack(memoryStorage(Object.fromEntries(named)));
  const conversation = await Conversation.of(pack, Infinity, () => undefined);
  for (let id = 0; id < lines.length; id++) {
    const { turn, passage } = await conversation.find({ line: id + 1, query: `Message ${id}.` });
    expect([turn, passage.text.split(".")[0]]).toEqual([id, `Message ${id}`]);
  }
});
