import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

/** Some of the tests, on one back end of gzip. */
function project(name, include) {
  const gzip = fileURLToPath(new URL(`src/file/gzip.${name}.ts`, import.meta.url));
  return {
    resolve: { alias: { "#gzip-stream": gzip } },
    test: { name, include: [include], testTimeout: 60_000 },
  };
}

export default defineConfig({
  test: { projects: [project("node", "src/**/*.test.ts"), project("web", "src/file/*.test.ts")] },
});
