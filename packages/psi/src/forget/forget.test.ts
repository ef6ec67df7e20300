import fc from "fast-check";
import { expect, test } from "vitest";
import { editPack } from "../edit.js";
import {
  CANARY,
  killedAt,
  line,
  memoryPack,
  pathsHolding,
  rawText,
  refusalOf,
  snapshot,
  watched,
} from "../testing/packs.js";
import { forget } from "./index.js";

const SECRET = "hunter2-é/x";

async function livedIn() {
  const lines = [
    line("a", `My password is ${SECRET}`, { conversationId: "c1", media: ["own.png", "both.png"] }),
    line("b", "Noted.", {
      conversationId: "c1",
      attachments: [{ name: "n.txt", content: `pw: ${SECRET}` }],
    }),
    line("c", "Other.", { conversationId: "c2", media: ["both.png", "grown.png"] }),
  ].join("");
  const made = memoryPack(
    {
      sectionInventory: ["prompt.md", "m.jsonl"],
      messagesFile: "m.jsonl",
      messageCount: 3,
      mediaReference: "../iris.media/",
      sealed: ["x.md"],
    },
    {
      "m.jsonl": `${lines}\n`,
      "x.md": CANARY,
      ...Object.fromEntries(
        ["own", "both", "grown"].map((name) => [`../iris.media/${name}.png`, name]),
      ),
    },
  );
  await made.pack.write("m.jsonl", lines);
  await made.pack.write("facts.md", `- pw ${SECRET}\n`);
  await made.pack.append("facts.md", "- Tea.\n");
  await made.pack.write("facts.md", `- Tea.\n- ${SECRET}, again\n`);
  await made.pack.write("old/note.md", SECRET);
  await made.pack.remove("old");
  return made;
}

test("a text leaves sections, messages, attachments and all their versions", async () => {
  const { pack, storage } = await livedIn();
  expect(await forget(pack, { text: SECRET })).toEqual({
    messages: 2,
    sections: ["facts.md", "m.jsonl"],
    versions: 4,
    pictures: [],
    unreached: [{ name: "x.md", reason: "sealed" }],
  });
  expect(await pathsHolding(storage, "hunter2")).toEqual([]);
  expect(await pack.read("facts.md")).toBe("- Tea.\n- [forgotten], again\n");
  expect(await pack.validate()).toEqual([]);
  await pack.restore("facts.md", 2);
  expect(await pack.read("facts.md")).toBe("- pw [forgotten]\n");
});

test("a message leaves with its old versions and the pictures that only it used", async () => {
  const { pack, storage } = await livedIn();
  expect(await forget(pack, { message: "a" })).toMatchObject({
    messages: 1,
    versions: 1,
    pictures: ["own.png"],
  });
  expect(await pathsHolding(storage, "My password")).toEqual([]);
  expect(await (await pack.media()).files()).toEqual(["both.png", "grown.png"]);
  expect(await pack.validate()).toEqual([]);
  expect(await forget(pack, { message: "a" })).toMatchObject({ messages: 0 });
  expect(await refusalOf(forget(pack, { message: "z" }))).toBe("not-found");
});

test("a conversation leaves whole, and the others keep their bytes", async () => {
  const { pack, storage } = await livedIn();
  const [, , kept] = (await rawText(storage, "m.jsonl")).split("\n");
  await forget(pack, { conversation: "c1" });
  expect(await rawText(storage, "m.jsonl")).toBe(`${kept}\n`);
  expect((await pack.summary()).messageCount).toBe(1);
});

test("a dry run reports the same, and changes nothing", async () => {
  const { pack, storage } = await livedIn();
  const before = await snapshot(storage.parent);
  const preview = await forget(pack, { conversation: "c1" }, { dryRun: true });
  expect(await snapshot(storage.parent)).toEqual(before);
  expect(await forget(pack, { conversation: "c1" })).toEqual(preview);
});

test.each([
  [{ text: SECRET }, "hunter2"],
  [{ message: "a" }, "My password"],
])(
  "after a kill at any step of forgetting %j the pack is sound, and a second run finishes",
  async (target, trace) => {
    let step = 0;
    for (let isDone = false; !isDone;) {
      const { pack, storage } = await livedIn();
      isDone = await forget(editPack(killedAt(++step, storage)), target).then(
        () => true,
        () => false,
      );
      expect((await pack.validate()).filter(({ code }) => code !== "message-count")).toEqual([]);
      await forget(pack, target);
      expect(await pathsHolding(storage, trace)).toEqual([]);
      expect(await (await pack.media()).files()).toHaveLength(target.message ? 2 : 3);
      expect(await pack.validate()).toEqual([]);
    }
    expect(step).toBeGreaterThan(10);
  },
);

test("sealed sections and their versions are neither opened nor told of", async () => {
  const reports = [];
  for (const text of [SECRET, "Other."]) {
    const { pack, storage } = memoryPack({}, { "a.md": SECRET, "x.md": text });
    await pack.write("x.md", `${text}!`);
    await pack.seal("x.md");
    const { seen, storage: spied } = watched(storage);
    reports.push(await forget(editPack(spied), { text: SECRET }));
    expect(seen.opened.filter((path) => path.includes("x.md"))).toEqual([]);
  }
  expect(reports[0]).toEqual(reports[1]);
  const { pack } = memoryPack(
    { messagesFile: "m.jsonl", sealed: ["m.jsonl"] },
    { "m.jsonl": line(1) },
  );
  expect(await refusalOf(forget(pack, { message: 1 }))).toBe("sealed");
});

test("a text goes however it is spelt, and every other byte of a line stays", async () => {
  const head = '\uFEFF{"id" : 12345678901234567890, "n": 1.0, "content" : ';
  const { pack, storage } = memoryPack(
    { messagesFile: "m.jsonl" },
    {
      "m.jsonl": Buffer.concat([
        Buffer.from(
          `${head}"caf\\u00E9\\n\\u0031" }\r\n${line(2, JSON.stringify("café\n1"))}{"content":"café\\n1 `,
        ),
        Buffer.of(0xc3),
      ]),
      "a.md": "cafe\u0301\r\n1\r\n",
      "card.json": '{"a": "caf\\u00e9\\n1"}',
    },
  );
  await forget(pack, { text: "café\n1" });
  expect(await rawText(storage, "m.jsonl")).toBe(
    `${head}"[forgotten]" }\r\n${line(2, '"[forgotten]"')}{"content":"[forgotten] \ufffd`,
  );
  expect(await pack.read("a.md")).toBe("[forgotten]\r\n");
  expect(await pack.read("card.json")).toBe('{"a": "[forgotten]"}');
});

test("a message leaves backups and torn lines too, but not another record that uses its id", async () => {
  const { pack, storage } = memoryPack(
    { messagesFile: "m.jsonl" },
    {
      "m.jsonl": `${line(1, SECRET).slice(0, -3)}\n${line(1, SECRET)}${line(11)}`,
      "m.jsonl.bak": line(1, SECRET),
      "m (conflicted copy).jsonl": line(1, SECRET),
      "chats/a.jsonl": line(1, SECRET),
      "chats/b.jsonl": line(1),
    },
  );
  await forget(pack, { message: "1" });
  expect(await pathsHolding(storage, SECRET)).toEqual([]);
  expect([await pack.read("m.jsonl"), await pack.read("chats/b.jsonl")]).toEqual([
    line(11),
    line(1),
  ]);
});

test("it says where the text may still be", async () => {
  const { pack } = memoryPack(
    { note: "Ravenna", messagesFile: "m.jsonl" },
    {
      "m.jsonl": line("Ravenna-1", "We met in the spring."),
      "Ravenna.md": "We met in the spring.",
      "wide.md": Buffer.from("Ravenna", "utf16le"),
      ".git/HEAD": "",
      ".stversions/a.md": "",
    },
  );
  const reasons = async (target) =>
    (await forget(pack, target)).unreached.map(({ name, reason }) => `${reason} ${name}`);
  const stores = ["git .git", "store .stversions"];
  expect(await reasons({ text: "Ravenna" })).toEqual([
    ...stores,
    "field m.jsonl",
    "not-text wide.md",
    "manifest manifest.json",
    "name Ravenna.md",
  ]);
  expect(await reasons({ message: "Ravenna-1" })).toEqual([...stores, "quoted Ravenna.md"]);
});

test.each([
  [{}],
  [null],
  [{ text: " \n" }],
  [{ text: "got" }],
  [{ message: "a", text: "b" }],
  [{ messages: "a" }],
])("%j is nothing to forget", async (target) =>
  expect(await refusalOf(forget(memoryPack().pack, target))).toBe("invalid"),
);

test("no version of any life holds the text, or the fingerprint of a text that did", async () => {
  const piece = fc.string({ unit: fc.constantFrom("a", "b", "]", "\n", "ab]"), maxLength: 5 });
  const life = fc.array(fc.tuple(fc.constantFrom("write", "append"), piece), { maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(life, fc.constantFrom("ab", "]a", "a\nb"), async (steps, text) => {
      const { pack, storage } = memoryPack({}, { "x.md": "" });
      for (const [change, words] of steps) await pack[change]("x.md", words);
      await forget(pack, { text });
      const names = Object.keys(await snapshot(storage)).filter((path) =>
        /_open(_start.*)?$/.test(path),
      );
      const versions = await pack.versions("x.md");
      expect(versions).toHaveLength(names.length);
      for (let left = versions.length; left > 0; left--) {
        expect(await pack.read("x.md")).not.toContain(text);
        await pack.restore("x.md", versions.length);
      }
      expect(await pack.read("x.md")).not.toContain(text);
    }),
    { seed: 26, numRuns: 150 },
  );
});
