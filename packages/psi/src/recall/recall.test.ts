import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { line, memoryPack, refusalOf } from "../testing/packs.js";
import { describeRecollections, recall } from "./index.js";

const DAY = 86_400_000;
const LOCOMO = join(import.meta.dirname, "../../../../../shared/recall/locomo.jsonl.gz");

/** A pack of messages a day apart, so that none counts for its neighbours unless it has a time. */
function holding(messages, files = {}) {
  const lines = messages.map((given, id) => {
    const { content, ...rest } = typeof given === "string" ? { content: given } : given;
    const timestamp = new Date(Date.UTC(2025, 0, 1) + id * DAY).toISOString();
    return line(id, content, { timestamp, ...rest });
  });
  return memoryPack({ messagesFile: "m.jsonl" }, { "m.jsonl": lines.join(""), ...files }).pack;
}

const ids = async (pack, ...asked) => (await recall(pack, ...asked)).map((hit) => hit.message?.id);

describe("words", () => {
  const CASES = [
    ["twist ankle", "I twisted my left ankle."],
    ["puppy", "Two puppies!"],
    ["cafe", "At the CAFÉ."],
    ["naïve", "How nai\u0308ve"],
    ["don't", "Please don’t."],
    ["cant", "'I can't'"],
    ["sibling", "my sibling’s car"],
    ["buy", "She bought it."],
    ["children", "One child"],
    ["strasse", "Die Straße"],
    ["lodz", "w Łodz"],
    ["ete", "pour l’été"],
    ["ΟΔΟΣ", "η οδός"],
    ["ещё", "ЕЩЕ раз"],
    ["किताब", "यह किताब है"],
    ["file", "ﬁle"],
    ["4711", "room_4711"],
    ["Where is Will?", "Will left."],
    ["我的脚踝怎么了", "昨天跑步扭伤了脚踝"],
    ["猫", "家里有一只猫"],
    ["ラーメンを食べる", "きのうﾗｰﾒﾝ屋に行った"],
    ["ガス", "カ\u3099ス代"],
    ["iphone", "新しいiPhoneです"],
    ["ทะเลอยู่ไหน", "ฉันชอบไปทะเลมาก"],
    ["고양이는", "우리 고양이가 아파요"],
    ["𠮷", "𠮷田"],
  ];
  const pack = holding(CASES.map(([, content]) => content));

  test.each(CASES.map((each, id) => [...each, id]))("%s finds %s", async (question, _text, id) => {
    expect((await ids(pack, question))[0]).toBe(id);
  });

  test.each(["zebra", "?!", "pup", "狗"])("%s finds nothing", async (question) => {
    expect(await recall(pack, question)).toEqual([]);
  });
});

describe("ranking", () => {
  test("a rare word counts for more, and so do words side by side", async () => {
    const pack = holding(["red boat", "boat so red", "a boat", "red", "red", "red"]);
    expect((await ids(pack, "the red boat")).slice(0, 3)).toEqual([0, 1, 2]);
  });

  test("a reply is found by what it replies to, in its own conversation", async () => {
    const at = (conversationId, content) => ({ timestamp: "2026-01-01", conversationId, content });
    const pack = holding([
      at("a", "Name the dog"),
      at("b", "Other"),
      at("a", "Bo"),
      at("b", "More"),
    ]);
    expect(await recall(pack, "dog")).toMatchObject([
      { line: 1, before: [], after: [{ line: 3, text: "Bo" }] },
      { line: 3, speaker: "user", timestamp: "2026-01-01", before: [{ message: { id: 0 } }] },
    ]);
  });

  test("a speaker that the question names is favoured", async () => {
    const said = { content: "I paint" };
    const pack = holding([{ ...said, speaker: "Ann Lee" }, { ...said, isUser: false }, said]);
    expect((await ids(pack, "What does Ann paint?"))[0]).toBe(0);
    expect((await ids(pack, "what does ann paint"))[0]).toBe(0);
    expect((await ids(pack, "What does Iris paint?")).filter((id) => id >= 0)[0]).toBe(1);
  });

  test("a date that the question names is favoured, and is enough", async () => {
    const pack = holding(Array(400).fill("Went sailing"));
    expect((await ids(pack, "Where did we sail on 3 February 2025?"))[0]).toBe(33);
    expect((await ids(pack, "What happened on 2025-02-03?"))[0]).toBe(33);
  });

  test("the newest mention is always given, and comes first if it is asked for", async () => {
    const newest = `My sister has moved. ${"There is much more to say. ".repeat(9)}`;
    const pack = holding([...Array(3000).fill("Sister, sister"), "Good news", newest, "Bye"]);
    const found = await ids(pack, "sister");
    expect([found[0], found.at(-1), found.length]).toEqual([2999, 3001, 10]);
    expect((await ids(pack, "the latest news of my sister"))[0]).toBe(3001);
  });

  test.skipIf(!process.env.PILPACK_REQUIRE_INTEROP && !existsSync(LOCOMO))(
    "most of the evidence of a public benchmark is in the first ten hits",
    async () => {
      const shares = [];
      for (const text of gunzipSync(readFileSync(LOCOMO)).toString().trim().split("\n")) {
        const { messages, questions } = JSON.parse(text);
        const pack = holding(messages);
        for (const { question, evidence } of questions) {
          const found = await ids(pack, question);
          shares.push(evidence.filter((id) => found.includes(id)).length / evidence.length);
        }
      }
      expect(shares.reduce((a, b) => a + b) / shares.length).toBeGreaterThan(0.77);
    },
    60_000,
  );
});

describe("hits", () => {
  test("a long attachment gives one hit, which quotes the right part", async () => {
    const filler = "And so on and so forth. ".repeat(500);
    const content = `A heron. ${filler} The heron ate a plum. ${filler}`;
    const pack = holding(["Hi", { content: "See", attachments: [{ name: "a", content }] }, "Bye"]);
    expect(await recall(pack, "heron plum")).toMatchObject([
      {
        field: "attachments.0.content",
        excerpt: expect.stringMatching(/^….{100,200}The heron ate a plum.{300,500}…$/),
        before: [{ text: "Hi" }],
        after: [{ text: "Bye" }],
      },
    ]);
  });

  test("a section gives a paragraph or an item, with its line and any date", async () => {
    const files = {
      "2026-03-01.md": "\uFEFF# Log\r\n\r\nThe kettle\r\nis slow.\r\n- Tea\r\n",
      "b.bin": Uint8Array.of(255),
    };
    expect((await recall(holding([], files), "slow kettles"))[0]).toMatchObject({
      section: "2026-03-01.md",
      line: 3,
      text: "The kettle\nis slow.",
      timestamp: "2026-03-01",
      before: [{ text: "# Log" }],
      after: [{ line: 5 }],
    });
  });

  test("nothing outside the period is given, as a hit or as a neighbour", async () => {
    const pack = holding(Array(9).fill("fog"), { "undated.md": "fog" });
    const hits = await recall(pack, "fog in 2025", { since: "2025-01-03", until: "2025-01-04" });
    expect(describeRecollections(hits)).toEqual([
      "2.  m.jsonl:3: 2025-01-03T00:00:00.000Z user: fog",
      "1.  m.jsonl:4: 2025-01-04T00:00:00.000Z user: fog",
    ]);
    expect(await recall(pack, "fog", { limit: 3 })).toHaveLength(3);
    expect(await recall(pack, "fog", { limit: 0 })).toEqual([]);
  });

  test("odd lines harm no other, and a wrong layout is named", async () => {
    const text = `\uFEFF{"content":"fog"}\r\n\n{"torn\n{}\n${line(1, "fog", { timestamp: 5 })}`;
    const hits = await recall(holding([], { "m.jsonl": text }), "fog");
    expect(hits.map(({ line }) => line).sort()).toEqual([1, 4, 5]);
    const wide = holding([], { "m.jsonl": Buffer.from(text, "utf16le") });
    await expect(recall(wide, "fog")).rejects.toThrow("UTF-16");
  });

  test.each([
    [" ", {}, "invalid"],
    [5, {}, "invalid"],
    ["a", { limit: 1.5 }, "invalid"],
    ["a", { top: 1 }, "invalid"],
    ["a", { since: "May" }, "invalid"],
    ["a".repeat(2001), {}, "limit"],
  ])("bad request %# is refused", async (question, options, code) => {
    expect(await refusalOf(recall(holding([]), question, options))).toBe(code);
  });
});
