import { expect, test } from "vitest";
import { cutsIn, sheetOf } from "./sheets.js";

const textOf = (markup) =>
  typeof markup === "string" ? markup : markup.children.map(textOf).join("");

const TEXTS = {
  paragraphs: "One line,\r\nand another.\r\n\r\n".repeat(900),
  "one long line": "a😀".repeat(30_000),
  "lines with no gap": "- x\n".repeat(2000),
  "a gap and then long lines": `a\n\n${`${"b".repeat(23_999)}\n`.repeat(3)}`,
};

test.each(Object.entries(TEXTS))("the sheets of %s are small, and lose nothing", (_, text) => {
  const sheets = cutsIn(text).map((_, index) =>
    sheetOf(text, { index }, false).markup.map(textOf).join(""),
  );
  expect(sheets.join("")).toBe(text);
  expect(sheets.length).toBeGreaterThan(2);
  for (const sheet of sheets) {
    expect(sheet.isWellFormed() && sheet.length <= 24_000 && sheet.split("\n").length <= 401).toBe(
      true,
    );
  }
});

test("a sheet does not end inside code", () => {
  const text = `${"words\n".repeat(390)}\n\`\`\`\n${"code\n\n".repeat(20)}\`\`\`\n`;
  expect(sheetOf(text, { index: 1 }, true).markup).toMatchObject([{ tag: "pre" }]);
});

test("a line is found on its sheet, in its block", () => {
  const text = Array.from({ length: 600 }, (_, n) => `Line ${2 * n + 1}\n\n`).join("");
  const { markup } = sheetOf(text, { line: 901 }, true);
  expect(markup.filter(({ lines }) => lines[0] === 901).map(textOf)).toEqual(["Line 901"]);
});

test("a line that fills several sheets opens at its start", () => {
  expect(sheetOf("a".repeat(60_000), { line: 1 }, true)).toMatchObject({ index: 0, count: 3 });
});

test("Markdown that would make a huge page is shown as its source", () => {
  const table = `${"|a".repeat(300)}\n${"|-".repeat(300)}\n${"|x\n".repeat(200)}`;
  expect(sheetOf(table, { index: 0 }, true).markup).toMatchObject([{ className: "source" }]);
});

test("a long table starts on the sheet of the words above it, and goes on as a table", () => {
  const text = `Hives\n\n|a|b|\n|-|-|\n${"|1|2|\n".repeat(600)}`;
  const tags = (index) => sheetOf(text, { index }, true).markup.map(({ tag }) => tag);
  expect([tags(0), tags(1)]).toEqual([["p", "table"], ["table"]]);
});
