import { join } from "node:path";
import { defineConfig } from "tsdown";
import { pilBundles } from "./scripts/bundle-pil.js";
import { PACKAGES } from "./scripts/packages.js";

// npm cannot install one package of a workspace from a git URL, so the root is a package too.
// It holds all the others, bundled from their sources: `@pilpack/NAME` becomes `pilpack/NAME`.

const sourceOf = (built) => built.replace(/(.*)dist(.*)\.js$/, "$1src$2.ts");

const libraries = PACKAGES.flatMap(({ entries }) => entries);

/** Modules that differ between Node and the web stay apart, for the root's `imports` to choose. */
const conditional = PACKAGES.flatMap(({ folder, manifest }) =>
  Object.entries(manifest.imports ?? {}).flatMap(([specifier, files]) =>
    Object.entries(files).map(([condition, file]) => [
      `internal/${specifier.slice(1)}.${condition}`,
      sourceOf(join(folder, file)),
    ]),
  ),
);

const COMMANDS = {
  "bin/psi": "apps/cli/src/psi/main.ts",
  "bin/psi-mcp": "apps/psi-mcp/src/main.ts",
  "bin/pil-conformance": "conformance/src/runner/main.ts",
  "bin/pilpack-adapter": "conformance/src/adapters/main.ts",
};

const alias = Object.fromEntries(
  libraries.map(({ specifier, file }) => [`${specifier}$`, sourceOf(file)]),
);

const ownVersion = {
  name: "own-version",
  transform: (code) =>
    code.replace(/@pilpack\/(cli|psi-mcp)\/package.json/, "pilpack/package.json"),
};

const [pil, worker] = pilBundles(
  "apps/cli/src/pil/main.ts",
  "packages/convert/src/workers/worker.node.ts",
  "dist/pil",
);
pil.plugins.push(ownVersion);
pil.tsconfig = worker.tsconfig = "tsconfig.bundle.json";
pil.alias = worker.alias = { ...alias };
for (const [name, file] of conditional) {
  if (name.endsWith(".node")) pil.alias[name.replace(/^internal\/(.*)\.node/, "#$1")] = file;
}

const rest = defineConfig({
  entry: {
    ...Object.fromEntries(conditional),
    ...Object.fromEntries(
      libraries.map(({ specifier, file }) => [
        specifier.replace("@pilpack/", "lib/"),
        sourceOf(file),
      ]),
    ),
    ...COMMANDS,
  },
  alias,
  tsconfig: "tsconfig.bundle.json",
  dts: true,
  platform: "neutral",
  logLevel: "warn",
  deps: { neverBundle: [/^#/, /^node:/], onlyBundle: [] },
  copy: "packages/pil-core/definition.cddl",
  outputOptions: {
    chunkFileNames: "shared/[name]-[hash].js",
    banner: ({ name }) => (name in COMMANDS ? "#!/usr/bin/env node" : ""),
  },
  plugins: [
    {
      // As object literals, the fixtures would lose their keys named `__proto__`.
      name: "parsed-json",
      transform: (code, id) =>
        id.endsWith(".json")
          ? { code: `export default JSON.parse(${JSON.stringify(code)});`, moduleType: "js" }
          : null,
    },
    ownVersion,
  ],
});

export default [rest, pil, worker];
