import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { inflate } from "@pilpack/compression";
import { definitionFromCbor } from "@pilpack/core";
import { carriedDefinition, digestOf, unpack } from "@pilpack/pac";
import { tideRecords, tides, TIDES_DOCUMENT } from "./testing/data.js";
import { expect, test } from "./testing/test.js";

const EDITOR = "Records as JSON";
const lines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

test.beforeEach(async ({ app }) => {
  await app.view("Records");
  await expect(app.verdict).toContainText("24 records");
});

test("pasted records get an inferred Definition, and their bytes follow each key @quick", async ({
  app,
  page,
}) => {
  await app.write(EDITOR, '{"depth": 20}');
  await expect(app.card("Definition")).toContainText("Inferred");
  await expect(app.card("Definition").getByRole("listitem")).toHaveText([/depth.*I32/s]);
  await expect(app.hex.getByRole("gridcell")).toHaveText(["80", "00", "14"]);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("00");
  await expect(app.hex.getByRole("gridcell")).toHaveText(["80", "40", "D0", "07"]);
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

  await app.write(EDITOR, 'port;n\nWick;1\n"Wick; north";-1');
  await expect(page.locator(".cm-lintRange-error")).toHaveText("-1");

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
    await app.download("the records"),
  ];
  await page.getByLabel("Compressed").check();
  await expect(app.verdict).toContainText("Compressed PAC");
  const compressed = await app.download("PAC");
  expect(definition.decodeAll(frames)).toEqual(records);
  expect(unpack(carriedDefinition(pac), pac)).toEqual(records);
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
  for (const [name, bytes] of Object.entries({
    Frames: Buffer.concat([definition.bytes, frames]),
    JSON: json,
  })) {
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

test("no earlier result can be used while a file encodes", async ({ app, page }) => {
  await app.card("Size").waitFor();
  await app.drop(await app.save({ "many.jsonl": lines(tideRecords(100_000)) }));
  const during = await page.waitForFunction(() => {
    const text = document.querySelector("[aria-busy=true]")?.textContent;
    return text?.includes("many.jsonl") && text;
  });
  expect(await during.jsonValue()).not.toMatch(/24 records|Gzipped|my\/records/);
  await expect(app.verdict).toContainText("Valid 100,000 records");
  await expect(app.card("Input")).toContainText("too large for the tab to keep");
});

test("a table is read, its ambiguity is settled by a click, and it is saved again", async ({
  app,
  page,
}) => {
  await app.view("Bytes");
  await app.drop(await app.save({ "winds.csv.gz": gzipSync("1,north\n2,south\n") }));
  await page.getByRole("alert").getByRole("button", { name: "First row: A record" }).click();
  await expect(app.verdict).toContainText("Valid 2 records");
  await page.getByLabel("Format to save").selectOption("TSV");
  expect(Buffer.from(await app.download("the records")).toString()).toBe(
    "column 1\tcolumn 2\n1\tnorth\n2\tsouth\n",
  );
  await page.getByLabel("Format to save").selectOption("JSON Lines, gzipped");
  expect(gunzipSync(await app.download("the records")).toString()).toContain('"column 2":"south"');
});

test("a file that is of no use is named, and replaces nothing", async ({ app }) => {
  const json = JSON.stringify(TIDES_DOCUMENT);
  for (const [name, content, words] of [
    ["a.png", Buffer.from("89504e470d0a1a0a0000000049454e44ae426082", "hex"), "a.png is a picture"],
    ["cut.json", json.slice(0, 70), "cut.json is a Definition that is cut short"],
    ["bare.json", json.replace('"pil":0,', ""), 'without its "pil" key'],
  ]) {
    await app.drop(await app.save({ [name]: content }));
    await expect(app.notice).toContainText(words);
    await expect(app.verdict).toContainText("Valid 24 records");
  }
  await app.drop(await app.save({ "a.csv": "n\n1\n" }));
  await expect(app.notice).toBeEmpty();
});

for (const format of ["Parquet", "Arrow"]) {
  test(`${format} is saved, and read again with its Definition`, async ({ app, page }) => {
    const records = lines(tideRecords(3000));
    await app.drop(await app.save({ "tides.jsonl": records, "tides.cbor": tides.bytes }));
    await expect(app.verdict).toContainText("Valid 3,000 records");
    await page.getByLabel("Format to save").selectOption(format);
    const saved = await app.download("the records");
    await app.button("Clear").click();
    await app.button("Infer one instead").click();
    await app.drop(await app.save({ saved }));
    await expect(app.verdict).toContainText("Valid 3,000 records");
    await expect(app.digest).toHaveText(digestOf(tides));
    expect(Buffer.from(await app.download("the records")).toString()).toBe(records);
  });
}

test("JSON under a comment or in a fence is refused, and no Definition is called inferred", async ({
  app,
  page,
}) => {
  await app.drop(await app.save({ "tides.cbor": tides.bytes }));
  await expect(app.digest).toHaveText(digestOf(tides));
  await app.write(EDITOR, '// tides\n{"n": 1}');
  await expect(page.getByRole("alert")).toContainText("JSON under a comment");
  await app.button("Infer one instead").click();
  await app.write(EDITOR, '```json\n{"n": 1}\n```');
  await expect(page.getByRole("alert")).toContainText("Markdown fence");
  await expect(app.card("Definition")).not.toContainText(/Inferred|tides/);
});

test("a table's options outlast an edit of its CRLF header, and count when it is saved", async ({
  app,
  page,
}) => {
  await app.drop(await app.save({ "a.csv": "price;note\r\n1,500;'=1\r\n2,250;=2\r\n" }));
  await expect(app.editor(EDITOR)).toContainText("price");
  await page.getByText("How to read it").click();
  await page.getByLabel("Decimal mark").selectOption("Comma");
  await page.getByLabel("Apostrophes").selectOption("Keep");
  await app.editor(EDITOR).press("ControlOrMeta+Home");
  await page.keyboard.type("net ");
  await expect(app.table).toContainText("net price");
  await expect(page.getByText("How to read it (2 set)")).toBeVisible();
  await page.getByLabel("Format to save").selectOption("csv");
  expect(Buffer.from(await app.download("the records")).toString()).toMatch(
    /1\.50*,'=1\r?\n2\.250?,=2/,
  );
});

test("a fault in a long paste links to its line", async ({ app, page }) => {
  await app.write(EDITOR, `${lines(tideRecords(300))}{"n": oops}\n${lines(tideRecords(300))}`);
  await app.button("Go to line 301").click();
  await expect(page.locator(".cm-lintRange-error")).toBeInViewport();
});

test("nested fields are a tree, and each leaf has a column", async ({ app }) => {
  const order = (id) => ({ user: { id, home: { city: "Wick" } }, items: [{ sku: `s${id}` }] });
  await app.write(EDITOR, lines([1, 2, 3].map(order)));
  const level = (number) => app.card("Definition").locator(`[aria-level="${number}"]`);
  await expect(level(1)).toHaveText([/^user.*object/s, /^items.*list/s]);
  await expect(level(3)).toHaveText([/^city/]);
  await expect(app.table.getByRole("columnheader", { name: "user.home.city" })).toBeVisible();
  await expect(app.table.getByRole("row").nth(2)).toContainText(/2.*Wick.*\["s2"\]/s);
});

/** Written by DuckDB 2.0, from `SELECT n::INTEGER AS n, concat('tide ', n) AS remark FROM range(50) t(n)`. */
const parquetWith = (codec) =>
  fileURLToPath(new URL(`testing/parquet/${codec}.parquet`, import.meta.url));

test("another program's Parquet opens in every codec", async ({ app }) => {
  for (const codec of ["snappy", "zstd", "gzip", "lz4", "brotli"]) {
    await app.drop([parquetWith(codec)]);
    await expect(app.verdict).toContainText(new RegExp(`Valid 50 records.*${codec}`));
    await expect(app.cells(3).last()).toHaveText("tide 3");
  }
});

test("a codec that fails to load is not called damage", async ({ app, context, page }) => {
  await context.route(/brotli.*\.js$/, (route) =>
    route.fulfill({ contentType: "text/javascript", body: "throw 0" }),
  );
  await app.drop([parquetWith("brotli")]);
  await expect(page.getByRole("alert")).toContainText(
    "could not be loaded, which is no fault of the file",
  );
});
