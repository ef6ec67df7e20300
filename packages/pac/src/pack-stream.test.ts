import { setTimeout as sleep } from "node:timers/promises";
import { drain } from "@pilpack/testing";
import { expect, test } from "vitest";
import { packFrameStream, packStream, readHeader, unpack } from "./index.js";
import { definitionOf } from "./testing/examples.js";

const notes = definitionOf({ n: "U16", text: "STRING" });
const records = Array.from({ length: 500 }, (_, n) => ({
  n,
  text: "x".repeat(n === 77 ? 900 : n % 50),
}));

const packed = (source, options) => drain(packStream(notes, source, options));
const counts = (pacs) => pacs.map((pac) => readHeader(pac).count);

test("PACs are cut by count, across batches", async () => {
  const batches = [records.slice(0, 150), records[150], records.slice(151)];
  const { items: pacs } = await packed(batches.values(), { maxRecords: 200, source: "a" });
  expect(counts(pacs)).toEqual([200, 200, 100]);
  expect(pacs.map((pac) => readHeader(pac).source)).toEqual(["a", "a", "a"]);
  expect(pacs.flatMap((pac) => unpack(notes, pac))).toEqual(records);
});

test.each([1, 250, 400])("only a PAC of one record is longer than %i bytes", async (maxBytes) => {
  const { items: pacs } = await packed(records, { maxBytes });
  expect(pacs.flatMap((pac) => unpack(notes, pac))).toEqual(records);
  expect(new Set(counts(pacs.filter((pac) => pac.length > maxBytes)))).toEqual(new Set([1]));
});

test("a field that is not common is reported by its place in the stream", async () => {
  const { error } = await packed(
    [1, 1, 1, 1, 1, 2].map((n) => ({ n })),
    { common: ["n"], maxRecords: 4 },
  );
  expect(error).toMatchObject({ code: "not-common", record: 5 });
});

test("no records give one empty PAC", async () => {
  expect(counts((await packed([])).items)).toEqual([0]);
});

test("the records before a bad one are delivered", async () => {
  const { items: pacs, error } = await packed([...records.slice(0, 5), { n: -1 }], {
    maxRecords: 3,
  });
  expect([counts(pacs), error.record, error.field]).toEqual([[3, 2], 5, "n"]);
});

test.each([{}, { maxRecords: 77 }, { maxBytes: 3000 }, { maxBytes: 1 }])(
  "frames give the same PACs as their records, with %o",
  async (options) => {
    const frames = [records.slice(0, 1), [], records.slice(1)].map(notes.encodeAll);
    expect(await drain(packFrameStream(notes, frames, options))).toEqual(
      await packed(records, options),
    );
  },
);

test("the frames before a bad one are delivered", async () => {
  const frames = notes.encodeAll(records).with(-1, 0xff);
  const { items: pacs, error } = await drain(packFrameStream(notes, [frames]));
  expect([counts(pacs), error.record, error.code]).toEqual([[499], 499, "utf8"]);
});

test("records are not held past maxDelay by a silent source, which need not end", async () => {
  let resume;
  const resumed = new Promise((resolve) => (resume = resolve));
  async function* live() {
    yield records.slice(0, 3);
    await resumed;
    yield records[3];
    await new Promise(() => {});
  }
  const pacs = packStream(notes, live(), { maxDelay: 20 });
  expect(unpack(notes, (await pacs.next()).value)).toEqual(records.slice(0, 3));
  resume();
  expect(unpack(notes, (await pacs.next()).value)).toEqual([records[3]]);
  await pacs.return();
});

test("a source that fails after a pause loses nothing", async () => {
  async function* live() {
    yield records[0];
    await sleep(40);
    yield records[1];
    throw new Error("gone");
  }
  const { items: pacs, error } = await packed(live(), { maxDelay: 5 });
  expect([counts(pacs), error.message]).toEqual([[1, 1], "gone"]);
});
