import { expect, test } from "vitest";
import { CANARY } from "../../testing/packs.js";
import { importPack } from "../index.js";
import { chatGpt, imported, instructing, png, showing, sourceOf } from "../testing/sources.js";

const read = (...conversations) => imported({ "conversations.json": conversations });

test("each message keeps its conversation's title and source", async () => {
  const { messages } = await read(
    chatGpt("c1", [{ text: "Hello", create_time: 1_700_000_000.123 }]),
  );
  expect(messages).toEqual([
    {
      id: "chatgpt:c1:n0",
      timestamp: "2023-11-14T22:13:20.123Z",
      isUser: true,
      content: "Hello",
      source: "chatgpt",
      conversationId: "c1",
      conversationTitle: "About c1",
    },
  ]);
});

test.each([
  ["n1", "Old"],
  [null, "New"],
  ["gone", "New"],
])("with the current node %s, the answer is %s", async (current_node, answer) => {
  const turns = ["Q", "Old", { text: "New", role: "assistant", parent: "n0" }];
  const { said, skipped } = await read(chatGpt("c", turns, { current_node }));
  expect(said).toEqual(["Q", answer]);
  expect(skipped).toEqual({ "other-branch": 1 });
});

test("a cycle ends, a long chain needs no stack, and null fields are borne", async () => {
  const { report } = await read(
    chatGpt("cycle", [{ text: "A", parent: "n1" }, "B"], { title: null }),
    chatGpt("long", Array(20_000).fill("x")),
    { id: "none", mapping: null, current_node: null },
    null,
  );
  expect(report.conversations.map(({ messages }) => messages)).toEqual([2, 20_000]);
});

test("reasoning, tools, hidden turns and forgotten chats stay out", async () => {
  const secret = { role: "assistant", text: CANARY };
  const { said, skipped, everything, report } = await read(
    chatGpt("c", [
      "Q",
      { ...secret, content: { content_type: "thoughts", thoughts: [{ content: CANARY }] } },
      { ...secret, content: { content_type: "reasoning_recap", content: CANARY } },
      { ...secret, channel: "analysis" },
      { ...secret, recipient: "python" },
      { ...secret, role: "tool" },
      { ...secret, role: "system" },
      { ...secret, metadata: { is_visually_hidden_from_conversation: true } },
      { role: "assistant", text: " " },
      "A",
    ]),
    chatGpt(CANARY, [CANARY, instructing(CANARY)], { is_do_not_remember: true }),
  );
  expect(said).toEqual(["Q", "A"]);
  expect(skipped).toEqual({ "do-not-remember": 1, hidden: 2, reasoning: 3, tool: 2, empty: 1 });
  expect(everything + JSON.stringify(report)).not.toContain(CANARY);
});

test("custom instructions and memories arrive once, from any branch, and are not booted", async () => {
  const remembering = (list) => ({
    content: { content_type: "model_editable_context", model_set_context: list },
  });
  const { pack, said } = await read(
    chatGpt("a", [instructing("Be terse."), { text: "Q", role: "user", parent: "n-1" }]),
    chatGpt("b", [instructing("Be terse."), remembering("1. [2024-05-01]. Has a cat.")]),
    chatGpt("c", [remembering("1. [2024-04-01]. Sails.\n\n2. [2024-05-01]. Has a cat.")]),
  );
  expect(said).toEqual(["Q"]);
  expect(await pack.read("chatgpt-instructions.md")).toBe("Be terse.\n");
  expect(await pack.read("chatgpt-memories.md")).toBe(
    "[2024-05-01]. Has a cat.\n\n[2024-04-01]. Sails.\n",
  );
  expect((await pack.boot()).text).toBe("");
});

test("citation marks become the links and names that were shown, and speech becomes text", async () => {
  const cite = "\ue200cite\ue202turn0search1\ue201";
  const { said } = await read(
    chatGpt("c", [
      {
        content: {
          content_type: "multimodal_text",
          parts: [{ content_type: "audio_transcription", text: "Where?" }],
        },
      },
      {
        text: `\ue203In \ue200entity\ue202["city","Bern",0]\ue201.\ue204 ${cite}\ue200cite\ue202x\ue201【1†source】【注】`,
        metadata: {
          content_references: [{ matched_text: cite, alt: "([Atlas](https://example.com))" }],
        },
      },
    ]),
  );
  expect(said).toEqual(["Where?", "In Bern. ([Atlas](https://example.com))【注】"]);
});

test("pictures go to the media folder, and their messages name them", async () => {
  const { messages, pack, skipped } = await imported({
    "conversations.json": [
      chatGpt("c", [
        showing("file-service://file-Up1", "What is this?"),
        { role: "tool", ...showing("sediment://file_00a") },
        { role: "assistant", text: "Here." },
        { role: "user", ...showing("file-service://file-Gone", "Another") },
        { role: "tool", ...showing("sediment://file_00b") },
      ]),
    ],
    "file-Up1-My: cat.PNG": "up",
    "file-Up12-other.png": "unused",
    "user-x/file_00a-1.webp": "a",
    "user-x/file_00b-1.webp": "b",
  });
  expect(messages.map(({ content, media }) => [content, media])).toEqual([
    ["What is this?", ["file-up1-my_ cat.png"]],
    ["Here.", ["file_00a-1.webp"]],
    ["Another", undefined],
    ["", ["file_00b-1.webp"]],
  ]);
  const media = await pack.media();
  expect(await media.files()).toHaveLength(3);
  expect(Buffer.from(await media.read("file_00b-1.webp")).toString()).toBe("b");
  expect(skipped).toMatchObject({ "missing-file": 1, "other-file": 1 });
});

test("an answer dated before its question stays behind it, and keeps the source's time", async () => {
  const { messages } = await read(
    chatGpt("c", [
      "Q",
      { text: "A", create_time: 1_699_999_999 },
      { text: "Q2", create_time: null },
    ]),
  );
  expect(messages.map((m) => [m.content, m.timestamp, m.sourceTimestamp])).toEqual([
    ["Q", "2023-11-14T22:13:20.000Z", undefined],
    ["A", "2023-11-14T22:13:20.000Z", "2023-11-14T22:13:19.000Z"],
    ["Q2", "2023-11-14T22:13:20.000Z", null],
  ]);
});

test("a canvas goes with its reply, or stands alone, and a research's report is an answer", async () => {
  const canvas = (call, text) => ({
    role: "assistant",
    recipient: `canmore.${call}_textdoc`,
    text,
  });
  const state = JSON.stringify({ report_message: { content: { parts: ["Report"] } } });
  const research = {
    role: "tool",
    metadata: { is_visually_hidden_from_conversation: true, chatgpt_sdk: { widget_state: state } },
  };
  const { messages, skipped } = await read(
    chatGpt("c", [
      canvas("create", '{"name":"draft","content":"Soft"}'),
      canvas("update", '{"updates":[{"pattern":".*","replacement":"Green"}]}'),
      { role: "assistant", text: "Done" },
      research,
      research,
      canvas("create", '{"name":"cut","content":"Sto'),
    ]),
  );
  expect(
    messages.map((m) => [m.isUser, m.content, m.attachments?.map(({ content }) => content)]),
  ).toEqual([
    [false, "Done", ["Soft", "Green"]],
    [false, "Report", undefined],
    [false, "", ['{"name":"cut","content":"Sto']],
  ]);
  expect(skipped).toEqual({});
});

const DAT = {
  "conversations.json": [chatGpt("c", [showing("file-service://file-A")])],
  "file-A.dat": png({}),
};

test.each([
  [{}, "file-a.png"],
  [{ "conversation_asset_file_names.json": { "file-A.dat": "Pond.png" } }, "file-a-pond.png"],
])("beside %j, a picture that is stored as .dat is named %s", async (names, name) => {
  const { messages, skipped } = await imported({ ...DAT, ...names });
  expect(messages[0].media).toEqual([name]);
  expect(skipped).toEqual({});
});

test("a picture that a pack holds as .dat is not added again", async () => {
  const { pack } = await imported({ ...DAT, "file-A.dat": "of no known kind" });
  expect((await importPack(sourceOf(DAT), pack)).pictures).toBe(0);
});

test("an uploaded document that the export lacks is counted", async () => {
  const metadata = { attachments: [{ id: "file-B", name: "a.pdf", mime_type: "application/pdf" }] };
  expect((await read(chatGpt("c", [{ text: "Read", metadata }]))).skipped).toEqual({
    "missing-file": 1,
  });
});
