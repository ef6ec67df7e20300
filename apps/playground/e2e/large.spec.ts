import { talkativePack, tidePac, tides } from "./testing/data.js";
import { expect, test } from "./testing/test.js";

// How smooth these are is measured by scripts/measure.js. Here they must be right, and drawn in part.

const MOST_ELEMENTS = 3000;

/** Notes each step that the progress bar names, however briefly. */
function watchProgress(page) {
  return page.evaluateHandle(() => {
    const steps = new Set();
    const note = () => steps.add(document.querySelector("progress")?.labels[0].textContent.trim());
    new MutationObserver(note).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    return steps;
  });
}

test("any of a million records is a step away", async ({ app, page }) => {
  const pac = tidePac(1_000_000);
  const steps = await watchProgress(page);
  await app.drop(await app.save({ "million.pac": pac, "tides.cbor": tides.bytes }));
  await expect(app.verdict).toContainText("PAC Valid 1,000,000 records");
  expect(await steps.evaluate((seen) => [...seen])).toContain("Checking records…");

  const record = page.getByRole("textbox", { name: "record" });
  await record.fill("654,321");
  await record.press("Enter");
  await expect(app.part('remark "tide 654321"')).toBeVisible();
  await expect(app.cells(654_321).last()).toHaveText("tide 654321");
  await expect(app.hex.locator(".within")).not.toHaveCount(0);

  await app.hex.press("End");
  await expect(app.byte(pac.length - 1)).toBeInViewport();
  await expect(app.readout).toContainText('"tide 999999"');
  await app.hex.hover();
  await page.mouse.wheel(0, -500);
  // Twenty rows, though here a pixel of the scrollbar stands for several.
  await expect(app.byte(pac.length - 16 * 25)).toBeInViewport();

  await app.table.evaluate((table) => table.scrollTo(0, 0));
  await expect(app.cells(0).last()).toHaveText("tide 0");
  await app.table.evaluate((table) => table.scrollTo(0, table.scrollHeight));
  await expect(app.cells(999_999).last()).toHaveText("tide 999999");
  expect(await page.locator("*").count()).toBeLessThan(MOST_ELEMENTS);

  await app.example("A PAC of payments");
  await expect(app.verdict).toContainText("9 records");
  await expect(app.byte(0)).toBeInViewport();
});

test("any of 100,000 messages is a step away", async ({ app, page }) => {
  const steps = await watchProgress(page);
  await app.drop(await app.save(talkativePack(100_000)));
  await app.button("Messages 100,000").click();
  expect(await steps.evaluate((seen) => [...seen])).toContain("Reading messages…");
  await expect(page.getByText("Message 0.")).toBeInViewport();
  await app.button("Newest").click();
  await expect(page.getByText("Message 99999.")).toBeInViewport();

  await app.button("Search").click();
  await page.getByRole("searchbox").fill("Message 54321.");
  await expect(app.card("Search").getByRole("status")).toHaveText("1 hit");
  await app.card("Search").getByRole("button").click();
  await expect(page.locator(".found").getByText("Message 54321.")).toBeInViewport();
  expect(await page.locator("*").count()).toBeLessThan(MOST_ELEMENTS);
});
