import { expect, test } from "vitest";
import { CANARY } from "../../testing/packs.js";
import { chatGpt, imported, instructing, jsonLines, showing } from "../testing/sources.js";

const claudeTurn = {
  sender: "human",
  text: "Q",
  content: [{ type: "text", text: "Q" }],
  attachments: [{ file_name: "a", extracted_content: "A" }],
};
const SOURCES = {
  chatgpt: {
    conversations: [
      chatGpt("c", [instructing("Terse"), showing("file-A", "Q"), { text: "A", metadata: {} }]),
    ],
  },
  claude: [
    { name: "Tides", chat_messages: [claudeTurn] },
    { prompt_template: "P", name: "Boat", docs: [{ filename: "d", content: "D" }] },
    {
      conversations_memory: "M",
      project_memories: { p: "P" },
      memory_files: [{ path: "f", content: "F" }],
    },
  ],
  sillytavern: [
    { chat_metadata: { note_prompt: "N" } },
    {
      name: "Wren",
      is_user: false,
      mes: "Hi",
      extra: { memory: "M", file: { name: "f", text: "F" } },
    },
  ],
};

/** Copies of a value, each with a text planted in one more place, or put where another type was. */
function* planted(value) {
  if (typeof value === "string") yield { wrapped: CANARY };
  if (typeof value !== "object" || value === null) return;
  const isList = Array.isArray(value);
  yield isList ? [...value, CANARY] : { ...value, later: CANARY };
  yield isList ? [...value, { later: CANARY }] : { ...value, later: { notes: [CANARY] } };
  for (const [key, child] of Object.entries(value)) {
    // These say which message it is, and who wrote it.
    if (/^(id|parent|current_node|author|content_type|type|sender)$/.test(key)) continue;
    for (const changed of planted(child))
      yield Object.assign(isList ? [...value] : { ...value }, { [key]: changed });
  }
}

test.each(Object.keys(SOURCES))("a text anywhere in %s is kept or counted", async (format) => {
  const run = (source) => imported({ x: format === "sillytavern" ? jsonLines(...source) : source });
  const total = ({ skipped }) => Object.values(skipped).reduce((sum, count) => sum + count, 0);
  const plain = await run(SOURCES[format]);
  expect(plain.skipped).not.toHaveProperty("unknown-field");
  const sources = [...planted(SOURCES[format])];
  expect(sources.length).toBeGreaterThan(15);
  const silent = [];
  for (const source of sources) {
    const result = await run(source);
    if (!result.everything.includes(CANARY) && total(result) <= total(plain))
      silent.push(JSON.stringify(source));
  }
  expect(silent).toEqual([]);
});

test("the report names the field, and passes over ids, times and codes", async () => {
  const message = {
    ...claudeTurn,
    mood: { words: ["calm", "glad"] },
    request_id: "a1",
    seen: "2025-01-01T00:00:00Z",
    status: "It went well.",
  };
  const { report } = await imported({ x: [{ chat_messages: [message] }] });
  expect(report.skipped).toEqual([
    { reason: "unknown-field", count: 3, names: ["message.status", "message.mood.words"] },
  ]);
});
