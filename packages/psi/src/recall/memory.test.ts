import fc from "fast-check";
import { expect, test } from "vitest";
import { copyPack, editPack } from "../edit.js";
import { openPack } from "../index.js";
import { destinationAt, openPath } from "../node/index.js";
import { sourceOf } from "../pack.js";
import { Gate } from "../seal/gate.js";
import { line, memoryPack, rawText, scratch, watched } from "../testing/packs.js";
import { recall } from "./index.js";
import { Memory } from "./memory.js";
import { Reader } from "./parts.js";

const WORDS = ["fog", "gale", "tide", "moon", "reef"];
const QUESTION = "fog or moon at the harbour";
/** Several stretches' worth. */
const RECORD = Array.from({ length: 400 }, (_, id) =>
  line(id, `${WORDS[id % 5]} ${id % 7 ? "" : "moon"} ${"-".repeat(1000)}`, {
    conversationId: id % 3,
    conversationTitle: "Harbour",
  }),
).join("");

const large = (files = {}, keys = {}) =>
  memoryPack({ messagesFile: "m.jsonl", ...keys }, { "m.jsonl": RECORD, "a.md": "fog", ...files });

test(
  "after any changes, a kept index gives just what a new one does",
  { tags: "sweep" },
  async () => {
    const append = (storage, text) =>
      storage.lock((writer) => writer.append("m.jsonl", Buffer.from(text)));
    const rewrite = async ({ storage, pack }, change) =>
      pack.write("m.jsonl", change(await rawText(storage, "m.jsonl")), { history: false });
    const changes = [
      ({ pack }) => pack.appendMessages([{ isUser: false, content: "fog moon" }]),
      ({ storage }) => append(storage, RECORD.slice(0, 150_000)),
      ({ storage }) => append(storage, '\n{"content":"moon fo'),
      ({ storage }) => append(storage, 'g"}'),
      (both, at) =>
        rewrite(both, (text) => text.slice(0, at) + text.slice(at).replace("gale", "moon")),
      (both, at) => rewrite(both, (text) => text.slice(0, at)),
      ({ pack }, at) => pack.write("a.md", at % 2 ? "fog" : "sun"),
      ({ pack }, at) => pack.setKey("identityName", `Iris ${at}`),
      ({ pack }, at) => pack.seal(at % 2 ? "a.md" : "m.jsonl"),
      ({ pack }, at) => pack.unseal(at % 2 ? "a.md" : "m.jsonl").catch(() => undefined),
    ];
    const steps = fc.array(fc.tuple(fc.nat(changes.length - 1), fc.nat(450_000)), { minLength: 4 });
    const property = fc.asyncProperty(steps, async (steps) => {
      const both = large();
      await recall(both.pack, QUESTION);
      for (const [change, at] of steps) {
        await changes[change](both, at);
        const fresh = await recall(openPack(both.storage), QUESTION, { limit: 30 });
        expect(await recall(both.pack, QUESTION, { limit: 30 })).toEqual(fresh);
      }
    });
    await fc.assert(property, { seed: 32, numRuns: 25 });
  },
);

test("what is sealed changes no hit and no score, even if it was open before", async () => {
  const without = await recall(large().pack, QUESTION);
  const { pack } = large({ "diary.md": "moon\n\nfog fog\n\n".repeat(50) });
  expect(await recall(pack, QUESTION)).not.toEqual(without);
  await pack.seal("diary.md");
  expect(await recall(pack, QUESTION)).toEqual(without);
});

test("a seal that is added in the middle of a call holds", async () => {
  const without = await recall(large().pack, QUESTION);
  const { storage, pack } = large({ "diary.md": "moon fog harbour" });
  const open = async (path) => {
    if (path === "m.jsonl") await pack.seal("diary.md");
    return storage.open(path);
  };
  expect(await recall(openPack({ ...storage, open }), QUESTION)).toEqual(without);
});

test("a later call reads only its hits, and calls may overlap", async () => {
  const { storage, seen } = watched(large({ "b.md": "sun" }).storage);
  const pack = editPack(storage);
  const [first, second] = await Promise.all([recall(pack, "sun"), recall(pack, "sun")]);
  expect(second).toEqual(first);
  expect(seen.opened.filter((path) => path === "m.jsonl")).toHaveLength(2);
});

test("terms that there is no room for are read again", async () => {
  const { pack } = large();
  const memory = new Memory(300);
  const scan = async () => {
    const seen = [];
    const reader = new Reader(await Gate.over(sourceOf(pack)));
    const parts = await memory.scan(reader, (_part, terms) => seen.push(...terms));
    return { seen, kept: parts.reduce((sum, { terms }) => sum + (terms?.length ?? 0), 0) };
  };
  const first = await scan();
  expect([first.kept <= 300, first.kept > 0, first.seen.length > 300]).toEqual([true, true, true]);
  expect(await scan()).toEqual(first);
});

test("a zip gives what its folder does", async () => {
  const { pack } = large();
  const path = scratch("iris.zip");
  await copyPack(pack, destinationAt(path));
  expect(await recall(await openPath(path), QUESTION)).toEqual(await recall(pack, QUESTION));
});
