import { defineConfig } from "tsdown";

// Node loads a few files several times as fast as sixty small ones. tsc checks and writes the types.
export default defineConfig({
  entry: ["src/{index,scan}.ts", "src/{explain,infer,json}/index.ts", "src/*/*.{node,web}.ts"],
  platform: "neutral",
  dts: false,
  logLevel: "warn",
  deps: { neverBundle: [/^#/, /^node:/] },
  inputOptions: { optimization: { inlineConst: { mode: "all" } } },
  outputOptions: { chunkFileNames: "shared/[name].js" },
});
