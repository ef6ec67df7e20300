import { expect, test } from "vitest";
import { fuzz } from "./testing/run-fuzz.js";

test("a seed decides the inputs", () => {
  const run = (seed) => fuzz("--seed", seed, "--inputs", "2000", "hex").stdout.split("\n").slice(1);
  const first = run("7");
  expect(run("7")).toEqual(first);
  expect(run("8")).not.toEqual(first);
});

test("an unknown target is bad usage", () => {
  expect(fuzz("frame")).toMatchObject({ status: 2, stderr: 'There is no target "frame".\n\n' });
});
