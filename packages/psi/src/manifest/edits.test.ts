import fc from "fast-check";
import { parseTree } from "jsonc-parser";
import { expect, test } from "vitest";
import { editPack } from "../edit.js";
import { memoryStorage } from "../index.js";
import { memoryPack, rawText, refusalOf, snapshot } from "../testing/packs.js";

const AWKWARD = [
  ['"huge"', "1e400"],
  ['"digits"', "12345678901234567890123"],
  ['"minus"', "-0.10"],
  ['"__proto__"', '{ "sealed" :[ "a.md" ] }'],
  ['"\\u0065scaped"', '"\\/ \\u00e9 \\ud800 é 🌊"'],
  ['"10"', "[ ]"],
  ['"2"', '"}],\\""'],
  ['"twice"', "1"],
  ['"twice"', "2"],
  ['"sealed"', '"b.md"'],
];

const manifests = fc
  .record({
    bom: fc.constantFrom("", "\uFEFF"),
    gap: fc.constantFrom("", " ", "\n  ", "\r\n\t", "\n\n    "),
    colon: fc.constantFrom(":", ": ", " : "),
    end: fc.constantFrom("", "\n", "\r\n\r\n"),
    extra: fc.shuffledSubarray(AWKWARD),
    turn: fc.nat(13),
  })
  .map(({ bom, gap, colon, end, extra, turn }) => {
    const members = [
      ['"schemaVersion"', '"1.0"'],
      ['"identityName"', '"\\u0049ris"'],
      ['"sectionInventory"', `[${gap}"\\u0061.md",${gap}"b.md" ,"eras\\/"${gap}]`],
      ['"injectionOrder"', '["a.md"]'],
      ...extra,
    ].map(([key, value]) => gap + key + colon + value);
    members.push(...members.splice(0, turn));
    return `${bom}{${members.join(",")}${gap}}${end}`;
  });

const LISTS = ["sectionInventory", "sealed"];
const section = fc.constantFrom("a.md", "b.md", "new é.md", "eras/1.md");
const key = fc.constantFrom("huge", "escaped", "__proto__", "10", "fresh", 'a"b');

/** Each edit, with the keys and the file that it may change. */
const edits = fc.oneof(
  fc
    .tuple(key, fc.option(fc.jsonValue({ maxDepth: 2 }), { nil: undefined }))
    .map(([key, value]) => ({
      call: ["setKey", key, value],
      keys: [key],
    })),
  section.map((file) => ({ call: ["write", file, "New.\n"], keys: LISTS, file })),
  section.map((file) => ({ call: ["append", file, "More.\n"], keys: LISTS, file })),
  section.map((file) => ({ call: ["remove", file], keys: [...LISTS, "injectionOrder"], file })),
  section.map((file) => ({ call: ["restore", file], keys: [...LISTS, "injectionOrder"], file })),
  section.map((name) => ({ call: ["seal", name], keys: ["sealed"] })),
  section.map((name) => ({ call: ["unseal", name], keys: ["sealed"] })),
  section.map((name) => ({
    call: ["setBootOrder", [name]],
    keys: ["injectionOrder", "sectionInventory"],
  })),
  fc.constant({ call: ["recordCustody", "Here."], keys: ["sectionInventory"], file: "CUSTODY.md" }),
  fc.constant({
    call: ["appendMessages", [{ isUser: true, content: "Hi" }]],
    keys: ["sectionInventory", "messagesFile", "messageCount"],
    file: "messages.jsonl",
  }),
);

/** The exact text of each member but those of `keys`, with the space before it, and of both ends. */
function untouched(text, keys) {
  const members = parseTree(text.replace("\uFEFF", " ")).children;
  const endOf = ({ offset, length }) => offset + length;
  return [
    text.slice(0, members[0].offset),
    ...members
      .filter((member) => !keys.includes(member.children[0].value))
      .map(
        (member) =>
          /\s*$/.exec(text.slice(0, member.offset))[0] + text.slice(member.offset, endOf(member)),
      ),
    text.slice(endOf(members.at(-1))),
  ];
}

test("any sequence of edits leaves every other key and file byte for byte", async () => {
  let applied = 0;
  const property = fc.asyncProperty(
    manifests,
    fc.array(edits, { maxLength: 8 }),
    async (text, steps) => {
      const files = {
        "a.md": "\uFEFFA\r\n",
        "b.md": "B",
        "eras/1.md": "1",
        "x.bin": Uint8Array.of(255, 0),
      };
      const storage = memoryStorage({ "manifest.json": text, ...files });
      for (const { call, keys, file } of steps) {
        const [method, ...parameters] = call;
        const [before, filesBefore] = [
          await rawText(storage, "manifest.json"),
          await snapshot(storage),
        ];
        const refused =
          (await refusalOf(editPack(storage)[method](...parameters))) !== "not refused";
        const [after, filesAfter] = [
          await rawText(storage, "manifest.json"),
          await snapshot(storage),
        ];
        if (refused) expect(filesAfter).toEqual(filesBefore);
        else applied++;
        expect(untouched(after, keys)).toEqual(untouched(before, keys));
        const values = JSON.parse(after.replace("\uFEFF", ""));
        if (method === "setKey" && !refused) {
          const written = Object.getOwnPropertyDescriptor(values, keys[0])?.value;
          expect(JSON.stringify(written)).toBe(JSON.stringify(parameters[1]));
        }
        for (const [path, content] of Object.entries(filesBefore)) {
          if (path !== file && path !== "manifest.json") expect(filesAfter[path]).toBe(content);
        }
      }
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 300 });
  expect(applied).toBeGreaterThan(700);
});

test("a list keeps its own spacing and escapes as it grows and shrinks", async () => {
  const manifest = (names) =>
    `{\r\n\t"sectionInventory" : [\r\n\t\t${names.join(",\r\n\t\t")}\r\n\t]\r\n}`;
  const { pack, storage } = memoryPack({}, { "manifest.json": manifest(['"\\u0061"', '"b\\/"']) });
  await pack.write("c", "C");
  expect(await rawText(storage, "manifest.json")).toBe(manifest(['"\\u0061"', '"b\\/"', '"c"']));
  await pack.remove("b/");
  expect(await rawText(storage, "manifest.json")).toBe(manifest(['"\\u0061"', '"c"']));
});

test("a new boot order is laid out as the old one", async () => {
  const { pack, storage } = memoryPack({}, { "a.md": "A" });
  await pack.setBootOrder(["a.md", "prompt.md"]);
  const text = await rawText(storage, "manifest.json");
  expect(text).toContain('"injectionOrder": [\n    "a.md",\n    "prompt.md"\n  ]');
});

test("no change is no write", async () => {
  const { pack, storage } = memoryPack({ sealed: ["x.md"], tags: ["a"] });
  const stamps = () =>
    Promise.all(
      ["manifest.json", "prompt.md"].map(async (path) => (await storage.stat(path)).stamp),
    );
  const before = await stamps();
  await pack.setKey("tags", ["a"]);
  await pack.setKey("absent", undefined);
  await pack.setBootOrder(["./PROMPT.md"]);
  await pack.seal("X.md");
  await pack.unseal("prompt.md");
  await pack.write("prompt.md", "I am Iris.\n");
  expect(await stamps()).toEqual(before);
});

test.each([NaN, 1n, [undefined], new Map([[1, 2]]), new ArrayBuffer(1), { f() {} }])(
  "a value that JSON would change is refused: %o",
  async (value) => expect(await refusalOf(memoryPack().pack.setKey("k", value))).toBe("invalid"),
);

test.each([
  ["sealed", "[]"],
  ["SEALED", "[]"],
  ["schemaVersion", '"2.0"'],
  ["identityName", "7"],
  ["sectionInventory", "[]"],
  ["injectionOrder", "[]"],
  ["k", '1, "sealed": []'],
])("%s cannot be set to %s", async (key, json) => {
  expect(await refusalOf(memoryPack().pack.setKeyJson(key, json))).toBe("invalid");
});

test("JSON is set with all its digits", async () => {
  const { pack, storage } = memoryPack();
  await pack.setKeyJson("big", "12345678901234567890123");
  expect(await rawText(storage, "manifest.json")).toContain('  "big": 12345678901234567890123\n}');
});
