import { defineConfig } from "vitest/config";

/** An install may have to fill an empty cache. */
const TIMEOUT = 600_000;

export default defineConfig({
  test: {
    globalSetup: "src/testing/pack.ts",
    maxWorkers: 2,
    testTimeout: TIMEOUT,
    hookTimeout: TIMEOUT,
  },
});
