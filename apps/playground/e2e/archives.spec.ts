import { compress } from "@pilpack/compression";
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
