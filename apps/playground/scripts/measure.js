// Measures the built site on large inputs: how long each step takes, and the longest task that it
// puts on the main thread. It fails if one reaches the target. Run it on an idle machine.
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { compress } from "@pilpack/compression";
import { chromium } from "@playwright/test";
import { chromiumOrSkip } from "../../../scripts/chromium.js";
import { packOf, talkativePack, tidePac, tideRecords, tides } from "../e2e/testing/data.js";
import { Playground } from "../e2e/testing/playground.js";
import { openSite, SCREENS } from "../e2e/testing/scenes.js";
import { serveSite } from "../e2e/testing/site.js";

const TARGET_MS = 200;

/** Browsers report only tasks of 50 ms or more. */
function watchTasks() {
  globalThis.longTasks = [];
  new PerformanceObserver((list) => {
    globalThis.longTasks.push(...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
}

/** Drags a list's scrollbar from end to end, with a new screenful in each of 60 frames. */
async function sweep(list) {
  for (let frame = 1; frame <= 60; frame++) {
    list.scrollTop = (list.scrollHeight * frame) / 60;
    await new Promise(requestAnimationFrame);
  }
}

/** The gzipped bytes that the first view loads, by kind of file. */
async function firstViewBytes(browser, url) {
  const context = await browser.newContext();
  const paths = new Set();
  context.on("request", (request) => {
    if (request.url().startsWith(url)) paths.add(request.url().slice(url.length) || "index.html");
  });
  await openSite(await context.newPage(), url);
  await context.close();
  const bytes = {};
  for (const path of paths) {
    const { length } = gzipSync(await readFile(join("dist", path)));
    bytes[extname(path)] = (bytes[extname(path)] ?? 0) + length;
  }
  return bytes;
}

async function stepsOf(app, url) {
  const { page } = app;
  const pac = tidePac(1_000_000);
  const [definition, plain, compressed, frames, json, pacs] = await app.save({
    "tides.cbor": tides.bytes,
    "plain.pac": pac,
    "compressed.pac": compress(pac),
    "frames.pil": tides.encodeAll(tideRecords(1_000_000)),
    "records.json": JSON.stringify(tideRecords(1_000_000)),
    "pacs.pac": Buffer.concat(Array(25).fill(compress(tidePac(40_000)))),
  });
  const pack = await app.save(talkativePack(100_000));
  const notes = Array.from({ length: 5000 }, (_, n) => [`notes/${n}.md`, `Note ${n}`]);
  const wide = await app.save(
    packOf("wide.psi", Object.fromEntries(notes), { identityName: "Wide" }),
  );
  const shown = (text) => page.getByText(text).first().waitFor();
  const open = async (paths, text) => {
    await app.drop(paths);
    await shown(text);
  };

  return {
    "the first view": () => openSite(page, url),
    "open a PAC of 1,000,000 records": () => open([plain, definition], "1,000,000 records"),
    "sweep its hex": () => app.hex.evaluate(sweep),
    "sweep its table": () => app.table.evaluate(sweep),
    async "point at its bytes"() {
      const { x, y, width, height } = await app.hex.boundingBox();
      await page.mouse.move(x, y);
      await page.mouse.move(x + 0.7 * width, y + height, { steps: 60 });
    },
    "open it compressed": () => open([compressed], /^Compressed PAC/),
    async "open it as frames"() {
      await app.drop([frames]);
      await app.verdict.getByText("Frames").waitFor();
    },
    "open it as 25 PACs": () => open([pacs], "25 PACs"),
    "infer and encode 1,000,000 JSON records": () => open([json], "Gzipped"),
    "open a pack of 100,000 messages": () => open(pack, "Nothing is wrong"),
    async "show its conversation"() {
      await app.button("Messages 100,000").click();
      await shown("Message 0.");
    },
    "sweep it": () => page.getByLabel("Conversation").evaluate(sweep),
    async "search it"() {
      await app.button("Search").click();
      await page.getByRole("searchbox").fill("Message 99999.");
      await shown("1 hit");
    },
    async "open a pack of 5,000 files"() {
      await open(wide, /^Wide$/);
      await shown(/^(Not v|V)alid$/);
    },
    async "load the conformance suite"() {
      await app.view("Conformance");
      await shown("Run in this browser");
    },
    async "run it"() {
      await app.button("Run in this browser").click();
      await shown(/in [\d.]+ s/);
    },
  };
}

const launchOptions = chromiumOrSkip("the measurements");
if (!launchOptions) process.exit(1);
const folder = await mkdtemp(join(tmpdir(), "playground-"));
const site = await serveSite();
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ viewport: SCREENS.desktop });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(watchTasks);
  const results = {};
  for (const [name, step] of Object.entries(
    await stepsOf(new Playground(page, folder), site.url),
  )) {
    const start = performance.now();
    await step();
    const took = Math.round(performance.now() - start);
    await page.waitForTimeout(300);
    const longest = Math.max(0, ...(await page.evaluate(() => globalThis.longTasks.splice(0))));
    results[name] = { "took (ms)": took, "longest task (ms)": longest || "under 50" };
    if (longest >= TARGET_MS) process.exitCode = 1;
  }
  console.table(results);
  console.table({ "the first view, gzipped (B)": await firstViewBytes(browser, site.url) });
} finally {
  await browser.close();
  await site.close();
  await rm(folder, { recursive: true });
}
