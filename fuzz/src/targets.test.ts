// @module-tag sweep
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { fuzz } from "./testing/run-fuzz.js";

const TARGETS = readdirSync(new URL("targets", import.meta.url)).map((file) =>
  basename(file, ".ts"),
);

test.each(TARGETS)("a short run on %s finds nothing", (target) => {
  const { status, stdout, stderr } = fuzz("--seed", "1", "--inputs", "5000", target);
  expect(status, stdout + stderr).toBe(0);
  // A run that was all refused, or all accepted, would have tried little.
  const row = stdout.trim().split("\n").at(-1).replaceAll(",", "").split(/ +/);
  const [inputs, accepted] = row.slice(1).map(Number);
  expect(inputs).toBeGreaterThan(5000);
  expect(accepted / inputs).toBeGreaterThan(0.02);
  expect(accepted / inputs).toBeLessThan(0.9);
});
