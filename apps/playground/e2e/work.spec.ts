import { define } from "@pilpack/core";
import { digestOf, pack } from "@pilpack/pac";
import { tidePac, tides, TIDES_DOCUMENT } from "./testing/data.js";
import { expect, test } from "./testing/test.js";

const RECORDS = "Records as JSON";

test("bytes, records, Definitions and the theme survive a reload", async ({ app, page }) => {
  await app.drop(await app.save({ "a.pac": tidePac(3), "a.cbor": tides.bytes }));
  await expect(app.verdict).toContainText("Valid 3 records");
  await app.button("Switch to dark").click();
  await app.view("Records");
  await app.write(RECORDS, '{"kept": true}');
  await expect(app.part("kept true")).toBeVisible();

  await page.reload();
  await expect(app.editor(RECORDS)).toHaveText('{"kept": true}');
  await expect(app.button("Switch to light")).toBeVisible();
  await page.goBack();
  await expect(app.verdict).toContainText("Valid 3 records");
  await expect(app.digest).toHaveText(digestOf(tides));
});

test("an example is undone, even after a reload, and so is the undoing", async ({ app, page }) => {
  await app.input.fill("01 02");
  await app.example("One small frame");
  await expect(app.verdict).toContainText("payment/notes");
  await page.reload();
  await app.button("Undo").click();
  await expect(app.input).toHaveValue("01 02");
  await app.button("Redo").click();
  await expect(app.verdict).toContainText("Frame Valid");
});

test("dropped records keep a Definition that was edited, and can be undone", async ({
  app,
  page,
}) => {
  await app.view("Records");
  await app.write(RECORDS, '{"n": 5}');
  await page.getByLabel("Edit JSON").check();
  await app.write("Definition as JSON", JSON.stringify(TIDES_DOCUMENT));
  await app.drop(await app.save({ "more.jsonl": '{"n":1}\n{"n":2}\n' }));
  await expect(app.verdict).toContainText("Valid 2 records");
  await expect(app.digest).toHaveText(digestOf(tides));
  await app.button("Undo").click();
  await expect(app.editor(RECORDS)).toHaveText('{"n": 5}');
});

test("a link leaves the address once it is followed, so that it never stands over other data", async ({
  app,
  page,
  site,
}) => {
  await app.example("One small frame");
  await expect(app.verdict).toContainText("payment/notes");
  const link = await app.copied("Copy link");
  await app.input.fill("01 02");
  await page.goto(link);
  await expect(app.verdict).toContainText("Frame Valid");
  await expect(page).toHaveURL(`${site}#bytes`);
  await app.button("Undo").click();
  await expect(app.input).toHaveValue("01 02");
});

test("of a file that is too large to keep, there is a warning, and its Definition is kept", async ({
  app,
  page,
}) => {
  await app.drop(await app.save({ "big.pac": tidePac(50_000), "a.cbor": tides.bytes }));
  await expect(app.card("Input")).toContainText("too large for the tab to keep");
  await page.reload();
  await expect(app.notice).toContainText("big.pac was too large to keep");
  await expect(app.digest).toHaveText(digestOf(tides));
});

test("a link, a reload and Undo all return to the record, and Redo lasts too", async ({
  app,
  page,
}) => {
  await app.drop(await app.save({ "a.pac": tidePac(300), "a.cbor": tides.bytes }));
  await expect(app.verdict).toContainText("Valid 300 records");
  await app.cells(3).last().click();
  await app.card("Definition").getByRole("button", { name: /^port/ }).click();
  await app.table.evaluate((table) => table.scrollTo(0, 200 * 28));
  const isInPlace = async () => {
    await expect(app.record).toHaveValue("3");
    await expect(app.readout).toContainText("port");
    await expect(app.cells(201).last()).toBeVisible();
  };
  await isInPlace();
  const link = await app.copied("Copy link");
  await page.reload();
  await isInPlace();

  await app.example("One small frame");
  await expect(app.verdict).toContainText("Frame Valid");
  await app.button("Undo").click();
  await isInPlace();
  await page.reload();
  await app.button("Redo").click();
  await expect(app.verdict).toContainText("Frame Valid");
  await page.goto(link);
  await isInPlace();
  await app.view("Records");
  await app.button("Next record").click();
  await page.reload();
  await expect(app.record).toHaveValue("1");
  await page.goBack();
  await isInPlace();
});

test("Definitions that were loaded earlier last through a reload, and go in a link", async ({
  app,
  page,
  context,
}) => {
  const [second, third] = ["b", "c"].map((definition) => define({ ...TIDES_DOCUMENT, definition }));
  for (const [at, definition] of [tides, second, third].entries()) {
    await app.drop(await app.save({ [`${at}.cbor`]: definition.bytes }));
    await expect(app.digest).toHaveText(digestOf(definition));
  }
  await page.reload();
  await expect(app.digest).toHaveText(digestOf(third));
  await app.drop(
    await app.save({ "a.pac": Buffer.concat([tidePac(2), pack(second, [{ n: 1 }])]) }),
  );
  await expect(app.verdict).toContainText("Valid 3 records");
  const link = await app.copied("Copy link");
  const friend = await context.newPage();
  await friend.goto(link);
  await expect(friend.getByRole("region", { name: "Verdict" })).toContainText("Valid 3 records");
});

test("Undo brings back a file that has changed, or says that a large one has", async ({ app }) => {
  for (const [content, outcome, card] of [
    [tidePac(3), "Valid 3 records", "Verdict"],
    [Buffer.alloc(9 << 20, 0xff), "has changed or moved since it was opened", "Input"],
  ]) {
    await app.drop(await app.save({ "a.pac": content, "a.cbor": tides.bytes }));
    await expect(app.card("Input")).toContainText("a.pac");
    await expect(app.verdict).toContainText("PAC");
    await app.example("One small frame");
    await expect(app.verdict).toContainText("Frame Valid");
    await app.save({ "a.pac": "Changed" });
    await app.button("Undo").click();
    await expect(app.card(card)).toContainText(outcome);
    await app.button("Redo").click();
    await expect(app.verdict).toContainText("Frame Valid");
  }
});

test("a link is shown to be copied when the clipboard is refused", async ({ app, page }) => {
  await page.evaluate(() => {
    navigator.clipboard.write = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await app.button("Copy link").click();
  await expect(page.getByLabel("Text to copy")).toHaveValue(/#bytes=./);
  await expect(page.getByLabel("Text to copy")).toBeFocused();
});
