import { gzipSync } from "node:zlib";
import { inflate } from "@pilpack/compression";
import { definitionFromCbor } from "@pilpack/core";
import { digestOf, unpack } from "@pilpack/pac";
import { tideRecords, tides } from "./testing/data.js";
import { expect, test } from "./testing/test.js";

const EDITOR = "Records as JSON";
const lines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

test.beforeEach(async ({ app }) => {
  await app.view("Records");
  await expect(app.verdict).toContainText("24 records");
});

test("pasted records get an inferred Definition, and their bytes follow each key", async ({
  app,
  page,
}) => {
  await app.write(EDITOR, '{"depth": 20}');
  await expect(app.card("Definition")).toContainText("Inferred");
  await expect(app.card("Definition").getByRole("listitem")).toHaveText([/depth.*U8/s]);
  await expect(app.hex.getByRole("gridcell")).toHaveText(["80", "14"]);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("00");
  await expect(app.hex.getByRole("gridcell")).toHaveText(["80", "D0", "07"]);
  await expect(app.card("Definition").getByRole("listitem")).toHaveText([/depth.*U16/s]);
});

test("the inspector follows the caret", async ({ app }) => {
  await app.editor(EDITOR).getByText("4102").click();
  await expect(app.part("id 4102")).toBeVisible();
});

test("under a Definition of one's own, a value that does not fit is marked", async ({
  app,
  page,
}) => {
  await app.drop(await app.save({ "tides.cbor": tides.bytes }));
  await expect(app.digest).toHaveText(digestOf(tides));
  await app.write(EDITOR, '{"n": 1}\n{"port": "Wick", "n": -1}');
  await expect(page.getByRole("alert")).toContainText('Record 1, field "n"');
  await expect(page.locator(".cm-lintRange-error")).toHaveText('"n"');
  await expect(page.locator("[inert]")).toContainText("Copy link");

  await app.button("Infer one instead").click();
  await expect(app.verdict).toContainText("Valid 2 records");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("each download holds the records, and the chart has their sizes", async ({ app, page }) => {
  const records = tideRecords(30);
  await app.drop(
    await app.save({ "tides.jsonl": `\ufeff${lines(records).replaceAll("\n", "\r\n")}` }),
  );
  await expect(app.verdict).toContainText("30 records");

  const definition = definitionFromCbor(await app.download("Definition"));
  const [frames, pac, json] = [
    await app.download("Frames"),
    await app.download("PAC"),
    await app.download("JSON"),
  ];
  await page.getByLabel("Compressed").check();
  await expect(app.verdict).toContainText("Compressed PAC");
  const compressed = await app.download("PAC");
  expect(definition.decodeAll(frames)).toEqual(records);
  expect(unpack(definition, pac)).toEqual(records);
  expect(inflate(compressed)).toEqual(pac);
  expect(Buffer.from(json).toString()).toBe(lines(records));

  const sizes = async (name) => {
    const cells = await app
      .card("Size")
      .getByRole("row", { name })
      .getByRole("cell")
      .allInnerTexts();
    return cells.map((text) => Number(text.replace(/\D/g, "")));
  };
  await expect.poll(() => sizes("PAC")).toEqual([pac.length, compressed.length]);
  for (const [name, bytes] of Object.entries({ Frames: frames, JSON: json })) {
    const [plain, gzipped] = await sizes(name);
    expect(plain).toBe(bytes.length);
    // Two builds of zlib need not agree to the byte.
    expect(gzipped / gzipSync(bytes).length).toBeCloseTo(1, 1);
  }
  const [cbor, gzippedCbor] = await sizes("CBOR");
  expect(gzippedCbor).toBeLessThan(cbor);
  expect(cbor).toBeLessThan(json.length);
});

test("a link restores the records and the container", async ({ app, page }) => {
  await app.write(EDITOR, '[{"ψ": "é"}]');
  await page.getByLabel("PAC", { exact: true }).check();
  await expect(app.verdict).toContainText("PAC Valid 1 record");
  const link = await app.copied("Copy link");
  await page.goto("about:blank");
  await page.goto(link);
  await expect(app.editor(EDITOR)).toHaveText('[{"ψ": "é"}]');
  await expect(app.verdict).toContainText("PAC Valid 1 record");
});

test("a look at another view loses nothing", async ({ app }) => {
  await app.write(EDITOR, '{"kept": true}');
  await app.view("Bytes");
  await expect(app.verdict).toContainText("9 records");
  await app.view("Records");
  await expect(app.editor(EDITOR)).toHaveText('{"kept": true}');
  await expect(app.part("kept true")).toBeVisible();
});
