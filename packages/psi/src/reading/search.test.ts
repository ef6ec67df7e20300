import { expect, test } from "vitest";
import { describeHit } from "../index.js";
import { all, line, memoryPack, refusalOf } from "../testing/packs.js";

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

const holding = (lines, more = {}) =>
  memoryPack({ messagesFile: "m.jsonl" }, { "m.jsonl": lines.join(""), ...more }).pack;
const described = async (pack, ...search) => (await all(pack.search(...search))).map(describeHit);

test("every text of a message is searched, a torn one's too, and a title counts once", async () => {
  const chat = (conversationId) => ({ conversationId, conversationTitle: "Plum jam" });
  const pack = holding([
    line(1, "a", { attachments: [{ name: "n", content: 'It is "plum"' }], isUser: false }),
    line(2, "b", { ...chat("x"), speaker: "Ann" }),
    line(3, "c", chat("x")),
    line(4, "d", chat("y")),
    line(5, "e", { host: [{ note: "plum" }] }).replace("plum", "\\u0070lum"),
    '{"content":"plum',
  ]);
  expect(await described(pack, "plum")).toEqual([
    'm.jsonl:1: 2026-11-03T06:40:00Z Iris [attachments.0.content]: It is "plum"',
    "m.jsonl:2: 2026-11-03T06:40:00Z Ann [conversationTitle]: Plum jam",
    "m.jsonl:4: 2026-11-03T06:40:00Z user [conversationTitle]: Plum jam",
    "m.jsonl:5: 2026-11-03T06:40:00Z user [host.0.note]: plum",
    'm.jsonl:6: {"content":"plum',
  ]);
  expect(await described(pack, '"plum"')).toHaveLength(1);
  expect(await described(pack, "isUser")).toEqual([]);
});

test.each([
  [{ last: 2 }, [1, 1, 4, 5]],
  [{ last: 0 }, [1, 1]],
  [{ last: 9, since: "2026" }, [1, 2, 3, 4, 5]],
  [{ until: "2026-02" }, [1, 2, 3]],
  [{ since: "2026-02-28", until: "2026-02-28" }, [3]],
  [{ since: "2026-03-01T01:00+01:00", until: "2026" }, [1, 4]],
])("%j gives the lines %j", async (options, expected) => {
  const times = ["2025-12-31", "2026-01-01", "2026-02-28T23:59:59Z", "2026-03-01", "2027-01-01"];
  const lines = times.map((timestamp, id) => line(id, "fog", { timestamp }));
  const pack = holding(lines, { "2026-06-01.md": "fog", "undated.md": "fog" });
  expect((await all(pack.search("fog", options))).map(({ line }) => line)).toEqual(expected);
});

test.each([
  { since: "May" },
  { until: "2026-13" },
  { since: "2027", until: "2026" },
  { last: 1.5 },
])("%j is refused", async (options) =>
  expect(await refusalOf(all(pack.search("a", options)))).toBe("invalid"),
);
