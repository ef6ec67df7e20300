import { checkId, checksOf, loadCases } from "@pilpack/conformance";
import { expect, test } from "./testing/test.js";

const cases = loadCases();
const figure = (number) => number.toLocaleString("en");

test.beforeEach(({ app }) => app.view("Conformance"));

test("the real fixtures are browsed and filtered", async ({ app, page }) => {
  const listed = (some) => expect(app.card(`${figure(some.length)} cases`)).toBeVisible();
  await listed(cases);
  const pacs = cases.filter(({ area }) => area === "pac");
  await page.getByRole("group", { name: "Areas" }).getByRole("button", { name: /^PAC/ }).click();
  await listed(pacs);
  await page.getByLabel("Kind of case").selectOption("Must be refused");
  const refused = pacs.filter(({ refusal }) => refusal);
  await listed(refused);
  await page.getByRole("listbox", { name: "Cases" }).press("End");
  await expect(app.card("Case")).toContainText(refused.at(-1).id);
  await page.getByRole("searchbox").fill("pac-digest");
  await expect(app.card("Case")).toContainText("Must be refused");
  await page.getByRole("searchbox").fill("§8");
  await listed(refused.filter(({ section }) => /^PIL 8(\.|$)/.test(section)));
  await page.getByRole("searchbox").fill("no such case");
  await listed([]);
});

test("a case opens in the inspector, or as a pack", async ({ app, page }) => {
  async function open(id, button) {
    await app.view("Conformance");
    await page.getByRole("searchbox").fill(id);
    await page
      .getByRole("option")
      .filter({ has: page.getByText(id, { exact: true }) })
      .click();
    await app.button(button).click();
  }
  await open("frames/states/trailing-byte", "Open in the inspector");
  await expect(app.verdict).toContainText("trailing-bytes");
  await expect(app.part('note "OK"')).toBeVisible();
  await open("definitions/json-import/torn", "Open in the inspector");
  await expect(app.editor("Definition as JSON")).toContainText('"example"');
  await expect(app.card("Definition").getByRole("alert")).toContainText("line 1");
  await open(cases.find(({ id }) => id.endsWith("/i8-above-range")).id, "Open in the inspector");
  await expect(app.verdict).toContainText(/Refused as invalid.*128/s);
  await open("compression/files/empty", "Open in the inspector");
  await expect(app.verdict).toContainText("Valid 0 records");
  await open(cases.find(({ refusal }) => refusal?.kinds[0] === "sealed").id, "Open the pack");
  await expect(app.verdict).toContainText("Refused as sealed");
  await open("psi/validation/major-version-2", "Open the pack");
  await expect(app.card("Findings")).toContainText(/Not valid.*version-unsupported/s);
  await open("psi/validation/message-over-limit", "Open the pack");
  await expect(app.card("Findings")).toContainText("Not valid");
  await open("psi/boot/beside-not-text", "Open the pack");
  await expect(app.verdict).toContainText("Accepted");
  await expect(app.card("Findings")).not.toContainText("Not valid");
});

test("the whole suite passes in this browser @quick", async ({ app, page }) => {
  await app.button("Run in this browser").click();
  const result = page.getByRole("status", { name: "Result" });
  await expect(result).toContainText(/in [\d.]+ s/, { timeout: 150_000 });
  const count = async (word) =>
    Number(
      new RegExp(`([\\d,]+) ${word}`).exec(await result.innerText())?.[1].replace(",", "") ?? 0,
    );
  expect(await count("failed")).toBe(0);
  expect((await count("passed")) + (await count("skipped"))).toBe(cases.length);

  // Only a pack that needs a real disk has an excuse.
  await page.getByLabel("Kind of case").selectOption("Skipped here");
  const skipped = page.getByRole("listbox", { name: "Cases" }).getByRole("option");
  await expect(skipped.filter({ hasText: "psi/" })).toHaveCount(await count("skipped"));
});

test("the filter finds a check by the runner's id, and the list keeps its place", async ({
  app,
  page,
}) => {
  const given = loadCases()[40];
  await app.view("Conformance");
  await page.getByRole("searchbox").fill(checkId(given, checksOf(given)[0]));
  const list = page.getByRole("listbox", { name: "Cases" });
  await expect(list.getByRole("option")).toContainText([given.id]);
  await page.getByRole("searchbox").fill("");
  await list.evaluate((element) => element.scrollTo(0, 40 * 52));
  const option = list.locator('[data-index="44"]');
  await expect(option).toBeInViewport();
  await app.view("Bytes");
  await page.goBack();
  await expect(option).toBeInViewport();
  await page.reload();
  await expect(option).toBeInViewport();
});
