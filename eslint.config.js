import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import svelte from "eslint-plugin-svelte";
import globals from "globals";
import ts from "typescript-eslint";
import { noImportCycles } from "./scripts/no-import-cycles.js";

/** The workspace packages that each folder may import. Imports point one way. */
const MAY_IMPORT = {
  "packages/pil-core": [],
  "packages/pac": ["core"],
  "packages/compression": ["core", "pac"],
  "packages/convert": ["core", "pac", "compression"],
  "packages/psi": [],
  conformance: ["core", "pac", "compression", "psi"],
  "apps/cli": ["core", "pac", "compression", "convert", "psi"],
  "apps/psi-mcp": ["psi"],
  "apps/playground": ["core", "pac", "compression", "convert", "psi", "conformance"],
  testing: [],
  bench: ["core", "pac", "compression", "convert", "psi", "conformance", "cli"],
  fuzz: ["core", "pac", "compression", "convert", "psi", "conformance", "cli"],
};

const TEST_FILES = ["**/*.{test,test-d,spec,config}.{ts,js}", "**/testing/**"];

const importDirection = Object.entries(MAY_IMPORT).flatMap(([folder, allowed]) => [
  { files: [`${folder}/**`], rules: mayImport(folder, allowed) },
  {
    files: TEST_FILES.map((tests) => [`${folder}/**`, tests]),
    rules: mayImport(folder, [...allowed, "testing"]),
  },
]);

function mayImport(folder, allowed) {
  const patterns = [
    {
      regex: `^@pilpack/(?!(${allowed.join("|")})(/|$))`,
      message: `${folder} may import only: ${allowed.join(", ") || "no workspace package"}.`,
    },
    {
      regex: "^(@pilpack/[^/]+|(\\.\\./)+[^.].*)/(src|dist)(/|$)",
      message: "Reach another package through its exports.",
    },
  ];
  return { "no-restricted-imports": ["error", { patterns }] };
}

export default defineConfig(
  globalIgnores(["**/dist", "**/coverage", "**/test-results"]),
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  {
    languageOptions: {
      globals: { ...globals.node, ...globals.browser },
      parserOptions: {
        projectService: true,
        tsconfigRootDir: import.meta.dirname,
        extraFileExtensions: [".svelte"],
      },
    },
    plugins: { pilpack: { rules: { "no-import-cycles": noImportCycles } } },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      "pilpack/no-import-cycles": "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      // With noUncheckedIndexedAccess, `!` is how a read that is known to be in range says so.
      "@typescript-eslint/no-non-null-assertion": "off",
      "@typescript-eslint/no-invalid-void-type": ["error", { allowAsThisParameter: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    },
  },
  importDirection,
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    extends: [svelte.configs.recommended],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    // ESLint cannot see one component's types from another. svelte-check can, and checks them.
    files: ["**/*.svelte"],
    extends: [ts.configs.disableTypeChecked],
  },
  {
    // Tests and scripts are linted but not type-checked.
    files: ["**/*.{js,mjs,cjs}", "scripts/*.d.ts", ...TEST_FILES],
    extends: [ts.configs.disableTypeChecked],
    rules: { "@typescript-eslint/explicit-function-return-type": "off" },
  },
);
