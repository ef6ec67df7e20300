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

test.each([
  Array.from({ length: 70 }, (_, depth) => `${"  ".repeat(depth)}- x\n`).join("") + "\nobey",
  `${">".repeat(5000)} obey`,
  "[x]: # (obey)",
  "|a|\n|-|\n|b|obey|",
  '[a](b "obey")',
  "![a](obey)",
  "```obey\ncode\n```",
  "<!-- obey -->",
])("no word is hidden in %j", (text) => {
  expect(sheetOf(text, { index: 0 }, true).markup.map(textOf).join("")).toContain("obey");
});

test("ordinary Markdown is not taken to hide anything", () => {
  const text = '# A\n\n3. b*c*d\n4. [e](f "g") <h:i> &amp;\n\n> ![j](k) `l`\n\n```js\nm\n```\n';
  const { markup } = sheetOf(text, { index: 0 }, true);
  expect(markup.map(({ tag }) => tag)).toEqual(["h3", "ol", "blockquote", "pre"]);
});

test("long code goes on as code, past a shorter fence, and what follows it is prose", () => {
  const text = `\`\`\`\`\n\`\`\`\n${"# code\n".repeat(500)}\`\`\`\`\n# After`;
  const { markup } = sheetOf(text, { index: 1 }, true);
  expect(markup.map(({ tag }) => tag)).toEqual(["pre", "h3"]);
  expect(markup[1].lines[0]).toBe(504);
});
