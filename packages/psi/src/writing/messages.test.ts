import { expect, test } from "vitest";
import { editPack } from "../edit.js";
import { line, memoryPack, rawText, refusalOf, snapshot, watched } from "../testing/packs.js";

const HELLO = { id: 9, timestamp: "2026-11-03T06:40:00Z", isUser: true, content: "message 9" };
const holding = (text, keys) =>
  memoryPack({ messagesFile: "m.jsonl", ...keys }, { "m.jsonl": text });

test("the first message starts a record, and leaves schemaVersion alone", async () => {
  const { pack } = memoryPack();
  await pack.appendMessages([{ isUser: false, content: "Hi", mood: "calm" }]);
  expect(await pack.summary()).toMatchObject({
    schemaVersion: "1.0",
    messagesFile: "messages.jsonl",
    messageCount: 1,
  });
  expect((await pack.lastMessages(1)).messages).toMatchObject([{ content: "Hi", mood: "calm" }]);
  expect(await pack.validate()).toEqual([]);
});

test("appending after a torn line keeps the fragment and the file's line ending", async () => {
  const before = `${line(1).replace("\n", "\r\n")}{"id":2,"con`;
  const { pack, storage } = holding(before, { messageCount: 1 });
  await pack.appendMessages([HELLO]);
  expect(await rawText(storage, "m.jsonl")).toBe(`${before}\r\n${line(9).replace("\n", "\r\n")}`);
  expect((await pack.summary()).messageCount).toBe(2);
});

test("appending reads only the end of the file", async () => {
  const { storage, seen } = watched(
    holding(line(1).repeat(20_000), { messageCount: 20_000 }).storage,
  );
  await editPack(storage).appendMessages([HELLO]);
  expect(seen.bytes).toBeLessThan(70_000);
});

test("messageCount follows the file however it is changed", async () => {
  const { pack } = holding(line(1) + line(2));
  const countAfter = async (change) => (await change, (await pack.summary()).messageCount);
  expect(await countAfter(pack.appendMessages([HELLO, HELLO]))).toBe(4);
  expect(await countAfter(pack.write("m.jsonl", line(1)))).toBe(1);
  expect(await countAfter(pack.append("m.jsonl", line(2)))).toBe(2);
  expect(await countAfter(pack.remove("m.jsonl"))).toBe(0);
  expect(await countAfter(pack.restore("m.jsonl"))).toBe(2);
  expect(await countAfter(pack.setKey("messageCount", 7))).toBe(7);
  expect(await countAfter(pack.recountMessages())).toBe(2);
});

test("a record that has gone missing is not replaced by a new one", async () => {
  const { pack } = memoryPack({ messagesFile: "m.jsonl", messageCount: 5 });
  expect(await refusalOf(pack.appendMessages([HELLO]))).toBe("not-found");
});

test("one bad message refuses them all", async () => {
  const { pack, storage } = holding("");
  for (const fault of [
    { isUser: 1 },
    { timestamp: "1" },
    { id: NaN },
    { content: null },
    { extra: 1n },
  ]) {
    expect(await refusalOf(pack.appendMessages([HELLO, { ...HELLO, ...fault }]))).toBe("invalid");
  }
  expect(await rawText(storage, "m.jsonl")).toBe("");
});

test("a message stays on one line for any line reader", async () => {
  const { pack, storage } = holding("");
  const content = "a\nb\r\u2028\u2029\0\ud800";
  await pack.appendMessages([{ ...HELLO, content }]);
  expect(await rawText(storage, "m.jsonl")).toMatch(/^.*\n$/);
  expect((await pack.lastMessages(1)).messages[0].content).toBe(content);
});

test("appending gives the id of each message, its own or a new one", async () => {
  const { pack } = memoryPack();
  const hello = { isUser: true, content: "Hello" };
  const ids = await pack.appendMessages([hello, { ...hello, id: 7 }, hello]);
  expect((await pack.lastMessages(3)).messages.map(({ id }) => id)).toEqual(ids);
  expect(new Set(ids).size).toBe(3);
  expect(ids[1]).toBe(7);
});

test.each([
  ["UTF-16", Buffer.from(`\uFEFF${line(1)}`, "utf16le")],
  ["UTF-16 the other way round", Buffer.from(line(1), "utf16le").swap16()],
  ["a JSON array", `[${line(1).trim()}]`],
  ["a JSON array on several lines", `\uFEFF[\r\n${line(1).trim()},\r\n${line(2)}]\r\n`],
])("a file that is %s is neither counted nor appended to", async (_name, content) => {
  const { pack, storage } = memoryPack({ messagesFile: "m", messageCount: 2 }, { m: content });
  const before = await snapshot(storage);
  await expect(pack.recountMessages()).rejects.toThrow(/"m" is (UTF-16|a JSON array)/);
  await expect(pack.appendMessages([{ isUser: true, content: "Hi" }])).rejects.toThrow('"m" is');
  expect(await snapshot(storage)).toEqual(before);
});

test.each([
  ["invalid", 2, '{\n  "id": 1\n}\n'],
  ["invalid", 2, (line(1) + line(2)).replaceAll("\n", "\r")],
  ["invalid", 2, Buffer.from(line(1, "é"), "latin1")],
  ["not refused", 0, '{"id":1,"time'],
  ["invalid", 2, Buffer.from(line(1) + line(2) + line(3, "é") + line(4, "é"), "latin1")],
  ["invalid", 2, (line(1) + line(2)).replaceAll("\n", ",\n") + line(3)],
  ["not refused", 1, `{"id":1,"time\n{"id":1,"c\n${line(1)}`],
  ["not refused", 0, "\n"],
])(
  "a recount of lines that are no messages is %s, and leaves %i (%#)",
  async (code, count, content) => {
    const { pack } = memoryPack({ messagesFile: "m", messageCount: 2 }, { m: content });
    expect(await refusalOf(pack.recountMessages())).toBe(code);
    expect((await pack.summary()).messageCount).toBe(count);
  },
);
