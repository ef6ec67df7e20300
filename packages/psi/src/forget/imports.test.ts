import { expect, test } from "vitest";
import { importPack } from "../import/index.js";
import { memoryPack, pathsHolding } from "../testing/packs.js";
import { mayRestore } from "./imports.js";
import { forget } from "./index.js";

const said = (uuid, text) => ({ uuid, text, sender: "human", created_at: "2026-11-03T06:40:00Z" });
const claude = (...messages) =>
  new File(
    [JSON.stringify([{ uuid: "c1", name: "About Ravenna", chat_messages: messages }])],
    "conversations.json",
  );
const FIRST = [said("m1", "The code is 4471x."), said("m2", "Good.")];

const chat = (...texts) =>
  new File(
    [
      texts
        .map((mes) =>
          JSON.stringify({ name: "Ann", is_user: true, send_date: "2026-11-03T06:40:00Z", mes }),
        )
        .join("\n"),
    ],
    "chat.jsonl",
  );
const messagesOf = async (pack) => (await pack.lastMessages(9)).messages;

test.each([
  [{ message: "claude:c1:m1" }, "4471x", 2],
  [{ conversation: "c1" }, "Ravenna", 0],
  [{ text: "4471x" }, "4471x", 3],
  [{ text: "Ravenna" }, "Ravenna", 3],
])("a later export does not bring back %j", async (target, trace, left) => {
  const { pack, storage } = memoryPack();
  await importPack(claude(...FIRST), pack);
  await forget(pack, target);
  await importPack(claude(...FIRST, said("m3", "Later.")), pack);
  expect(await pathsHolding(storage, trace)).toEqual([]);
  expect(await messagesOf(pack)).toHaveLength(left);
});

test.each(["message", "text"])(
  "an id that is a hash of a forgotten %s is kept nowhere",
  async (kind) => {
    const { pack, storage } = memoryPack();
    const source = chat("Hello.", "The code is 4471x.");
    await importPack(source, pack);
    const [first, { id }] = await messagesOf(pack);
    await forget(pack, kind === "text" ? { text: "4471x" } : { message: id });
    expect((await importPack(source, pack)).skipped).toMatchObject([
      { reason: "already-there", count: 1 },
      { reason: "forgotten", count: 1 },
    ]);
    await forget(pack, { message: first.id });
    for (const trace of ["4471x", id, first.id])
      expect(await pathsHolding(storage, trace)).toEqual([]);
  },
);

test("a note that lost a text is not added again, and a new one is", async () => {
  const { pack, storage } = memoryPack();
  const block = (text) =>
    new File(
      [`<<<PSI-RETURN soul="Iris" from="a.example">>>\n${text}\n<<<END PSI-RETURN>>>`],
      "r.txt",
    );
  await importPack(block("The code is 4471x."), pack);
  await forget(pack, { text: "4471x" });
  expect((await importPack(block("The code is 4471x."), pack)).skipped).toMatchObject([
    { reason: "forgotten" },
  ]);
  expect((await importPack(block("It rained."), pack)).sections).toHaveLength(1);
  expect(await pathsHolding(storage, "4471x")).toEqual([]);
});

test.each([
  ["Tea.\nThe code is [forgotten].", "Coffee.\nThe code is 1.\nMore.", true],
  ["Codes:\n- [forgotten]", "Codes:\n- 1", true],
  ["Codes:\n- [forgotten]", "Drinks:\n- Tea", false],
  ["Tea.\n\n[forgotten]", "Anything.", true],
])("whether %j may be restored by %j", (section, note, expected) => {
  expect(mayRestore(section, note)).toBe(expected);
});
