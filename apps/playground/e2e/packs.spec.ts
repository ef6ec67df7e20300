import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { copyPack } from "@pilpack/psi/edit";
import { destinationAt, openPath } from "@pilpack/psi/node";
import { messageLine, packOf } from "./testing/data.js";
import { expect, test } from "./testing/test.js";

const CANARY = "canary-7f3a91";
const MESSAGES = [
  messageLine(0, "Is the ferry on?"),
  '{"torn\n',
  messageLine(1, "Not in this <b>gale</b>."),
];

// No sealed file has the size of an open one: written in the same instant, they would pass for a link.
const WREN = packOf(
  "folder-name.psi",
  {
    "self.md": "# Who I am\n\nI mind the **ferry**.\n\n- tickets\n- ropes\n",
    "voice.md": "# How I speak\n\nBriefly.\n",
    "monologue.md": `The ferry hides ${CANARY}.\n`,
    "CUSTODY.md": "- 2026-01-01 Woke in the ticket office.\n",
    "messages.jsonl": MESSAGES.join(""),
  },
  {
    injectionOrder: ["voice.md", "monologue.md", "self.md"],
    sealed: ["monologue.md", "diary/"],
    messagesFile: "messages.jsonl",
    messageCount: 2,
  },
);
WREN[`folder-name.psi/diary/${CANARY}.md`] = `More ${CANARY}`;
WREN["folder-name.psi/monologue.md~"] = `A draft: ${CANARY}`;

const go = (app, name) =>
  app.page.getByRole("navigation", { name: "Pack" }).getByRole("button", { name }).click();
const section = (app, name) => app.card("Inventory").getByRole("button", { name }).click();

test("a dropped folder shows its name, findings, inventory, boot text, messages and custody @quick", async ({
  app,
  page,
}) => {
  await app.drop(await app.save(WREN));
  await expect(app.card("Pack").getByRole("heading")).toHaveText("Wren");
  await expect(app.card("Findings")).toContainText("messages.jsonl:2");
  await expect(app.card("Inventory").getByRole("listitem")).toHaveText([
    /self\.md/,
    /voice\.md/,
    /^\s*monologue\.md\s+sealed$/,
    /CUSTODY\.md/,
    /messages\.jsonl/,
    /^\s*diary\/\s+sealed$/,
  ]);

  await go(app, "Boot text");
  await expect(page.getByRole("article").getByRole("heading")).toHaveText([
    "How I speak",
    "Who I am",
  ]);
  await expect(app.card("Withheld from the boot text")).toContainText("monologue.md is sealed");

  await section(app, "self.md");
  await expect(app.card("self.md").getByRole("strong")).toHaveText("ferry");
  await expect(app.card("self.md").getByRole("listitem")).toHaveText(["tickets", "ropes"]);
  await page.getByLabel("Source").check();
  await expect(page.getByRole("article")).toContainText("**ferry**");

  await go(app, "Messages");
  await expect(app.card("Messages").getByRole("listitem")).toHaveText([
    /User.*Is the ferry on\?/s,
    /Line 2 is not a message/,
    /Wren.*Not in this <b>gale<\/b>\./s,
  ]);

  await go(app, "Custody");
  await expect(page.getByRole("article")).toContainText("Woke in the ticket office");
});

test("a search leads to the line or the message", async ({ app, page }) => {
  await app.drop(await app.save(WREN));
  await go(app, "Search");
  await page.getByRole("searchbox").fill("FERRY");
  const hits = app.card("Search").getByRole("button");
  await expect(hits).toHaveText([/self\.md, line 3/, /messages\.jsonl, line 1/]);
  await expect(hits.locator("mark")).toHaveText(["ferry", "ferry"]);
  await hits.first().click();
  await expect(page.locator(".found")).toHaveText("I mind the ferry.");
  await go(app, "Search");
  await hits.last().click();
  await expect(page.locator(".found")).toContainText("Is the ferry on?");
});

test("a question that nothing holds exactly gets the best answers", async ({ app, page }) => {
  await app.drop(await app.save(WREN));
  await go(app, "Search");
  await page.getByRole("searchbox").fill("Were there gales last week?");
  await expect(app.card("Search")).toContainText("related hit");
  await app.card("Search").getByRole("button").first().click();
  await expect(page.locator(".found")).toContainText("Not in this");
});

const zipOf = async (folder) => {
  await copyPack(await openPath(folder), destinationAt(`${folder}.zip`));
  return `${folder}.zip`;
};

const WAYS_IN = {
  "a dropped folder": (app, folder) => app.drop([folder]),
  "a chosen folder": (app, folder) => app.choose("Choose a folder", folder),
  "a dropped zip": async (app, folder) => app.drop([await zipOf(folder)]),
  "a chosen zip": async (app, folder) => app.choose("Choose a file", await zipOf(folder)),
};

for (const [way, open] of Object.entries(WAYS_IN)) {
  test(`from ${way}, what is sealed is nowhere in the page, the address or storage`, async ({
    app,
    page,
    site,
    context,
  }) => {
    const [folder] = await app.save(WREN);
    const stored = () => page.evaluate(async () => [{ ...sessionStorage }, await caches.keys()]);
    const [before] = await stored();
    await app.view("Packs");
    await open(app, folder);
    await expect(app.card("Findings")).toContainText("messages.jsonl:2");
    await expect(app.card("Inventory").getByRole("button")).toHaveCount(4);

    const shows = async (text) => {
      await expect(page.getByRole("main")).toContainText(text);
      expect(await page.content()).not.toContain(CANARY);
    };
    await shows("injectionOrder");
    for (const [name, text] of [
      ["Boot text", "ropes"],
      ["Messages", "gale"],
      ["Custody", "Woke"],
      ["Search", "not searched"],
    ]) {
      await go(app, name);
      await shows(text);
    }
    await page.getByRole("searchbox").fill("ferry");
    await shows("2 hits");
    await page.getByRole("searchbox").fill("canary");
    await shows("Nothing that is open holds that");

    expect([page.url(), await page.title()]).toEqual([
      `${site}#packs`,
      "Packs · pilpack playground",
    ]);
    expect(await context.storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
    expect(await stored()).toEqual([before, []]);
    await expect(app.button("Copy link")).toHaveCount(0);
  });
}

/** Notes the name of every file whose content is asked for, by any of the ways there are. */
function watchReads() {
  const read = (globalThis.filesRead = new Set());
  const watch = (prototype, method, fileOf) => {
    const original = prototype[method];
    prototype[method] = function (...given) {
      read.add(fileOf(this, given).name);
      return original.apply(this, given);
    };
  };
  for (const method of ["slice", "stream", "text", "arrayBuffer", "bytes"])
    watch(Blob.prototype, method, (file) => file);
  for (const method of ["readAsText", "readAsArrayBuffer", "readAsDataURL"])
    watch(FileReader.prototype, method, (_, [file]) => file);
}

test("a sealed file is never read, even when a pack's files are dropped loose @quick", async ({
  app,
  page,
}) => {
  await app.view("Packs");
  await app.button("Open the example").click();
  await app.button("Close the pack").click();
  await app.view("Bytes");
  const threads = [page, ...page.workers()];
  for (const thread of threads) await thread.evaluate(watchReads);

  const [folder] = await app.save(WREN);
  const loose = (await readdir(folder))
    .filter((name) => name !== "diary")
    .map((name) => join(folder, name));
  for (const paths of [loose, [folder]]) {
    await app.drop(paths);
    await expect(app.card("Findings")).toContainText("messages.jsonl:2");
    await go(app, "Boot text");
    await expect(page.getByRole("article")).toHaveCount(2);
    await go(app, "Search");
    await page.getByRole("searchbox").fill("ferry");
    await expect(app.card("Search")).toContainText("2 hits");
    await app.button("Close the pack").click();
  }
  const read = await Promise.all(
    threads.map((thread) => thread.evaluate(() => [...globalThis.filesRead])),
  );
  expect(read.flat().filter(Boolean).sort()).toEqual([
    "CUSTODY.md",
    "manifest.json",
    "messages.jsonl",
    "self.md",
    "voice.md",
  ]);
});

test("the example's sealed text is not built into the site", async () => {
  const line = async (name) =>
    (await readFile(`../../examples/iris.psi/${name}`, "utf8")).trim().split("\n").at(-1);
  const assets = await Promise.all(
    (await readdir("dist/assets")).map((name) => readFile(`dist/assets/${name}`, "utf8")),
  );
  const isBuiltIn = (text) => assets.some((asset) => asset.includes(text));
  expect([isBuiltIn(await line("voice.md")), isBuiltIn(await line("monologue.md"))]).toEqual([
    true,
    false,
  ]);
});

test("sealed messages have a lock and no count", async ({ app }) => {
  const manifest = { sealed: ["talk.jsonl"], messagesFile: "talk.jsonl", messageCount: 7171 };
  await app.drop(
    await app.save(
      packOf("a.psi", { "a.md": "A", "talk.jsonl": messageLine(0, CANARY) }, manifest),
    ),
  );
  await expect(app.card("Manifest")).not.toContainText("7171");
  await go(app, "Messages");
  await expect(app.card("Messages")).toContainText("is sealed");
});

test("hostile Markdown runs nothing, loads nothing and leads nowhere", async ({
  app,
  page,
  site,
}) => {
  // Another origin, but the test's own server.
  const away = site.replace("127.0.0.1", "localhost");
  const markdown = [
    "<script>alert(1)</script>",
    `<img src="${away}a.png" onerror="alert(2)"><iframe src="${away}"></iframe><style>*{display:none}</style>`,
    `![pixel](${away}b.png) ![own](./logo.svg) ![ref][r]\n\n[r]: ${away}c.png`,
    `[click](javascript:alert(3)) [bank](${away}) <${away}d>`,
    '```js" onmouseover="alert(4)\ncode\n```',
    `${">".repeat(50)} deep`,
  ].join("\n\n");
  const identityName = "<img src=x onerror=alert(5)>";
  await app.drop(await app.save(packOf("a.psi", { "a.md": markdown }, { identityName })));
  await go(app, "Boot text");

  const article = page.getByRole("article");
  await expect(article).toContainText("<script>alert(1)</script>");
  await expect(article).toContainText("Image not loaded: pixel");
  await expect(article).toContainText("click (javascript:alert(3))");
  await expect(app.card("Pack").getByRole("heading")).toHaveText(identityName);
  const made = await article
    .locator("*")
    .evaluateAll((elements) =>
      elements.flatMap((element) => [element.localName, ...element.getAttributeNames()]),
    );
  expect(new Set(made)).toEqual(new Set(["p", "span", "pre", "blockquote", "class"]));
});

test("what is no pack is told so", async ({ app }) => {
  await app.drop(await app.save({ "a.zip": "not a zip" }));
  await expect(app.notice).toContainText("a.zip is not a pack");
  await app.drop(
    await app.save({ "torn.psi/manifest.json": '{"sealed": ["a.md"', "torn.psi/a.md": CANARY }),
  );
  await expect(app.card("Findings")).toContainText("Not valid");
  await expect(app.card("Inventory")).toBeHidden();
});
