import { test as base, expect } from "@playwright/test";
import { Playground } from "./playground.js";
import { openSite, SCREENS } from "./scenes.js";
import { serveSite } from "./site.js";

export { expect };

/** A test that starts on the first view, and fails on any console error or request that leaves the site. */
export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serveSite();
      await use(site.url);
      await site.close();
    },
    { scope: "worker" },
  ],

  // Chromium takes longer to open a window than most tests take, so all share one, each in tabs of
  // its own. The site keeps nothing outside a tab, which packs.spec.ts checks.
  sharedWindow: [
    async ({ browser }, use) => {
      const context = await browser.newContext({
        viewport: SCREENS.desktop,
        permissions: ["clipboard-read", "clipboard-write"],
      });
      context.setDefaultTimeout(60_000);
      // A window closes with its last tab.
      await context.newPage();
      await use(context);
      await context.close();
    },
    { scope: "worker" },
  ],

  async context({ sharedWindow: context }, use) {
    await use(context);
    await context.unrouteAll();
    for (const page of context.pages().slice(1)) await page.close();
    for (const event of ["weberror", "dialog", "console", "request"])
      context.removeAllListeners(event);
  },

  /** What has gone wrong so far. A test that expects something here takes it out. */
  async troubles({ context, site }, use) {
    const troubles = [];
    context.on("weberror", (error) => troubles.push(error.error().stack));
    context.on("dialog", (dialog) => troubles.push(`A dialog: ${dialog.message()}`));
    context.on("console", (message) => {
      if (["error", "warning"].includes(message.type())) troubles.push(message.text());
    });
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(site) && !url.startsWith("blob:")) troubles.push(`A request to ${url}`);
    });
    await use(troubles);
    expect(troubles).toEqual([]);
  },

  async app({ page, site, troubles }, use, { outputDir }) {
    await openSite(page, site);
    expect(troubles).toEqual([]);
    await use(new Playground(page, outputDir));
  },
});
