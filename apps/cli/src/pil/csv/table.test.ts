import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { definitionOf, parseLines, sandbox } from "../testing/sandbox.js";
import { RowReader } from "./rows.js";

const DEFINITION = definitionOf("name STRING", "zip STRING", "price F64", "count U64");
const CLEAN = 'name,zip,price,count\n"Zoë, ""Z""",00501,1.125,3\nBob,,-7.5,1000\n';
const RECORDS = [
  { name: 'Zoë, "Z"', zip: "00501", price: 1.125, count: 3 },
  { name: "Bob", zip: null, price: -7.5, count: 1000 },
];
const delimited = (mark) => CLEAN.replace(/,(?! )/g, mark);

async function typed(csv, options = "", definition = DEFINITION) {
  const box = sandbox({ def: definition, "in.csv": csv });
  await box.run(`encode @def @in.csv -o @frames ${options}`.trim());
  await box.run("decode @def @frames -o @out");
  return parseLines(box.text("out"));
}

async function inferred(csv, options = "") {
  const box = sandbox({ "in.csv": csv });
  const notes = await box.run(`infer @in.csv -o @def ${options}`.trim());
  return { notes, records: await typed(csv, options, box.text("def")) };
}

describe.each(
  Object.entries({
    clean: CLEAN,
    "a BOM": `\ufeff${CLEAN}`,
    "UTF-16": Buffer.from(`\ufeff${delimited("\t")}`, "utf16le"),
    CRLF: CLEAN.replaceAll("\n", "\r\n"),
    "CR alone": CLEAN.replaceAll("\n", "\r"),
    "mixed line ends": CLEAN.replace("\n", "\r\n"),
    "no last line end": CLEAN.trimEnd(),
    semicolons: delimited(";"),
    "a sep= line": `sep=|\n${delimited("|")}`,
    "a space after each comma": delimited(", "),
    "blank lines": `\n${CLEAN.replaceAll("\n", "\n\n,,,\n")}`,
    "a title": `Price list\n${CLEAN}`,
    "a padded title block": `Price list,,,\nPrinted,2024,by Ann,\n,,,\n${CLEAN}`,
    "a title with a comma over semicolons": `Prices, 2024\n\n${delimited(";")}`,
    "trailing delimiters": CLEAN.replaceAll("\n", ",,\n"),
    "spaces round the names": CLEAN.replace(/.*/, " name , zip ,price ,  count"),
  }),
)("a file with %s", (_, csv) => {
  test("reads as the clean one", async () => expect(await typed(csv)).toEqual(RECORDS));
  test("infers as the clean one", async () =>
    expect((await inferred(csv)).records).toEqual(RECORDS));
});

test("names match in any case and order, and a missing column is ABSENT", async () => {
  expect(await typed("COUNT,Name\n5.0,x\n")).toEqual([{ name: "x", count: 5 }]);
});

test("a skipped title is reported, and --header-line overrides the guess", async () => {
  const csv = "tags\na;b\nc;d\ne;f\n";
  expect((await inferred(`Price list\n${CLEAN}`)).notes).toContain('Skipped "Price list"');
  expect((await inferred(csv, "--header-line 1")).records[0]).toEqual({ tags: "a;b" });
});

test.each([
  ['name,price\n"a\nb",1\nc,"1,5"\n', 'line 4, column 2 ("price"): "1,5" has a decimal comma'],
  ['name,price\na,"1,234"\n', "a decimal comma or a thousands separator"],
  ["name;price\na;1.234\nb;0,5\n", 'line 2, column 2 ("price"): "1.234" has a decimal point or'],
  ["name,count\na,1.000\n", "a decimal point or a thousands separator"],
  ["name,count\na,-1\n", 'line 2, field "count": expected'],
  ["name,price\na,1,5\n", "line 2: 3 cells, but the header on line 1 names 2"],
  ["name,price\na,1\nb\n", "line 3: 1 cell"],
  ['name,price\n"a,1\n"b",2\n', "line 2: a quoted cell goes on"],
  ['name,price\na,1\n"b,2\n', "line 3: a cell opens a quote and never closes it"],
  ["name,zip\na,b\nname,zip\n", "line 3: the header again"],
  ["name,Name\na,b\n", "column 1 has this name too"],
  ["name,cost\na,1\n", 'line 1, column 2 ("cost"): the Definition has no such field'],
  [
    Buffer.from("name,zip\nZoë,1\n", "latin1"),
    'line 2, column 3: the text after "Zo" is not UTF-8',
  ],
  [Buffer.from(CLEAN.replace("ë", "e"), "utf16le"), "--encoding utf-16le"],
])("%j is refused with its cause", async (csv, message) => {
  await expect(typed(csv)).rejects.toThrow(message);
});

test.each([
  ["01/02/2024", "which is the day and which the month"],
  ["45293", "could count days"],
])("the time %s is refused with its cause", async (cell, message) => {
  await expect(typed(`at\n${cell}\n`, "", definitionOf("at TIMESTAMP_MS"))).rejects.toThrow(
    message,
  );
});

test("a header is not taken for a title when decimal commas make the rows wider", async () => {
  await expect(inferred("a,b\n1,5,2,5\n3,5,4,5\n")).rejects.toThrow("line 2: 4 cells");
});

test("options settle what is ambiguous", async () => {
  const price = async (cell, options) => (await typed(`name;price\na;${cell}\n`, options))[0].price;
  expect(await price("1.234,5", "--decimal comma")).toBe(1234.5);
  expect(await price("1.234", "--decimal comma")).toBe(1234);
  expect(await price("1,234", "--decimal point")).toBe(1234);
  await expect(price("1.5", "--decimal comma")).rejects.toThrow("with a decimal comma");
  const windows = Buffer.from("name\n\x80 \xe9\n", "latin1");
  expect(await typed(windows, "--encoding windows-1252")).toEqual([{ name: "€ é" }]);
});

test.each([
  [["00501", "10001"]],
  [["+15551234567", "+15551234568"]],
  [["12E3", "7"]],
  [["1.9", "1.10"], "the last zero of 1.10 may matter"],
  [["1,5", "2"], 'line 2, column 1 ("v"): "1,5" has a decimal comma'],
  [["n/a", "1", "2"], '"n/a" is not a number'],
  [["123456789012345678901234567890"], "too long"],
  [["1.234", "2.500"], "a decimal point or a thousands separator"],
  [["0.5", "9007199254740993"]],
])("infer keeps %j as text", async (cells, note = "STRING") => {
  const { notes, records } = await inferred(`v;w\n${cells.map((cell) => `${cell};\n`).join("")}`);
  expect(records.map(({ v }) => v)).toEqual(cells);
  expect(notes).toContain(note);
});

test("infer takes padded fractions for numbers, and keeps the columns' order", async () => {
  const box = sandbox({ "in.csv": ",2024,ok\n0,315.70,TRUE\n1,317.46,false\n" });
  await box.run("infer @in.csv -o @def");
  expect(JSON.parse(box.text("def")).fields).toEqual([
    { name: "column 1", type: "U8" },
    { name: "2024", type: "F64" },
    { name: "ok", type: "BOOL" },
  ]);
});

test("whatever infer proposes for a table, encode accepts, and each cell keeps its value", async () => {
  const cell = fc.constantFrom(
    ...[
      "",
      " ",
      "0",
      "-0",
      "7",
      " 7",
      "-300",
      "1.000",
      "2.50",
      "1.5",
      ".5",
      "5.",
      "1e+21",
      "1e-400",
    ],
    ...[
      "18446744073709551615",
      "−1",
      "007",
      "true",
      "FALSE",
      "NaN",
      "'=1",
      "2024-01-02T03:04:05.000Z",
    ],
  );
  const columns = fc.sample(fc.tuple(cell, cell), { seed: 1, numRuns: 1000 });
  const rows = [columns.keys(), ...[0, 1].map((row) => columns.map((pair) => pair[row]))];
  const { records } = await inferred(rows.map((cells) => [...cells].join()).join("\n"));
  const readings = (text) => [
    text || null,
    text.replace("'", ""),
    Number(text.replace("−", "-")),
    text === "true",
  ];
  columns.forEach((pair, column) =>
    pair.forEach((text, row) => expect(readings(text)).toContain(records[row][column])),
  );
});

test("a cell of a million digits that is no number does not stall the reader", async () => {
  const cell = `-${"1".repeat(1_000_000)}x`;
  expect((await inferred(`v\n${cell}\n`)).records).toEqual([{ v: cell }]);
});

test("rows and their lines do not depend on where the chunks are cut", () => {
  const text = 'a,"b\r"\r\n"c\n""d""",e"f\r\n\r\n"",\n"g"\r\nh';
  fc.assert(
    fc.property(fc.integer({ min: 1, max: text.length }), (size) => {
      const reader = new RowReader({ delimiter: ",", newline: "\n", isSpaced: false });
      const chunks = text.match(new RegExp(`.{1,${size}}`, "gs"));
      const rows = [...chunks.flatMap((chunk) => reader.push(chunk)), ...reader.end()];
      expect(rows.filter((row) => !row.isBlank).map(({ line, cells }) => [line, ...cells])).toEqual(
        [
          [1, "a", "b\r"],
          [2, 'c\n"d"', 'e"f'],
          [5, "", ""],
          [6, "g"],
          [7, "h"],
        ],
      );
    }),
    { seed: 1 },
  );
});
