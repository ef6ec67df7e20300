import fc from "fast-check";
import { expect, test } from "vitest";
import { isStandardMessage, openPack } from "../index.js";
import { all, line, memoryPack, refusalOf, watched } from "../testing/packs.js";

const holding = (content, keys = {}) =>
  memoryPack({ messagesFile: "m.jsonl", ...keys }, { "m.jsonl": content });
const numbered = (count) =>
  Array.from({ length: count }, (_, id) => line(id, "é🌊".repeat(id % 40))).join("");

async function streamed(pack, from) {
  const batches = await all(pack.messages(from));
  return {
    messages: batches.flatMap(({ messages }) => messages),
    badLines: batches.flatMap(({ badLines }) => badLines),
  };
}

test("a byte-order mark, CRLF, blank lines, U+2028 and no final newline are all fine", async () => {
  const text = `\uFEFF${line(1, "a\u2028b")}\n  \n${line("two", "c", { mood: 1 })}`
    .replaceAll("\n", "\r\n")
    .trimEnd();
  const { pack } = holding(text);
  const expected = {
    messages: [
      { id: 1, content: "a\u2028b" },
      { id: "two", mood: 1 },
    ],
    badLines: [],
  };
  expect(await streamed(pack)).toMatchObject(expected);
  expect(await pack.lastMessages(9)).toMatchObject(expected);
});

test("bad lines are reported by number, and the rest is read", async () => {
  const torn = Buffer.from(line(9, "🌊")).subarray(0, -4);
  const parts = [line(1), "[1]\n", torn, "\n", line(2), torn];
  const { pack } = holding(Buffer.concat(parts.map((part) => Buffer.from(part))));
  expect(await streamed(pack)).toMatchObject({
    messages: [{ id: 1 }, { id: 2 }],
    badLines: [2, 3, 5],
  });
  expect(await pack.lastMessages(2)).toMatchObject({
    messages: [{ id: 1 }, { id: 2 }],
    badLines: [-4, -3, -1],
  });
});

test("an id too long for a number keeps its digits", async () => {
  const { pack } = holding('{"a":{"id":1},"s":"\\"id\\":2","id":1234567890123456789,"n":3}');
  expect((await pack.lastMessages(1)).messages).toEqual([
    { a: { id: 1 }, s: '"id":2', id: "1234567890123456789", n: 3 },
  ]);
});

test("streaming and reading from the end agree with a plain split, wherever the chunks fall", async () => {
  const lengths = fc.constantFrom(0, 9, 5400, 5461, 11_000, 90_000);
  const lines = fc.array(
    fc.oneof(
      lengths.map((n) => line(n, "港".repeat(n))),
      fc.constantFrom("\n", "{\n"),
    ),
  );
  const property = fc.asyncProperty(lines, fc.nat(6), fc.nat(3), async (lines, count, cut) => {
    const text = lines.join("").slice(0, -cut || undefined);
    const expected = text
      .split("\n")
      .flatMap((each) => (each.endsWith("}") ? JSON.parse(each) : []));
    const { pack } = holding(text);
    expect((await streamed(pack)).messages).toEqual(expected);
    expect((await pack.lastMessages(count)).messages).toEqual(count ? expected.slice(-count) : []);
  });
  await fc.assert(property, { seed: 4, numRuns: 100 });
});

test("a stream resumes from the start of any batch", async () => {
  const { pack } = holding(numbered(3000));
  const batches = await all(pack.messages());
  expect(batches.length).toBeGreaterThan(10);
  for (const { start, lines } of batches) {
    const [first] = (await pack.messages(start).next()).value.lines;
    expect(first).toEqual(lines[0]);
    expect(first.number).toBe(first.message.id + 1);
  }
});

test("a cursor from before the file was rewritten is refused", async () => {
  const { pack } = holding(numbered(3000));
  const { start } = (await all(pack.messages()))[1];
  const { messagesFile } = await pack.summary();
  // After the blank lines, a line still begins at the cursor's offset.
  const shifted = "\n".repeat(start.offset) + numbered(3000);
  for (const text of [line("earlier") + numbered(3000), shifted, numbered(1)]) {
    await pack.write(messagesFile, text);
    expect(await refusalOf(pack.messages(start).next())).toBe("conflict");
  }
});

test("the last messages are read without the rest", async () => {
  const { storage, seen } = watched(holding(numbered(20_000)).storage);
  expect((await openPack(storage).lastMessages(50)).messages[0].id).toBe(19_950);
  expect(seen.bytes).toBeLessThan(20_000);
});

test("a missing file is empty only if no messages are claimed", async () => {
  const claiming = (messageCount) => memoryPack({ messagesFile: "m.jsonl", messageCount }).pack;
  expect((await claiming(0).lastMessages(1)).messages).toEqual([]);
  expect(await refusalOf(claiming(3).lastMessages(1))).toBe("not-found");
  expect(await refusalOf(streamed(claiming(3)))).toBe("not-found");
});

test.each([
  ["2028-02-29T23:59:60.5+05:30", true],
  ["2026-11-03", true],
  ["2026-11-03T06:40", true],
  ["2026-02-30T00:00:00Z", false],
  ["2026-11-03 06:40", false],
  ["1", false],
])("the timestamp %s is standard: %s", (timestamp, standard) => {
  expect(isStandardMessage({ id: 1, timestamp, isUser: true, content: "" })).toBe(standard);
});
