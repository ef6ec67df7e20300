import { define } from "@pilpack/core";
import { digestOf } from "@pilpack/pac";
import { expect, test } from "vitest";
import { compress, listVersions } from "./index.js";
import { checkedPac, flipped, notes, recordsOf } from "./testing/examples.js";

const counts = define({
  pil: 0,
  definition: "notes",
  version: 1,
  fields: [{ name: "count", type: "U8" }],
});
const bare = { carryDefinition: false };

function fileOf(pacs) {
  const bytes = new Uint8Array(pacs.flatMap((pac) => [...pac]));
  return { size: bytes.length, read: (start, end) => bytes.subarray(start, end) };
}

const summaryOf = ({ definition, start, end, records }) => ({
  version: definition?.version,
  ...start,
  end,
  records,
});

test.each([
  ["plain", (pac) => pac],
  ["compressed", (pac) => compress(pac)],
])("the versions of %s PACs are listed with their ranges", async (_, store) => {
  const pacs = [
    checkedPac(notes, recordsOf(900)),
    checkedPac(counts, [{ count: 1 }]),
    checkedPac(notes, recordsOf(700), bare),
  ].map(store);
  const [first, second, third] = pacs.map(({ length }) => length);
  expect((await listVersions(fileOf(pacs))).map(summaryOf)).toEqual([
    { version: 0n, index: 0, offset: 0, end: first + second + third, records: 1600 },
    { version: 1n, index: 1, offset: first, end: first + second, records: 1 },
  ]);
});

test("a Definition is found in a later PAC, or is the one that the caller knows", async () => {
  const [without, carrying] = [bare, {}].map((options) => checkedPac(notes, recordsOf(2), options));
  const [unknown] = await listVersions(fileOf([without]));
  expect(unknown).toMatchObject({ definition: undefined, digest: digestOf(notes), records: 2 });
  expect((await listVersions(fileOf([without]), {}, notes))[0].definition).toBe(notes);
  expect((await listVersions(fileOf([without, carrying]))).map(summaryOf)).toMatchObject([
    { version: 0n, offset: 0, records: 4 },
  ]);
});

test("the versions past a damaged PAC are listed", async () => {
  const pacs = [flipped(checkedPac(notes, recordsOf(9)), 3), checkedPac(counts, [{ count: 1 }])];
  expect((await listVersions(fileOf(pacs))).map(summaryOf)).toMatchObject([
    { version: 1n, offset: pacs[0].length, records: 1 },
  ]);
});
