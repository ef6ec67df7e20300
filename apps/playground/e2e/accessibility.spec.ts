import axe from "axe-core";
import { SCENES, SCREENS } from "./testing/scenes.js";
import { expect, test } from "./testing/test.js";

async function seriousFindings(page) {
  // Nothing is preloaded, as that would be a request, which the page's policy refuses.
  const { violations } = await page.evaluate(() =>
    globalThis.axe.run({ preload: false, resultTypes: ["violations"] }),
  );
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
}

for (const [scene, reach] of Object.entries(SCENES)) {
  test(`${scene} has no serious axe finding, light on a desktop or dark on a phone`, async ({
    app: { page },
  }) => {
    await reach(page);
    await page.evaluate(axe.source);
    expect(await seriousFindings(page)).toEqual([]);

    await page.setViewportSize(SCREENS.phone);
    await page.emulateMedia({ colorScheme: "dark" });
    await page.locator("[data-theme=dark]").waitFor();
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth))
      .toBe(SCREENS.phone.width);
    expect(await seriousFindings(page)).toEqual([]);
  });
}
