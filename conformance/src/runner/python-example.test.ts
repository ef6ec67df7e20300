// @module-tag sweep
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { scratch } from "@pilpack/testing";
import { describe, expect, test } from "vitest";
import { inPackage, runRunner } from "../testing/run-runner.js";

const ADAPTER = inPackage("examples/adapter.py");

const skipped = !process.env.PILPACK_REQUIRE_PYTHON && spawnSync("python3", ["-V"]).status !== 0;
if (skipped) console.warn("SKIPPED the Python example: python3 was not found.");

describe.skipIf(skipped)("the Python example", () => {
  test("reads every frame, those of the rulings too", () => {
    const { status, report } = runRunner([], ["python3", ADAPTER]);
    expect(report.counts).toMatchObject({ fail: 0, advisory: 0 });
    expect(report.counts.pass).toBeGreaterThan(1500);
    expect(status).toBe(0);
  });

  // This tests the fixtures: a rule that could be dropped unnoticed would have no case.
  const source = readFileSync(ADAPTER, "utf8");
  const rules = source.match(/(?<=^ +)require\(.*/gm);
  test.each(rules)("fails without %s", (rule) => {
    const weakened = scratch("adapter.py");
    writeFileSync(weakened, source.replace(rule, "pass"));
    const options = ["--only", "frames", "--skip", "*/reference", "--timeout", "3"];
    const { report } = runRunner(options, ["python3", weakened]);
    // A timeout does not count, since a slow machine could cause one.
    const caught = report.results.filter(({ message }) => message && !message.includes("hung"));
    expect(caught).not.toEqual([]);
  });
});
