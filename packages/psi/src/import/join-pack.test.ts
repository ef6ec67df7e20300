import { describe, expect, test } from "vitest";
import { editPack } from "../edit.js";
import { forget } from "../forget/index.js";
import { PsiError } from "../index.js";
import { CANARY, line, memoryPack, rawText, refusalOf, snapshot } from "../testing/packs.js";
import { importPack } from "./index.js";
import {
  chatGpt,
  countsOf,
  instructing,
  messagesOf,
  showing,
  sourceOf,
} from "./testing/sources.js";

const at = (year) => ({ create_time: Date.UTC(year, 0) / 1000 });
const EARLY = chatGpt("early", ["E1", "E2"], at(2020));
const LATE = chatGpt("late", ["L1"], at(2030));
const RICH = {
  "conversations.json": [
    EARLY,
    chatGpt("rich", [instructing("Be terse."), showing("file-service://file-A", "See")]),
  ],
  "file-A.png": "picture",
};
const withMessages = (text, count, keys = {}, files = {}) =>
  memoryPack(
    {
      sectionInventory: ["prompt.md", "m.jsonl"],
      messagesFile: "m.jsonl",
      messageCount: count,
      ...keys,
    },
    { "m.jsonl": text, ...files },
  );
const bring = (pack, ...conversations) => importPack(sourceOf({ x: conversations }), pack);

test("a pack with no messages gains them, with the notes and pictures, and keeps its boot", async () => {
  const { pack } = memoryPack();
  expect(await importPack(sourceOf(RICH), pack)).toMatchObject({
    isNewPack: false,
    messages: 3,
    pictures: 1,
  });
  expect(await pack.validate()).toEqual([]);
  expect(await pack.summary()).toMatchObject({ messageCount: 3, injectionOrder: ["prompt.md"] });
  expect(await (await pack.media()).files()).toEqual(["file-a.png"]);
});

test("the same export again changes no byte, and a later one adds only what is new", async () => {
  const { pack, storage } = memoryPack();
  await importPack(sourceOf(RICH), pack);
  const before = await snapshot(storage.parent);
  const again = await importPack(sourceOf(RICH), pack);
  expect(again).toMatchObject({ messages: 0, pictures: 0, sections: [] });
  expect(countsOf(again)).toEqual({ "already-there": 3, "already-noted": 1 });
  const later = [chatGpt("early", ["E1", "E2", "E3", instructing("Be kind.")], at(2020))];
  expect((await importPack(sourceOf({ x: later }), pack, { dryRun: true })).messages).toBe(1);
  expect(await snapshot(storage.parent)).toEqual(before);

  await bring(pack, ...later);
  expect((await messagesOf(pack)).map(({ content }) => content)).toEqual(["E1", "E2", "E3", "See"]);
  expect(await pack.read("chatgpt-instructions.md")).toBe("Be terse.\n\nBe kind.\n");
});

test.each([
  ["LF", "", "\n", "\n"],
  ["a byte-order mark, CRLF and no last line end", "\uFEFF", "\r\n", ""],
])("old lines keep their bytes among the new, with %s", async (_form, mark, newline, end) => {
  const old = [
    '{ "id" : 90071992547409931, "timestamp":"2025-01-01T00:00:00Z", "isUser":true, "content":"\\u00e9" }',
    "",
    '{"torn',
    line(2).trim(),
  ];
  const { pack, storage } = withMessages(mark + old.join(newline) + end, 7);
  await bring(pack, LATE, EARLY);
  const text = await rawText(storage, "m.jsonl");
  const lines = text.slice(mark.length).split(newline);
  expect(text.startsWith(`${mark}{"id":"chatgpt:early:n0"`)).toBe(true);
  expect(lines.slice(2, 6)).toEqual(old);
  expect(lines.slice(6)).toEqual([expect.stringContaining("L1"), ""]);
  expect((await pack.summary()).messageCount).toBe(5);
});

test.each([
  ["are sealed", () => withMessages(line(1, CANARY), 1, { sealed: ["m.jsonl"] }), "sealed"],
  ["are a JSON array", () => withMessages(`[${line(1).trim()}]`, 1), "invalid"],
  ["are missing", () => memoryPack({ messagesFile: "m.jsonl", messageCount: 3 }), "not-found"],
  ["are not named", () => memoryPack({}, { "messages.jsonl": line(1) }), "invalid"],
  [
    "would join a stranger's pictures",
    () => memoryPack({}, { "../iris.media/a.png": "A" }),
    "occupied",
  ],
])("a pack whose messages %s is left as it is", async (_state, make, code) => {
  const { pack, storage } = make();
  const before = await snapshot(storage.parent);
  expect(await refusalOf(importPack(sourceOf(RICH), pack))).toBe(code);
  expect(await snapshot(storage.parent)).toEqual(before);
});

test("a persona never enters a pack, and a sealed note is neither compared nor added to", async () => {
  const { pack, storage } = memoryPack(
    { sealed: ["chatgpt-instructions.md"] },
    { "chatgpt-instructions.md": "Be terse.\n" },
  );
  expect(await refusalOf(importPack(sourceOf({ "SOUL.md": "New" }), pack))).toBe("occupied");
  expect(countsOf(await importPack(sourceOf(RICH), pack))).toEqual({ sealed: 1 });
  expect(await rawText(storage, "chatgpt-instructions.md")).toBe("Be terse.\n");
});

test("a picture that a killed import left empty is stored again", async () => {
  const { pack } = memoryPack(
    { mediaReference: "../iris.media/" },
    { "../iris.media/file-a.png": "" },
  );
  await importPack(sourceOf(RICH), pack);
  expect(Buffer.from(await (await pack.media()).read("file-a.png")).toString()).toBe("picture");
});

test("a message that a host adds meanwhile is kept, and two imports at once add nothing twice", async () => {
  const { pack } = withMessages(line(1), 1);
  const [, ...imports] = await Promise.all([
    pack.appendMessages([{ isUser: true, content: "Meanwhile" }]),
    refusalOf(bring(pack, EARLY)),
    refusalOf(bring(pack, EARLY)),
  ]);
  expect(imports.toSorted()).toEqual(["conflict", "not refused"]);
  expect(await messagesOf(pack)).toHaveLength(4);
});

/** Imports through a writer that fails at each change for which `fails` says so, by its number. */
async function importFailing(storage, fails) {
  let step = 0;
  const faulty = ({ parent, ...writer }) => ({
    parent: parent && faulty(parent),
    ...Object.fromEntries(
      Object.entries(writer).map(([name, call]) => [
        name,
        (...args) => (fails(step++) ? Promise.reject(new PsiError("io", "Full.")) : call(...args)),
      ]),
    ),
  });
  const lock = (work) => storage.lock((writer) => work(faulty(writer)));
  const outcome = await refusalOf(importPack(sourceOf(RICH), editPack({ ...storage, lock })));
  return { outcome, steps: step };
}

async function contentsOf(pack) {
  const media = await pack.media();
  return {
    messages: await messagesOf(pack),
    notes: await pack.read("chatgpt-instructions.md"),
    picture: await media.read("file-a.png"),
    findings: await pack.validate(),
  };
}

describe.each([
  ["no messages", () => memoryPack()],
  ["messages", () => withMessages(line(1), 1)],
  [
    "messages, notes and pictures",
    () =>
      withMessages(
        line(1),
        1,
        { mediaReference: "../iris.media/" },
        { "chatgpt-instructions.md": "Old", "../iris.media/a.png": "A" },
      ),
  ],
])("a pack with %s", async (_what, make) => {
  const whole = make();
  const { steps } = await importFailing(whole.storage, () => false);
  const expected = await contentsOf(whole.pack);

  test("is as it was, or has all of the import, whichever step fails", async () => {
    expect(steps).toBeGreaterThan(8);
    for (let failing = 0; failing < steps; failing++) {
      const { pack, storage } = make();
      // An empty media folder may stay.
      const state = async () => ({ "iris.media/": "", ...(await snapshot(storage.parent)) });
      const before = await state();
      const { outcome } = await importFailing(storage, (step) => step === failing);
      if (outcome === "io") expect(await state(), `step ${failing}`).toEqual(before);
      else expect(await contentsOf(pack), `step ${failing}`).toEqual(expected);
    }
  });

  test("never has a wrong count after a kill, and the same import then finishes the job", async () => {
    for (let last = 0; last < steps; last++) {
      const { pack, storage } = make();
      await importFailing(storage, (step) => step >= last);
      const { messageCount } = await pack.summary();
      expect([undefined, (await messagesOf(pack)).length], `step ${last}`).toContain(messageCount);
      await importPack(sourceOf(RICH), pack);
      expect(await contentsOf(pack), `step ${last}`).toEqual(expected);
    }
  });
});

test("no picture is seen while an import is still being written aside", async () => {
  const { pack, storage } = withMessages(line(1), 1);
  let seen;
  const lock = (work) =>
    storage.lock((writer) =>
      work({
        ...writer,
        async create(path, content) {
          // Only the messages are streamed.
          if (!Array.isArray(content)) seen = await (await pack.media()).files();
          await writer.create(path, content);
        },
      }),
    );
  await importPack(sourceOf(RICH), editPack({ ...storage, lock }));
  expect(seen).toEqual([]);
});

describe("a message that is already there", () => {
  const file = (file_name, extracted_content) => ({ file_name, extracted_content });
  const claude = (...attachments) => ({
    uuid: "c",
    chat_messages: [
      { uuid: "a", sender: "human", created_at: "2025-01-01T00:00:00Z", text: "Hi", attachments },
      { uuid: "b", sender: "assistant", created_at: "2025-01-01T00:00:01Z", text: "Code 4471" },
    ],
  });

  test("gains the attachments that it lacks, once, and keeps its bytes", async () => {
    const old = '\uFEFF{ "id" : "claude:c:a", "n": 1.0, "content": "Hi" }\r\n';
    const { pack, storage } = withMessages(old, 1);
    expect(await bring(pack, claude(file("a.txt", "A\u2028")))).toMatchObject({ completed: 1 });
    const later = claude(file("a.txt", "A\u2028"), file("a.txt", "B"));
    expect(await bring(pack, later)).toMatchObject({ messages: 0, completed: 1 });
    const added =
      ',"attachments": [{"name":"a.txt","content":"A\\u2028"},{"name":"a.txt","content":"B"}]';
    const [first] = (await rawText(storage, "m.jsonl")).split(/(?<=\n)/);
    expect(first).toBe(old.replace('"Hi"', `"Hi"${added}`));
    const before = await snapshot(storage);
    expect(await bring(pack, later)).toMatchObject({ completed: 0 });
    expect(await snapshot(storage)).toEqual(before);
    expect((await pack.summary()).messageCount).toBe(2);
  });

  test("gains a picture that the first export did not hold", async () => {
    const { pack } = memoryPack();
    await importPack(sourceOf({ "conversations.json": RICH["conversations.json"] }), pack);
    expect(await importPack(sourceOf(RICH), pack)).toMatchObject({ pictures: 1, completed: 1 });
    expect((await messagesOf(pack)).at(-1)).toMatchObject({
      content: "See",
      media: ["file-a.png"],
    });
    expect(await pack.validate()).toEqual([]);
  });

  test("gains nothing if its conversation has forgotten something", async () => {
    const { pack, storage } = memoryPack();
    await bring(pack, claude());
    await forget(pack, { text: "4471" });
    expect(await bring(pack, claude(file("code.txt", "4471")))).toMatchObject({ completed: 0 });
    expect(await rawText(storage, "messages.jsonl")).not.toContain("4471");
  });
});
