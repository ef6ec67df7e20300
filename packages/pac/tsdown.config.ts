import { defineConfig } from "tsdown";

// Node loads a few files faster than many small ones. tsc checks and writes the types.
export default defineConfig({
  entry: ["src/{index,scan}.ts", "src/explain/index.ts", "src/*/*.{node,web}.ts"],
  platform: "neutral",
  dts: false,
  logLevel: "warn",
  deps: { neverBundle: [/^#/, /^node:/] },
  outputOptions: { chunkFileNames: "shared/[name].js" },
});
