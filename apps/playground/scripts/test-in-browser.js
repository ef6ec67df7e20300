// Runs the Playwright tests if there is a Chromium, and otherwise says that it did not.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { chromiumOrSkip } from "../../../scripts/chromium.js";

if (chromiumOrSkip("the playground's browser tests")) {
  const cli = fileURLToPath(import.meta.resolve("@playwright/test/cli"));
  const command = [cli, "test", ...process.argv.slice(2)];
  process.exitCode = spawnSync(process.execPath, command, { stdio: "inherit" }).status ?? 1;
}
