import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const MAIN = fileURLToPath(new URL("../dist/main.js", import.meta.url));
const TARGETS = readdirSync(new URL("targets", import.meta.url)).map((file) =>
  basename(file, ".ts"),
);

const fuzz = (...args) => spawnSync(process.execPath, [MAIN, ...args], { encoding: "utf8" });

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

test("a seed decides the inputs", () => {
  const run = (seed) => fuzz("--seed", seed, "--inputs", "2000", "hex").stdout.split("\n").slice(1);
  expect(run("7")).toEqual(run("7"));
  expect(run("7")).not.toEqual(run("8"));
});

test("an unknown target is bad usage", () => {
  expect(fuzz("frame")).toMatchObject({ status: 2, stderr: 'There is no target "frame".\n\n' });
});
