import { expect, test } from "vitest";
import { withFindings } from "./page.js";

const findings = [{ tables: [{ title: "Times", header: ["Call"], rows: [["decode"]] }] }];

test("replaces what stands between the markers, and nothing else", () => {
  const page = "Before\n\n<!-- bench:start -->\nstale\n<!-- bench:end -->\n\nAfter\n";
  const written = withFindings(page, "Measured here.", findings);
  expect(written).toMatch(/^Before\n\n<!-- bench:start -->\n\nMeasured here\./);
  expect(written).toMatch(/\| decode \|\n\n<!-- bench:end -->\n\nAfter\n$/);
  expect(written).not.toContain("stale");
  expect(withFindings(written, "Measured here.", findings)).toBe(written);
});

test("refuses a page without markers", () => {
  expect(() => withFindings("Prose", "", findings)).toThrow("bench:start");
});
