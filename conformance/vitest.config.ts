import { TESTS } from "@pilpack/testing/config";
import { playwright } from "@vitest/browser-playwright";
import { defineConfig } from "vitest/config";
import { chromiumOrSkip } from "../scripts/chromium.js";

const launchOptions = chromiumOrSkip("the conformance suite in a browser");

// Under Node, compression runs on node:zlib. In Chromium it runs on pako.
const node = { ...TESTS, name: "node" };
const chromium = {
  ...TESTS,
  name: "chromium",
  include: ["src/adapters/pilpack.test.ts"],
  browser: {
    enabled: true,
    headless: true,
    screenshotFailures: false,
    provider: playwright({ launchOptions }),
    instances: [{ browser: "chromium" as const }],
  },
};

export default defineConfig({
  test: { projects: launchOptions ? [{ test: node }, { test: chromium }] : [{ test: node }] },
});
