import { defineConfig } from "tsdown";
import { tightenGeneratedSource } from "../../scripts/tighten-generated-source.js";

// A bundler leaves out whole files more surely than parts of one, so what a program may import
// without the rest has a file of its own. Each also takes what it needs that no earlier one took.
const GROUPS = {
  literal: /src\/record\/literal/,
  errors: /src\/errors\/pil-error/,
  text: /src\/(text\/read|decode\/recent|definition\/options|record\/(objects|costs)|errors\/limits|bytes\/bytes)/,
  cbor: /src\/cbor\/ref/,
  decode: /src\/(decode\/(reader|decoder)|definition\/(from-object|profile))/,
  "decode-cbor": /src\/decode\/cbor/,
  codegen: /src\/decode\/compile\/records/,
};

// Node loads a few files several times as fast as eighty small ones. tsc checks and writes the types.
export default defineConfig({
  entry: [
    "src/{escape,index,read,scan,stage}.ts",
    "src/{evolve,explain,forms,infer,json,live,nesting}/index.ts",
    "src/*/*.{node,web}.ts",
  ],
  platform: "neutral",
  dts: false,
  logLevel: "warn",
  deps: { neverBundle: [/^#/, /^node:/] },
  plugins: [tightenGeneratedSource],
  inputOptions: { optimization: { inlineConst: { mode: "all" } } },
  outputOptions: {
    chunkFileNames: "shared/[name].js",
    codeSplitting: { groups: Object.entries(GROUPS).map(([name, test]) => ({ name, test })) },
  },
});
