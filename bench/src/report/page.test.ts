import { expect, test } from "vitest";
import { withBlock } from "./page.js";

const block = (name, text) => `<!-- bench:${name} -->\n\n${text}\n\n<!-- /bench:${name} -->`;

test("rewrites one suite's block, and keeps the prose and the other blocks", () => {
  const page = (text) => `Before\n${block("psi-import", "kept")}\n${block("psi", text)}\nAfter`;
  expect(withBlock(page("old"), "psi", "new $&")).toBe(page("new $&"));
});

test("refuses a page that has no block for the suite", () => {
  expect(() => withBlock(block("size", "old"), "psi", "new")).toThrow("<!-- bench:psi -->");
});
