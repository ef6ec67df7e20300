import { expect, test } from "vitest";
import { CANARY, memoryPack } from "../testing/packs.js";
import { importPack } from "./index.js";
import { imported, jsonLines, png, sourceOf } from "./testing/sources.js";

const card = (name) => ({ name, description: `${name} hums.`, first_mes: "Hi" });
const chat = (mes, ...names) => jsonLines(...names.map((name) => ({ name, is_user: false, mes })));
const CHATS = {
  "chats/Wren/a.jsonl": chat("Own", "Wren"),
  "chats/Moss/b.jsonl": chat(CANARY, "Moss", "Wren"),
};
const WREN = { "characters/Wren.json": card("Wren") };
const MOSS = { "characters/Moss.png": png({ chara: card("Moss") }) };

test.each([
  ["one card", { ...CHATS, ...WREN }, {}, []],
  [
    "two cards and a name",
    { ...CHATS, ...WREN, ...MOSS },
    { name: "wren" },
    ["characters/Moss.png"],
  ],
  ["no card and a name", CHATS, { name: "Wren" }, []],
])("with %s, another character stays out and is reported", async (_what, files, options, cards) => {
  const { said, everything, report } = await imported(files, options);
  expect(report.identityName).toBe("Wren");
  expect(said).toEqual(["Own"]);
  expect(everything).not.toMatch(new RegExp(`${CANARY}|Moss`));
  expect(report.skipped).toMatchObject([
    { reason: "other-character", names: [...cards, expect.stringContaining("Moss/b.jsonl")] },
  ]);
});

test("two cards need a name that is one of theirs, and a pack's own name serves", async () => {
  const files = { ...CHATS, ...WREN, ...MOSS };
  await expect(imported(files, { name: "Ada" })).rejects.toThrow('"Moss" or "Wren"');
  const { pack } = memoryPack({ identityName: "Wren" });
  expect((await importPack(sourceOf(files), pack)).messages).toBe(1);
});

test("chats from before a renaming, and group chats with the character, are its own", async () => {
  const { said } = await imported({
    "characters/Bird.json": card("Wren"),
    "chats/Bird/a.jsonl": chat("Old", "Bird"),
    "group chats/1.jsonl": chat("Group", "Moss", "Wren"),
    "group chats/2.jsonl": chat(CANARY, "Moss", "Fern"),
  });
  expect(said).toEqual(["Old", "Group", "Group"]);
});

test("a name that no chat has is a new name for them all", async () => {
  expect((await imported(CHATS, { name: "Ada" })).said).toHaveLength(3);
});

test("a broken picture beside a card is reported", async () => {
  const { skipped } = await imported({ ...WREN, "backgrounds/a.png": png({}).subarray(0, 40) });
  expect(skipped).toEqual({ damaged: 1 });
});
