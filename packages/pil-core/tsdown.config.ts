import { defineConfig } from "tsdown";

// A bundler leaves out whole files more surely than parts of one, so what a program may import
// without the rest has a file of its own. Each also takes what it needs that no earlier one took.
const GROUPS = {
  literal: /src\/record\/literal/,
  errors: /src\/errors\/pil-error/,
  decode: /src\/(decode\/(reader|decoder)|definition\/(from-object|options|profile))/,
  cbor: /src\/decode\/cbor/,
  codegen: /src\/decode\/compile\/records/,
};

// Node loads a few files several times as fast as sixty small ones. tsc checks and writes the types.
export default defineConfig({
  entry: [
    "src/{index,read,scan}.ts",
    "src/{evolve,explain,infer,json}/index.ts",
    "src/*/*.{node,web}.ts",
  ],
  platform: "neutral",
  dts: false,
  logLevel: "warn",
  deps: { neverBundle: [/^#/, /^node:/] },
  inputOptions: { optimization: { inlineConst: { mode: "all" } } },
  outputOptions: {
    chunkFileNames: "shared/[name].js",
    codeSplitting: { groups: Object.entries(GROUPS).map(([name, test]) => ({ name, test })) },
  },
});
