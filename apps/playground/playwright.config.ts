import { defineConfig } from "@playwright/test";
import { chromiumOrSkip } from "../../scripts/chromium.js";

export default defineConfig({
  testDir: "e2e",
  outputDir: "test-results/e2e",
  reporter: "list",
  forbidOnly: true,
  // No test is timed. These only end one that hangs, and leave room for a busy machine.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  workers: 1,
  use: {
    launchOptions: chromiumOrSkip("the playground's browser tests"),
  },
});
