import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { copyPack } from "./edit.js";
import { importPack } from "./import/index.js";
import { mergePacks } from "./merge/index.js";
import { destinationAt, folderStorage, openPath } from "./node/index.js";
import { pathsHolding, refusalOf, scratch } from "./testing/packs.js";

// Each was written by its release and is never regenerated: they stand for the packs that people hold.
const stored = (name) => openPath(join(import.meta.dirname, `testing/golden-${name}.zip`));

async function unzipped(name) {
  const home = join(scratch(), "golden.psi");
  await copyPack(await stored(name), destinationAt(home));
  return home;
}

/** The export that the packs of 0.3.0 and 0.4.0 were imported from, with one message more. */
function laterExport() {
  const texts = ["The code is 4471x.", "I will tell Ravenna.", "Good.", "Anything else?"];
  const chat_messages = texts.map((text, at) => ({
    uuid: `m${at + 1}`,
    text,
    sender: at % 2 ? "assistant" : "human",
    created_at: `2026-11-03T06:40:0${at + 1}Z`,
  }));
  const conversations = [{ uuid: "c1", name: "The gate", chat_messages }];
  return new File([JSON.stringify(conversations)], "conversations.json");
}

const saidIn = async (pack) => (await pack.lastMessages(9)).messages.map(({ content }) => content);

test("a pack from release 0.1.0 opens whole, as a zip and as a folder, history and media included", async () => {
  const home = await unzipped("0.1.0");
  for (const pack of [await stored("0.1.0"), await openPath(home)]) {
    expect(await pack.validate()).toEqual([]);
    expect(await pack.boot()).toMatchObject({
      identityName: "Gwen",
      text: "I am Gwen.\n\nSecond draft.\n",
    });
    expect((await pack.lastMessages(9)).messages).toMatchObject([
      { isUser: true, content: "Hello 🌊" },
      { isUser: false, content: "Hello." },
    ]);
    expect(await pack.read("CUSTODY.md")).toMatch(/^- 2027-\S+Z Written by release 0\.1\.0\.\n$/);
    expect([...(await (await pack.media()).read("a.png"))]).toEqual([0x89, 0x50, 0x4e, 0x47]);
    expect(await refusalOf(pack.read("monologue.md"))).toBe("sealed");
  }

  const pack = await openPath(home);
  await pack.restore("eras/été.md");
  await pack.restore("monologue.md");
  expect(await pack.read("eras/été.md")).toBe("First draft.\n");
  expect(readFileSync(join(home, "monologue.md"), "utf8")).toBe("An old secret.\n");
  expect(readFileSync(join(home, "manifest.json"), "utf8")).toContain(
    '"serial": 12345678901234567890123',
  );
});

test("a pack that 0.3.0 imported takes only what is new from a later export", async () => {
  const pack = await openPath(await unzipped("0.3.0"));
  expect((await pack.lastMessages(1)).messages).toEqual([
    {
      id: "claude:c1:m3",
      timestamp: "2026-11-03T06:40:03.000Z",
      isUser: true,
      content: "Good.",
      source: "claude",
      conversationId: "c1",
      conversationTitle: "The gate",
    },
  ]);
  await importPack(laterExport(), pack);
  expect(await saidIn(pack)).toEqual([
    "The code is 4471x.",
    "I will tell Ravenna.",
    "Good.",
    "Anything else?",
  ]);
});

// The pack forgot one message and the code, and then merged the laptop's copy, which still has both.
test.each([
  ["a later export", "0.4.0", (pack) => importPack(laterExport(), pack), ["Anything else?"]],
  [
    "the copy that it merged",
    "0.4.0",
    async (pack) => mergePacks(pack, await stored("0.4.0-laptop")),
    [],
  ],
  [
    "a merge into that copy",
    "0.4.0-laptop",
    async (pack) => mergePacks(pack, await stored("0.4.0")),
    [],
  ],
])("what 0.4.0 forgot stays forgotten after %s", async (_, name, bringIn, added) => {
  const home = await unzipped(name);
  const pack = await openPath(home);
  await bringIn(pack);
  expect(await saidIn(pack)).toEqual([
    "The code is [forgotten].",
    "Good.",
    ...added,
    "From the laptop.",
  ]);
  expect((await pack.boot()).text).toBe(
    "I am Gwen.\nThe gate opens with [forgotten], they say.\nI like rain.\n",
  );
  expect(await pack.validate()).toEqual([]);
  const storage = await folderStorage(home);
  expect(await pathsHolding(storage, "Good.")).toEqual(["messages.jsonl"]);
  for (const trace of ["4471x", "Ravenna"]) expect(await pathsHolding(storage, trace)).toEqual([]);
});
