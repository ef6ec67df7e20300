import { join } from "node:path";
import { messageLine, packOf } from "./testing/data.js";
import { expect, test } from "./testing/test.js";

const PHONE = { width: 390, height: 740 };
const PIXEL = Buffer.from("R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==", "base64");

const talk = (lines) =>
  packOf("a.psi", { "a.md": "A", "m.jsonl": lines.join("") }, { messagesFile: "m.jsonl" });

test("on a phone, every hit is reached and marked, however deep in its message, and Back returns", async ({
  app,
  page,
}) => {
  const lines = Array.from({ length: 250 }, (_, id) =>
    messageLine(id, `${"sea ".repeat(id === 240 ? 3000 : 3)}gull ${id}`),
  );
  await app.drop(await app.save(talk(lines)));
  await page.setViewportSize(PHONE);
  await app.button("Search").click();
  await page.getByRole("searchbox").fill("gull");
  for (const shown of [100, 200]) {
    await expect(app.card("Search")).toContainText(`The first ${shown} hits`);
    await app.button("Show more").click();
  }
  await page.getByRole("button", { name: /line 241/ }).click();
  await expect(page.locator(".found mark")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".found")).toContainText("gull 240");
  await page.getByRole("button", { name: "earlier characters" }).click();
  await expect(page.locator(".found")).toContainText("more characters");
  await page.goBack();
  await expect(page.getByRole("searchbox")).toHaveValue("gull");
  await expect(page.getByRole("button", { name: /line 241/ })).toBeInViewport();
});

test("messages are counted without broken lines, dated as written, and found by date", async ({
  app,
  page,
}) => {
  const odd = `${JSON.stringify({ id: "x", timestamp: "Tue, 14 Oct", isUser: true, content: "Hi" })}\n`;
  const days = Array.from({ length: 300 }, (_, day) => messageLine(day * 1440, `Day ${day}.`));
  await app.drop(await app.save(talk([odd, '{"torn\n', ...days])));
  await app.button("Messages 301").click();
  await expect(page.getByText("Tue, 14 Oct")).toBeVisible();
  await page.getByLabel("Jump to a date").fill("2026-07-20");
  await expect(page.getByText("Day 200.")).toBeInViewport();
  await app.button("Overview").click();
  await page.goBack();
  await expect(page.getByText("Day 200.")).toBeInViewport();
});

test("tables keep their words and their rows, and custody its lines", async ({ app, page }) => {
  const row = (word) => `|${`${word}|`.repeat(6)}\n`;
  const table = row("heading") + row("---") + row("harbourmaster").repeat(599) + row("last");
  await app.drop(
    await app.save(packOf("a.psi", { "t.md": `Words\n\n${table}`, "CUSTODY.md": "One\nTwo\n" })),
  );
  await page.setViewportSize(PHONE);
  await page.getByRole("button", { name: "t.md" }).click();
  await expect(page.getByRole("row").nth(8)).toBeInViewport();
  await page.getByRole("textbox", { name: "page" }).fill("3");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("cell", { name: "last" })).toHaveCount(6);
  await expect(page.getByRole("columnheader")).toHaveCount(6);
  expect((await page.getByRole("cell").first().boundingBox()).height).toBeLessThan(40);
  await app.button("Custody").click();
  await expect.poll(() => page.getByRole("article").innerText()).toBe("One\nTwo");
});

test("the pack's own folder says to choose the parent, which shows the pictures", async ({
  app,
  page,
}) => {
  const [parent] = await app.save({
    ...packOf("both/a.psi", { "a.md": "A" }, { mediaReference: "../a.media" }),
    "both/a.media/dot.gif": PIXEL,
  });
  await app.drop([join(parent, "a.psi")]);
  await expect(app.card("Manifest")).toContainText("choose the parent folder");
  await expect(app.card("Findings")).toContainText("Valid");
  await expect(app.card("Findings")).not.toContainText("is missing");
  await app.drop([parent]);
  await expect(page.getByRole("img", { name: "dot.gif" })).toHaveJSProperty("naturalWidth", 1);

  await app.drop(await app.save({ "stray.txt": "Milk, eggs" }));
  await expect(app.notice).toContainText("stray.txt is not a pack");
  await app.button("Boot text").click();
  await expect(page.getByRole("article")).toHaveText("A");
});

test("every word that boots is visible, and long code stays code", async ({ app, page }) => {
  const deep = Array.from({ length: 12 }, (_, depth) => `${"  ".repeat(depth)}- deep\n`).join("");
  const files = {
    "a.md": `${deep}\nfirst\n\n[x]: # (second)\n`,
    "b.md": "|a|\n|-|\n|b|third|\n",
    "c.md": `\`\`\`\n${"# code\n".repeat(450)}\`\`\`\n`,
  };
  await app.drop(await app.save(packOf("a.psi", files, { injectionOrder: Object.keys(files) })));
  await app.button("Boot text").click();
  for (const word of ["first", "second", "third"])
    await expect(page.getByRole("article").getByText(word)).toBeVisible();
  await app.button("Next page").click();
  await expect(app.card("3. c.md").locator("pre")).toHaveText("# code\n".repeat(51));
});

test("a message shows its title, speaker, attachments and every picture, which enlarges", async ({
  app,
  page,
}) => {
  const media = Array.from({ length: 15 }, (_, n) => `${n}.gif`);
  const attachments = [{ name: "tides.txt", content: "High at noon" }];
  const message = {
    id: 1,
    isUser: false,
    content: "Look",
    speaker: "Petrel",
    conversationTitle: "The crossing",
    attachments,
    media,
  };
  const manifest = { messagesFile: "m.jsonl", mediaReference: "../a.media" };
  await app.drop(
    await app.save({
      ...packOf("both/a.psi", { "a.md": "A", "m.jsonl": `${JSON.stringify(message)}\n` }, manifest),
      ...Object.fromEntries(media.map((name) => [`both/a.media/${name}`, PIXEL])),
    }),
  );
  await app.button("Messages 1").click();
  await expect(app.card("Messages")).toContainText(
    /The crossing.*Petrel.*Attachment: tides.txt\s+High at noon/s,
  );
  await app.button("Show more (3 left)").click();
  await app.button("Enlarge 14.gif").click();
  await expect(page.getByRole("dialog").getByRole("img")).toHaveJSProperty("naturalWidth", 1);
  await app.button("Close").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("recall stands beside search", async ({ app, page }) => {
  await app.drop(
    await app.save(talk([messageLine(0, "The red boat"), messageLine(1, "A boat, painted red")])),
  );
  await app.button("Search").click();
  await page.getByRole("searchbox").fill("red boat");
  await expect(app.card("Search")).toContainText("1 hit");
  await page.getByLabel("Recall").check();
  await expect(app.card("Search")).toContainText("2 related hits");
});

test("a hit opens its own message, on either side of where the file is cut into batches", async ({
  app,
  page,
}) => {
  const content = (id) => `Message ${id}. ${"The glass is falling. ".repeat((id * 37) % 190)}`;
  await app.drop(
    await app.save(talk(Array.from({ length: 200 }, (_, id) => messageLine(id, content(id))))),
  );
  for (const id of [58, 59, 60]) {
    await app.button("Search").click();
    await page.getByRole("searchbox").fill(`Message ${id}.`);
    await page.getByRole("button", { name: `line ${id + 1}` }).click();
    await expect(page.locator(".found mark")).toHaveText(`Message ${id}.`);
    await expect(page.locator(".found mark")).toBeInViewport();
  }
});
