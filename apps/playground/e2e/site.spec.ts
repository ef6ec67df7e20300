import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { openSite } from "./testing/scenes.js";
import { expect, test } from "./testing/test.js";

test("the first view works on under 160 kB of gzipped script @quick", async ({
  page,
  site,
  troubles,
}) => {
  const scripts = new Set();
  page.context().on("request", (request) => {
    if (request.url().endsWith(".js")) scripts.add(request.url().slice(site.length));
  });
  await openSite(page, site);
  await expect(page.getByRole("region", { name: "Verdict" })).toContainText("PAC Valid 9 records");

  const texts = await Promise.all([...scripts].map((path) => readFile(`dist/${path}`, "utf8")));
  expect(texts.reduce((sum, text) => sum + gzipSync(text).length, 0)).toBeLessThan(160_000);
  // The codec's worker is counted; the editor, the packs and the fixtures are not there.
  const marks = ["frame-truncated", "cm-editor", "sectionInventory", "worked-example"];
  expect(marks.filter((mark) => texts.some((text) => text.includes(mark)))).toEqual([
    "frame-truncated",
  ]);
  expect(troubles).toEqual([]);
});

test("the policy stops the page and every worker from sending, even to the site @quick", async ({
  app,
  page,
  site,
  troubles,
}) => {
  await app.view("Conformance");
  await app.button("Run in this browser").waitFor();
  await app.view("Packs");
  await app.button("Open the example").click();
  await app.card("Manifest").waitFor();
  expect(page.workers()).toHaveLength(3);
  expect(troubles).toEqual([]);

  const send = (url) =>
    fetch(url).then(
      () => "sent",
      () => "refused",
    );
  for (const thread of [page, ...page.workers()])
    expect(await thread.evaluate(send, site)).toBe("refused");
  await page.close();
  expect(troubles.splice(0).join()).toContain("Content Security Policy");
});

test("the theme follows the system until it is switched", async ({ app, page }) => {
  const body = page.locator("body");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(body).toHaveCSS("background-color", "rgb(13, 14, 19)");
  await app.button("Switch to light").click();
  await expect(body).toHaveCSS("background-color", "rgb(245, 245, 247)");
});

test("Tab reaches every pane, and the editor does not trap it", async ({ app, page }) => {
  await page.getByLabel("Edit JSON").check();
  const stops = [
    app.editor("Definition as JSON"),
    app.button("Copy link"),
    app.hex,
    app.structure,
    app.table,
  ];
  await stops[0].waitFor();
  for (const stop of stops) {
    const isThere = () => stop.evaluate((element) => element.matches(":focus"));
    for (let presses = 0; presses < 6 && !(await isThere()); presses++)
      await page.keyboard.press("Tab");
    await expect(stop).toBeFocused();
  }
});
