import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

/** The whole suite, on one platform's own functions. */
function project(name, platform, test = {}) {
  const source = (path) => fileURLToPath(new URL(`src/${path}.${platform}.ts`, import.meta.url));
  return {
    resolve: {
      alias: { "#native-text": source("text/native"), "#unfilled": source("bytes/unfilled") },
    },
    test: { name, include: ["src/**/*.test.ts"], testTimeout: 60_000, isolate: false, ...test },
  };
}

export default defineConfig({
  test: {
    projects: [
      project("node", "node", {
        typecheck: {
          enabled: true,
          include: ["src/**/*.test-d.ts"],
          tsconfig: "tsconfig.types.json",
        },
      }),
      project("web", "web"),
      project("no-eval", "node", { execArgv: ["--disallow-code-generation-from-strings"] }),
    ],
  },
});
