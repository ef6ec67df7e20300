import { join } from "node:path";
import license from "rollup-plugin-license";
import { keepBytecode } from "./keep-bytecode.js";

/**
 * How tsdown builds the `pil` command. Finding and loading many modules takes Node longer than most
 * runs of `pil` take, so all are bundled, and as CommonJS, which loads sooner. Names stay as they are,
 * for stack traces. The script of its worker threads is a second bundle, in a folder of the first.
 */
export function pilBundles(main, worker, outDir) {
  const ownWorker = {
    name: "own-worker",
    transform: (code) => code.replace('resolve("#worker")', 'resolve("./worker/worker.cjs")'),
  };
  const pil = bundleOf({ pil: main }, outDir);
  pil.plugins.push(ownWorker, { name: "bytecode", writeBundle: ({ dir }) => keepBytecode(dir) });
  return [pil, bundleOf({ worker }, join(outDir, "worker"))];
}

function bundleOf(entry, outDir) {
  return {
    entry,
    outDir,
    format: "cjs",
    dts: false,
    logLevel: "warn",
    checks: { legacyCjs: false },
    minify: { compress: false, mangle: false },
    deps: { alwaysBundle: [/./], onlyBundle: false },
    inputOptions: {
      // jsonc-parser's `main` hides its imports from a bundler.
      resolve: { mainFields: ["module", "main"] },
      optimization: { inlineConst: { mode: "all", pass: 2 } },
    },
    // All that is not loaded lazily lies in one file, as a call between two files is much slower.
    outputOptions: { codeSplitting: { groups: [{ name: "main", tags: ["$initial"] }] } },
    plugins: [license({ thirdParty: { output: join(outDir, "LICENSES.txt") } })],
  };
}
