import { define } from "@pilpack/core";
import { liveTable } from "@pilpack/core/live";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { chromiumOrSkip } from "../../../scripts/chromium.js";
import { BOATS } from "./boats.js";
import { Harbour } from "./harbour.js";
import { serve } from "./server.js";

const launch = chromiumOrSkip("the live-state page");
const eventually = (read) => expect.poll(read, { timeout: 20_000 });

test.runIf(launch)(
  "the page follows the boats through a lost message, a dropped connection and a restart",
  { timeout: 120_000 },
  async () => {
    let harbour = new Harbour();
    let server = await serve(harbour.table, 0);
    const port = Number(new URL(server.url).port);
    const browser = await chromium.launch(launch);
    onTestFinished(() => Promise.all([browser.close(), server.close()]));
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(server.url);

    const status = () => page.getByRole("status").first().textContent();
    const drawn = () =>
      page.$$eval("circle", (all) =>
        Object.fromEntries(all.map((one) => [one.dataset.id, Number(one.getAttribute("cx"))])),
      );
    async function sail() {
      for (let tick = 0; tick < 30; tick++) {
        harbour.step();
        server.broadcast();
      }
      const { table } = harbour;
      const places = table.keys().map((id) => [id, table.get(id).at.x]);
      await eventually(drawn).toEqual(Object.fromEntries(places));
    }

    await eventually(status).toBe("Live");
    await sail();
    await eventually(async () => {
      await sail();
      const [pil, json] = (await page.locator("output").allTextContents()).map(parseFloat);
      return pil > 0 && json > pil;
    }).toBe(true);

    harbour.table.flush();
    await sail();

    for (const next of [harbour, new Harbour()]) {
      await server.close();
      await eventually(status).toBe("Connecting…");
      harbour = next;
      harbour.step();
      server = await serve(harbour.table, port);
      await eventually(status).toBe("Live");
      await sail();
    }

    await server.close();
    server = await serve(liveTable(define({ ...BOATS, version: 2 }), { key: "id" }), port);
    await eventually(status).toBe("Reload to upgrade");
    expect(errors).toEqual([]);
  },
);
