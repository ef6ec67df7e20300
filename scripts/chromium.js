import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** What keeps a test browser from calling home. */
const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];

/** The full path of Chromium, from the `CHROMIUM` setting or else from PATH, if there is one. */
export function findChromium() {
  const { CHROMIUM, PATH = "" } = process.env;
  const onPath = (name) => PATH.split(delimiter).map((folder) => join(folder, name));
  const candidates = CHROMIUM ? [CHROMIUM, ...onPath(CHROMIUM)] : NAMES.flatMap(onPath);
  const found = candidates.find((path) => existsSync(path));
  if (CHROMIUM && !found) throw new Error(`CHROMIUM is set to ${CHROMIUM}, which does not exist.`);
  return found;
}

/**
 * Playwright's launch options for Chromium. With no browser, this says that `job` is skipped and
 * gives `undefined`; with `PILPACK_REQUIRE_BROWSER` set, as it is in CI, it throws.
 */
export function chromiumOrSkip(job) {
  const executablePath = findChromium();
  if (executablePath) return { executablePath, args: QUIET };

  const advice = "Install Chromium, or set CHROMIUM to its path.";
  if (process.env.PILPACK_REQUIRE_BROWSER) throw new Error(`No browser for ${job}. ${advice}`);
  console.warn(`SKIPPED ${job}: no browser was found. ${advice}`);
  return undefined;
}
