import { gzipSync } from "node:zlib";
import { compress, readPacs } from "@pilpack/compression";
import { define } from "@pilpack/core";
import { digestOf, pack } from "@pilpack/pac";
import { tidePac, tideRecords, tides, TIDES_DOCUMENT } from "./testing/data.js";
import { expect, test } from "./testing/test.js";

const records = tideRecords(6000);
const pacs = [0, 2000, 4000].map((at) =>
  pack(tides, records.slice(at, at + 2000), { carryDefinition: at === 0 }),
);
const other = define({ ...TIDES_DOCUMENT, definition: "other" });

test("a file of PACs opens alone, and its records are numbered through", async ({ app, page }) => {
  await app.drop(await app.save({ "tides.pac": Buffer.concat(pacs.map((pac) => compress(pac))) }));
  await expect(app.verdict).toContainText("Valid 6,000 records · 3 PACs");
  await expect(app.digest).toHaveText(digestOf(tides));
  const record = page.getByRole("textbox", { name: "record" });
  await record.fill("4500");
  await record.press("Enter");
  await expect(app.part('remark "tide 4500"')).toBeVisible();
  await expect(app.cells(4500).last()).toHaveText("tide 4500");
  await app.button("Previous PAC").click();
  await expect(record).toHaveValue("2000");

  const saved = Buffer.from(await app.download("the records")).toString();
  expect(
    saved
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual(records);
});

test("a fault is placed in the file", async ({ app }) => {
  const file = Buffer.concat([pacs[0], pacs[1].with(-1, 0xff), pacs[2]]);
  const offset = pacs[0].length + pacs[1].length - 1;
  await app.drop(await app.save({ "tides.pac": file }));
  await expect(app.verdict).toContainText(`byte ${offset.toLocaleString("en")}, record 3,999`);
  await expect(app.verdict).toContainText("(PAC 1, its record 1,999)");
  await expect(app.byte(offset)).toHaveText("FF");
});

test("a PAC that fails its checksum is placed as pil check places it", async ({ app }) => {
  const damaged = pack(tides, records.slice(2000, 4000), { checksum: true }).with(-1, 0xff);
  await app.drop(await app.save({ "tides.pac": Buffer.concat([pacs[0], damaged]) }));
  await expect(app.verdict).toContainText(
    `from byte ${pacs[0].length.toLocaleString("en")}, does not match its checksum`,
  );
  await expect(app.verdict).toContainText("The 2,000 records before it");
});

test("the verdict covers every PAC, and a wrong Definition is called wrong", async ({ app }) => {
  const file = Buffer.concat([tidePac(2), pack(other, tideRecords(3))]);
  await app.drop(await app.save({ "two.pac": file, "tides.cbor": tides.bytes }));
  await expect(app.verdict).toContainText("Needs another Definition 5 records");
  await expect(app.verdict).toContainText(digestOf(other));
  await app.drop(await app.save({ "one.pac": pack(other, tideRecords(3)) }));
  await expect(app.verdict).toContainText("Wrong Definition");
  await app.drop(await app.save({ "two.pac": file, "other.cbor": other.bytes }));
  await expect(app.verdict).toContainText("Valid 5 records");
  await expect(app.cells(4).last()).toHaveText("tide 2");
});

const checked = (at, options) =>
  pack(tides, records.slice(at, at + 2000), { checksum: true, ...options });
const sound = [checked(0, { carryDefinition: true }), checked(2000), checked(4000)];

for (const [part, offset] of [
  ["length", 1],
  ["last record", sound[0].length - 1],
]) {
  test(`with damage in the first PAC's ${part}, the others are rescued`, async ({ app }) => {
    await app.drop(await app.save({ tides: Buffer.concat(sound).with(offset, 0xff) }));
    await expect(app.verdict).toContainText("4,000 sound records can be saved");
    await expect(app.verdict).not.toContainText(/need|Frames/);
    await expect(app.digest).toHaveText(digestOf(tides));
    const rescued = [];
    for await (const pac of readPacs([await app.saved("Rescue")]))
      rescued.push(...[...pac.records()].flat());
    expect(rescued).toEqual(records.slice(2000));
    await app.button("Open the sound records here").click();
    await expect(app.verdict).toContainText("Valid 4,000 records");
  });
}

test("a cut .pac.gz gives the records before the cut, and offsets say what they count", async ({
  app,
}) => {
  const gzipped = gzipSync(Buffer.concat(sound));
  await app.drop(await app.save({ "cut.pac.gz": gzipped.subarray(0, -500) }));
  await expect(app.verdict).toContainText("4,000 sound records can be saved");
  await expect(app.verdict).toContainText("gzip around this file is damaged or cut short");
  await expect(app.verdict).toContainText("At inflated byte");
  await expect(app.table).toContainText(/tide 5\d{3}/);
  await app.drop(await app.save({ "end.pac.gz": gzipped.subarray(0, -2) }));
  await expect(app.verdict).toContainText(/Broken gzip.*6,000 sound records/s);
  await app.drop(
    await app.save({ "c.pac": Buffer.concat(sound.map((pac) => compress(pac))).subarray(0, -9) }),
  );
  await expect(app.verdict).toContainText("At stored byte");
});

test("in a file of two versions, each record has its own Definition, and all are saved", async ({
  app,
}) => {
  const fields = [...TIDES_DOCUMENT.fields, { name: "depth", type: "U8" }];
  const next = define({ ...TIDES_DOCUMENT, version: 4, fields });
  const carried = { carryDefinition: true };
  const file = Buffer.concat([
    pack(tides, [{ n: 1 }], carried),
    pack(next, [{ depth: 9 }], carried),
  ]);
  await app.drop(await app.save({ "two.pac": file }));
  await expect(app.card("Definition")).toContainText("version 3");
  await app.button("Next record").click();
  await expect(app.card("Definition")).toContainText("version 4");
  expect(Buffer.from(await app.download("the records")).toString()).toBe('{"n":1}\n{"depth":9}\n');
});

test("a filter narrows the table and what is saved, across PACs and through a reload", async ({
  app,
  page,
}) => {
  await app.drop(await app.save({ "tides.pac": Buffer.concat(pacs) }));
  await expect(app.verdict).toContainText("Valid 6,000 records");
  const filter = page.getByLabel("Filter the records");
  await filter.fill("turn = ebb and n>=1995 and n<2004");
  await filter.press("Enter");
  await expect(app.card("Records")).toContainText("3 of 6,000");
  await page.reload();
  await expect(app.table.getByRole("rowheader")).toHaveText(["1995", "1998", "2001"]);
  await app.cells(1998).last().click();
  await page.keyboard.press("ArrowDown");
  await expect(app.part('remark "tide 2001"')).toBeVisible();
  const saved = Buffer.from(await app.download("the records")).toString();
  expect(saved.match(/tide \d+/g)).toEqual(["tide 1995", "tide 1998", "tide 2001"]);

  await filter.fill("depth>1");
  await filter.press("Enter");
  await expect(app.card("Records").getByRole("alert")).toContainText("depth");
});
