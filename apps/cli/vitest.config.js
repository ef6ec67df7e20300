import { defineConfig } from "vitest/config";

// These tests start processes and read whole data sets, which a busy machine makes slow.
export default defineConfig({ test: { testTimeout: 120_000 } });
