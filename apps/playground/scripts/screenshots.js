// Saves every scene, light and dark, wide and narrow, to look at: npm run screenshots [PATTERN].
import { chromium } from "@playwright/test";
import { chromiumOrSkip } from "../../../scripts/chromium.js";
import { openSite, SCENES, SCREENS } from "../e2e/testing/scenes.js";
import { serveSite } from "../e2e/testing/site.js";

const FOLDER = "test-results/screenshots";
const wanted = new RegExp(process.argv[2] ?? "");

const launchOptions = chromiumOrSkip("the screenshots");
if (!launchOptions) process.exit(1);
const site = await serveSite();
const browser = await chromium.launch(launchOptions);
try {
  for (const [scene, reach] of Object.entries(SCENES)) {
    for (const [screen, viewport] of Object.entries(SCREENS)) {
      if (!wanted.test(`${scene}-${screen}`)) continue;
      const page = await browser.newPage({ viewport });
      await openSite(page, site.url);
      await reach(page);
      for (const colorScheme of ["light", "dark"]) {
        await page.emulateMedia({ colorScheme });
        await page.locator(`[data-theme=${colorScheme}]`).waitFor();
        const path = `${FOLDER}/${scene}-${screen}-${colorScheme}.png`;
        await page.screenshot({ path, fullPage: true, animations: "disabled" });
        console.log(path);
      }
      await page.close();
    }
  }
} finally {
  await browser.close();
  await site.close();
}
