import { expect, test } from "vitest";
import { editPack } from "../edit.js";
import { edited, parted, said, textsOf, twin } from "../testing/lives.js";
import {
  CANARY,
  killedAt,
  line,
  memoryPack,
  rawText,
  refusalOf,
  snapshot,
} from "../testing/packs.js";
import { mergePacks } from "./index.js";

const idsOf = async (pack) => (await pack.lastMessages(99)).messages.map(({ id }) => id);

async function twoSittings() {
  const sides = await parted();
  for (const [at, { pack }] of sides.entries()) {
    await pack.appendMessages([said(`q${at}`, 1 + at), said(`r${at}`, 3 + at)]);
    await pack.recordCustody(`Machine ${at}.`, new Date(2000 - 1000 * at));
    await pack.append("facts.md", `Fact ${at}.\n`);
    await pack.append("monologue.md", `${CANARY} ${at}\n`);
    await pack.write(`era${at}.md`, "An era.\n");
    await pack.addMedia(`p${at}.png`, Uint8Array.of(at));
  }
  return sides;
}

test("a sitting on each of two machines is merged with no question", async () => {
  const [a, b] = await twoSittings();
  const [other, before] = [await snapshot(b.storage.parent), await snapshot(a.storage.parent)];
  const preview = await mergePacks(a.pack, b.pack, { dryRun: true });
  expect(await snapshot(a.storage.parent)).toEqual(before);
  expect(await mergePacks(a.pack, b.pack)).toEqual(preview);
  expect(preview).toMatchObject({ messages: 2, pictures: ["p1.png"], sealed: ["monologue.md"] });
  expect(preview.sections.map(({ name }) => name)).toEqual([
    "CUSTODY.md",
    "era1.md",
    "facts.md",
    "messages.jsonl",
  ]);
  expect(await idsOf(a.pack)).toEqual(["m0", "q0", "q1", "r0", "r1"]);
  expect(await a.pack.read("CUSTODY.md")).toMatch(/Born.\n.*Machine 1.\n.*Machine 0.\n$/);
  expect(await a.pack.read("facts.md")).toBe("One.\nTwo.\nThree.\nFact 0.\nFact 1.\n");
  expect(await rawText(a.storage, "monologue.md")).toBe(
    `First thought.\n${CANARY} 0\n${CANARY} 1\n`,
  );
  expect(await a.pack.validate()).toEqual([]);
  expect(await snapshot(b.storage.parent)).toEqual(other);
  await a.pack.restore("facts.md");
  expect(await a.pack.read("facts.md")).toBe("One.\nTwo.\nThree.\nFact 0.\n");
});

test("a kill at any step leaves the old pack or the merged one, once the next writer has come", async () => {
  const [start, b] = await twoSittings();
  const state = async (side) => [await textsOf(side), await (await side.pack.media()).files()];
  const whole = await twin(start);
  await mergePacks(whole.pack, b.pack);
  const seen = new Set();
  for (let step = 1, isDone = false; !isDone; step++) {
    const a = await twin(start);
    isDone = await mergePacks(editPack(killedAt(step, a.storage)), b.pack).then(
      () => true,
      () => false,
    );
    expect((await a.pack.boot()).text).toBe("I am Iris.\n");
    await a.pack.recountMessages();
    const isMerged = (await idsOf(a.pack)).length === 5;
    seen.add(isMerged);
    expect(await state(a)).toEqual(await state(isMerged ? whole : start));
    await mergePacks(a.pack, b.pack);
    expect(await state(a)).toEqual(await state(whole));
  }
  expect([...seen]).toEqual([false, true]);
});

test.each([
  ["ours", "Ours.\n", "Theirs."],
  ["theirs", "Theirs.\n", "Ours."],
  ["both", "Ours.\nTheirs.\n", "Theirs."],
])("lines that both rewrote are shown, and %s can be chosen", async (choice, chosen, other) => {
  const [a, b] = await parted();
  await a.pack.write("facts.md", "One.\nOurs.\nThree.\n");
  await b.pack.write("facts.md", "One.\nTheirs.\nThree.\nFour.\n");
  const before = await snapshot(a.storage);
  await expect(mergePacks(a.pack, b.pack, { prefer: { "era.md": choice } })).rejects.toMatchObject({
    reason: "both-changed",
    clashes: [{ name: "facts.md", line: 2, ours: "Ours.\n", theirs: "Theirs.\n" }],
  });
  expect(await snapshot(a.storage)).toEqual(before);
  await mergePacks(a.pack, b.pack, { prefer: { "facts.md": choice } });
  expect(await a.pack.read("facts.md")).toBe(`One.\n${chosen}Three.\nFour.\n`);
  expect(Object.values(await snapshot(a.storage, ".psi-history")).join()).toContain(other);
  expect((await mergePacks(a.pack, b.pack)).sections).toEqual([]);
  await mergePacks(b.pack, a.pack);
  expect(await textsOf(b)).toEqual(await textsOf(a));
});

test("two first accounts, or two that an editor rewrote, are never blended", async () => {
  const [a, b] = await parted((pack) => pack.write("self.md", ""));
  await a.pack.write("self.md", "I am kind.\n");
  await b.pack.write("self.md", "I am stern.\n");
  await edited(a, "monologue.md", "A.\n");
  await edited(a, "prompt.md", "I am Iris, who sings.\n");
  await edited(b, "prompt.md", "I am Iris, who sails.\n");
  await expect(mergePacks(a.pack, b.pack)).rejects.toMatchObject({
    clashes: [{ name: "prompt.md" }, { name: "self.md" }],
  });
});

test("a sealed section keeps both texts, and the report is the same whatever happened to it", async () => {
  const reports = [];
  for (const texts of [[], [`${CANARY} a\n`], [`${CANARY} a\n`, `${CANARY} b\n`]]) {
    const [a, b] = await parted();
    for (const [at, text] of texts.entries()) await [b, a][at].pack.write("monologue.md", text);
    reports.push(await mergePacks(a.pack, b.pack));
    if (texts.length > 0) expect(await rawText(a.storage, "monologue.md")).toBe(texts.join(""));
  }
  expect(reports.slice(1)).toEqual([reports[0], reports[0]]);
});

test("what either side seals is sealed, and its clash is not shown", async () => {
  const [a, b] = await parted();
  await a.pack.write("facts.md", "Ours.\n");
  await b.pack.write("facts.md", CANARY, { seal: true });
  await b.pack.seal("messages.jsonl");
  await b.pack.appendMessages([said("m1", 1)]);
  await a.pack.move("facts.md", "moved.md");
  expect(await mergePacks(a.pack, b.pack)).toMatchObject({
    sections: [],
    messages: 0,
    clashes: [],
  });
  expect(await refusalOf(a.pack.read("moved.md"))).toBe("sealed");
  expect(await rawText(a.storage, "moved.md")).toContain(CANARY);
});

test("a hard link to sealed text comes sealed, and nothing is written through a link", async () => {
  const keys = { sealed: ["x.md"] };
  const a = memoryPack(keys, { out: { link: "../out" }, "../out/": "" });
  const b = memoryPack(keys, {
    "x.md": CANARY,
    "alias.md": { hardLink: "x.md" },
    "out/a.md": "A",
    "l.md": { link: "prompt.md" },
  });
  expect((await mergePacks(a.pack, b.pack)).leftOut).toEqual(["l.md", "out/a.md"]);
  expect(await refusalOf(a.pack.read("alias.md"))).toBe("sealed");
  expect(await a.storage.parent.list("out")).toEqual([]);
});

test("a removal, a move, a restore and a new boot order on one side all stand", async () => {
  const [a, b] = await parted(async (pack) => {
    for (const name of ["old/a.md", "voice.md", "tone.md"]) await pack.write(name, "First.\n");
    await pack.write("tone.md", "Second.\n");
    await pack.setBootOrder(["prompt.md", "voice.md", "tone.md"]);
  });
  await b.pack.setBootOrder(["tone.md", "prompt.md"]);
  await b.pack.remove("old");
  await b.pack.restore("tone.md");
  await b.pack.move("facts.md", "known/facts.md");
  await a.pack.append("facts.md", "Four.\n");
  await mergePacks(a.pack, b.pack);
  expect((await a.pack.boot()).text).toBe("First.\n\nI am Iris.\n");
  expect(await a.pack.read("known/facts.md")).toBe("One.\nTwo.\nThree.\nFour.\n");
  for (const name of ["facts.md", "old/a.md"])
    expect(await refusalOf(a.pack.read(name))).toBe("not-found");
  expect(await a.pack.validate()).toEqual([]);
});

test("a section that the two sides moved to different places is one, and keeps its seal", async () => {
  const [a, b] = await parted();
  await a.pack.move("facts.md", "a.md");
  await a.pack.append("a.md", "Four.\n");
  await b.pack.move("facts.md", "b.md");
  await b.pack.write("b.md", `${CANARY}\nTwo.\nThree.\n`, { seal: true });
  await mergePacks(a.pack, b.pack);
  await mergePacks(b.pack, a.pack);
  const texts = await textsOf(b);
  expect(texts).toEqual(await textsOf(a));
  expect([texts["a.md"], texts["b.md"]]).toEqual([`${CANARY}\nTwo.\nThree.\nFour.\n`, undefined]);
  expect(await refusalOf(a.pack.read("a.md"))).toBe("sealed");
});

test("a seal on a name that is used again does not follow what had that name before", async () => {
  const [a, b] = await parted((pack) => pack.move("facts.md", "known.md"));
  await b.pack.write("facts.md", CANARY, { seal: true });
  await b.pack.remove("facts.md");
  await mergePacks(a.pack, b.pack);
  for (const { pack } of [a, b]) expect(await pack.read("known.md")).toBe("One.\nTwo.\nThree.\n");
});

test("a removal against a change, and a key that differs, are the keeper's to decide", async () => {
  const [a, b] = await parted((pack) => pack.setKey("charter", "a"));
  await a.pack.remove("facts.md");
  await b.pack.append("facts.md", "Four.\n");
  await b.pack.setKey("charter", "b");
  await b.pack.setKeyJson("serial", "12345678901234567890");
  await expect(mergePacks(a.pack, b.pack)).rejects.toMatchObject({
    clashes: [
      { kind: "removed", ours: undefined },
      { kind: "key", theirs: '"charter": "b"' },
    ],
  });
  await mergePacks(a.pack, b.pack, { prefer: "ours" });
  expect(await rawText(a.storage, "manifest.json")).toMatch(
    /"charter": "a",\n.*"serial": 12345678901234567890\n/,
  );
  expect((await mergePacks(a.pack, b.pack)).sections).toEqual([]);
  await a.pack.restore("facts.md");
  expect(await a.pack.read("facts.md")).toContain("Four.");
});

test("messages keep their bytes, and two that share only an id both stay", async () => {
  const odd =
    '{ "id" : 12345678901234567890, "timestamp":"2026-11-03T07:00:00+02:00", "n": 1.0 }\r\n';
  const keys = { messagesFile: "m.jsonl", messageCount: 2 };
  const a = memoryPack(keys, { "m.jsonl": `${line(1, "Ours")}${line(2)}{"torn` });
  const b = memoryPack(keys, {
    "m.jsonl": odd + line(1, "Theirs") + line(2, undefined, { starred: true }),
  });
  expect((await mergePacks(a.pack, b.pack)).messages).toBe(2);
  const lines = (await rawText(a.storage, "m.jsonl")).split(/(?<=\n)/);
  expect([lines[0], lines.slice(1, 3).sort(), ...lines.slice(3)]).toEqual([
    odd,
    [line(1, "Ours"), line(1, "Theirs")],
    line(2, undefined, { starred: true }),
    '{"torn',
  ]);
  expect((await a.pack.summary()).messageCount).toBe(4);
  expect(await a.pack.versions("m.jsonl")).toHaveLength(1);
});

test("a name that a Mac has decomposed is the same section, and no picture is written over", async () => {
  const keys = { mediaReference: "../iris.media/" };
  const a = memoryPack(keys, { "caf\u00e9.md": "A\n", "../iris.media/p.png": "ours" });
  const b = memoryPack(keys, { "cafe\u0301.md": "A\nB\n", "../iris.media/p.png": "theirs" });
  expect(await mergePacks(a.pack, b.pack)).toMatchObject({
    sections: [{ name: "caf\u00e9.md", change: "changed" }],
    pictures: [expect.stringMatching(/^p-.+\.png$/)],
  });
  expect((await mergePacks(a.pack, b.pack)).pictures).toEqual([]);
  expect(await rawText(a.storage.parent, "iris.media/p.png")).toBe("ours");
});

test.each([
  ["another name", { identityName: "Ada" }, {}],
  [
    "another life",
    {},
    { "prompt.md": "I am a different Iris.\n", "x.md": "A sealed line that both have.\n" },
  ],
])("%s is refused", async (_, keys, files) => {
  const a = memoryPack({ sealed: ["x.md"] }, { "x.md": "A sealed line that both have.\n" });
  const before = await snapshot(a.storage);
  await expect(
    mergePacks(a.pack, memoryPack(keys, files).pack, { prefer: "ours" }),
  ).rejects.toMatchObject({ reason: "another-identity" });
  expect(await snapshot(a.storage)).toEqual(before);
});
