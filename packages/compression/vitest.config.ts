import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

/** The whole suite, on one back end. */
function project(name) {
  const source = (file) => fileURLToPath(new URL(`src/gzip/${file}.${name}.ts`, import.meta.url));
  return {
    resolve: { alias: { "#gunzip": source("gunzip"), "#gzip": source("gzip") } },
    test: { name, include: ["src/**/*.test.ts"], testTimeout: 60_000 },
  };
}

export default defineConfig({ test: { projects: [project("node"), project("web")] } });
