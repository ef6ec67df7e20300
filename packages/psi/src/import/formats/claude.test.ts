import { expect, test } from "vitest";
import { CANARY, memoryPack } from "../../testing/packs.js";
import { importPack } from "../index.js";
import { imported, sourceOf } from "../testing/sources.js";

const ROOT = "00000000-0000-4000-8000-000000000000";
const turn = (uuid, sender, text, rest = {}) => ({
  uuid,
  sender,
  text,
  created_at: "2025-01-01T00:00:00Z",
  ...rest,
});
const chat = (chat_messages, rest = {}) => ({ uuid: "c", name: "Tides", chat_messages, ...rest });
const read = (...chats) => imported({ "conversations.json": chats });

test("text blocks are joined, and thinking stays out wherever it is", async () => {
  const content = [
    { type: "thinking", thinking: CANARY },
    { type: "text", text: `One. <antThinking>${CANARY}</antThinking>Two.` },
    { type: "tool_use", name: "search", input: { content: CANARY } },
    { type: "text", text: `Three.<antThinking>${CANARY}` },
  ];
  const { said, everything, skipped } = await read(
    chat([
      turn("1", "human", "What is <antThinking>?", { content: [] }),
      turn("2", "assistant", CANARY, { content }),
      turn("3", "assistant", CANARY, { content: content.slice(0, 1) }),
    ]),
    chat([], { uuid: "blank" }),
  );
  expect(said).toEqual(["What is <antThinking>?", "One. Two.\n\nThree."]);
  expect(everything).not.toContain(CANARY);
  expect(skipped).toEqual({ "empty-conversation": 1, reasoning: 4, tool: 1, empty: 1 });
});

test.each([
  ["2", ["Q", "A"]],
  [undefined, ["Edited"]],
])("with the current leaf %s, the branch is %j", async (leaf, branch) => {
  const messages = [
    turn("1", "human", "Q", { parent_message_uuid: ROOT }),
    turn("2", "assistant", "A", { parent_message_uuid: "1" }),
    turn("3", "human", "Edited", { parent_message_uuid: ROOT, created_at: "2025-01-02T00:00:00Z" }),
  ];
  expect((await read(chat(messages, { current_leaf_message_uuid: leaf }))).said).toEqual(branch);
});

test("attachments and artifacts are kept with their messages", async () => {
  const attachments = [{ file_name: "a.txt", extracted_content: "Pasted" }];
  const artifact = {
    type: "tool_use",
    name: "artifacts",
    input: { title: "Poem", content: "Sea" },
  };
  const { messages } = await read(
    chat([
      turn("1", "human", "Read it", { attachments }),
      turn("2", "assistant", "", { content: [{ type: "text", text: "Done" }, artifact] }),
      turn("3", "human", "", { attachments }),
    ]),
  );
  expect(messages.map(({ content, attachments }) => [content, attachments])).toEqual([
    ["Read it", [{ name: "a.txt", content: "Pasted" }]],
    ["Done", [{ name: "Poem", content: "Sea" }]],
    ["Pasted", undefined],
  ]);
});

test("memories and project instructions arrive unbooted, and account details never", async () => {
  const { pack, everything } = await imported({
    "conversations.json": [chat([turn("1", "human", "Q")], { account: { uuid: CANARY } })],
    "memories.json": [
      { conversations_memory: "Sails.", project_memories: { p: "Maps." }, account_uuid: CANARY },
    ],
    "projects.json": [{ prompt_template: "Use metres.", creator: { full_name: CANARY } }],
    "users.json": [{ email_address: CANARY }],
  });
  expect(await pack.read("claude-memories.md")).toBe("Sails.\n\nMaps.\n");
  expect(await pack.read("claude-instructions.md")).toBe("Use metres.\n");
  expect((await pack.boot()).text).toBe("");
  expect(everything).not.toContain(CANARY);
});

test("the index of an export says what to download", async () => {
  const index = { data_files: [{ export_url: "https://example.com/1" }] };
  await expect(imported({ "manifest-1.json": index })).rejects.toThrow("Download the zip at each");
});

test("voice notes and written files are kept, and so is a flat text beside empty blocks", async () => {
  const tool = (name, input) => ({ type: "tool_use", name, input });
  const { messages, skipped } = await read(
    chat([
      turn("1", "human", "", { content: [{ type: "voice_note", transcript: "Gate" }] }),
      turn("2", "assistant", "", {
        content: [
          tool("create_file", { path: "/out/moss.md", file_text: "Soft" }),
          tool("str_replace", { path: "/out/moss.md", old_str: "Soft", new_str: "Green" }),
          { type: "voice_note", text: "Here" },
        ],
      }),
      turn("3", "human", "Flat", { content: [{ type: "text", text: "" }] }),
    ]),
  );
  expect(messages.map(({ content }) => content)).toEqual(["Gate", "Here", "Flat"]);
  expect(messages[1].attachments).toEqual([
    { name: "moss.md", content: "Soft" },
    { name: "moss.md (edit)", content: "Green" },
  ]);
  expect(skipped).toEqual({});
});

const DOCUMENTS = {
  "projects/1.json": {
    name: "Boat",
    description: "Refit",
    docs: [{ filename: "hull.md", content: "Larch" }],
  },
  "projects/2.json": {
    name: "BOAT",
    docs: ["HULL.md", "manifest.json", "../.git", "nul", "a (conflicted copy).md", ""].map(
      (filename) => ({ filename, content: "Oak" }),
    ),
  },
  "memories.json": [{ memory_files: [{ path: "/people/sam.md", content: "Neighbour" }] }],
};

test("project documents and memory files become sections that do not boot, under safe names", async () => {
  const { pack, report } = await imported(DOCUMENTS);
  expect(report.sections).toEqual(
    [
      "claude-memory/people/sam.md",
      ...[
        "description",
        "hull",
        "manifest-json",
        "git",
        "nul_",
        "a-conflicted-copy",
        "untitled",
      ].map((name) => `claude-projects/Boat/${name}.md`),
    ].map((name) => ({ name, booted: false })),
  );
  expect(await pack.read("claude-projects/Boat/hull.md")).toBe("Larch\n\nOak\n");
});

test("documents join a pack once, and those past the limit are reported", async () => {
  const { pack } = memoryPack();
  await importPack(sourceOf(DOCUMENTS), pack);
  expect(await pack.read("claude-memory/people/sam.md")).toBe("Neighbour\n");
  expect(await pack.validate()).toEqual([]);
  expect((await importPack(sourceOf(DOCUMENTS), pack)).sections).toEqual([]);
  const long = { prompt_template: "Hi", docs: [{ filename: "a", content: "a".repeat(600) }] };
  const { skipped } = await imported({ x: long }, { name: "Ada", limits: { textBytes: 1000 } });
  expect(skipped).toEqual({ "too-large": 1 });
});
