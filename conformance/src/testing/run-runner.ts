import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { scratch } from "@pilpack/testing";

/** The full path of a file in this package. */
export const inPackage = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The command of pilpack's own adapter. */
export const PILPACK = [process.execPath, inPackage("bin/pilpack-adapter.js")];

/** The command of pilpack's adapter with one change from `variants.js`. */
export const variant = (name) => [process.execPath, inPackage("src/testing/variants.js"), name];

/** Runs `pil-conformance` as a user would, and reads its JSON report if it wrote one. */
export function runRunner(options, command) {
  const json = scratch("report.json");
  const args = [inPackage("bin/pil-conformance.js"), "--json", json, ...options, "--", ...command];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  return {
    status,
    stdout,
    stderr,
    get report() {
      return JSON.parse(readFileSync(json, "utf8"));
    },
    get failures() {
      return this.report.results.filter((result) => result.status === "fail");
    },
  };
}
