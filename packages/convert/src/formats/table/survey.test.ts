import fc from "fast-check";
import { SEED } from "@pilpack/testing";
import { expect, test } from "vitest";
import { inferred } from "../../testing/files.js";

test.each([
  [["00501", "10001"]],
  [["+15551234567", "+15551234568"]],
  [["12E3", "7"]],
  [["0.5", "9007199254740993"], "is taken for decimals"],
  [["1.9", "1.10"], "1.10 beside 1.9 looks like a version"],
  [["2.50", "3"], "is taken for decimals"],
  [["0.10000000000000001"], "would come back as 0.1"],
  [["1,5", "2"], 'line 2, column 1 ("v"): "1,5" has a decimal comma'],
  [["n/a", "1", "2"], '"n/a" is not a number'],
  [["123456789012345678901234567890"], "too long"],
  [["1.234", "2.500"], "a decimal point or a thousands separator"],
])("%j stays text", async (cells, cause) => {
  const { notes, records } = await inferred(`v;w\n${cells.map((cell) => `${cell};\n`).join("")}`);
  expect(records.map(({ v }) => v)).toEqual(cells);
  expect(notes.map(({ message }) => message)).toEqual(
    cause ? [expect.stringContaining(cause)] : [],
  );
});

test("padded fractions are numbers that keep their zeros, and columns keep their order", async () => {
  const csv = "id,2024,ok,share\n0,315.70,true,1.0\n1,317.46,false,0.00000025\n";
  const { fields, text } = await inferred(csv, { to: "csv" });
  expect(fields).toEqual([
    { name: "id", type: "I32" },
    { name: "2024", type: "F64", min_decimals: 2 },
    { name: "ok", type: "BOOL" },
    { name: "share", type: "F64", min_decimals: 1 },
  ]);
  expect(text).toBe(csv);
});

test("numbers with no zero before the point come back so in a table, and as JSON in JSON", async () => {
  const csv = "rate\n.097\n-.5\n1.25\n";
  expect(await inferred(csv, { to: "csv" })).toMatchObject({ text: csv, notes: [] });
  expect((await inferred(csv)).records.map(({ rate }) => rate)).toEqual([0.097, -0.5, 1.25]);
});

test(
  "a table of decimals comes back with its digits, or says that their form will change",
  { tags: "sweep" },
  async () => {
    const digits = fc.string({ unit: fc.constantFrom(..."0015"), maxLength: 10 });
    const numeral = fc
      .tuple(fc.constantFrom("", "-"), digits, fc.constantFrom("", "."), digits)
      .map((parts) => parts.join(""));
    await fc.assert(
      fc.asyncProperty(fc.array(numeral, { minLength: 1, maxLength: 3 }), async (cells) => {
        const csv = `id,v\n${cells.map((cell) => `a,${cell}\n`).join("")}`;
        const { text, notes } = await inferred(csv, { to: "csv" });
        if (notes.every(({ code }) => code !== "respelt"))
          expect(text.replaceAll("'", "")).toBe(csv);
      }),
      { seed: SEED, numRuns: 1000 },
    );
  },
);

test("whatever is proposed for a table holds it, and each cell keeps its value", async () => {
  const cell = fc.constantFrom(
    ...",0,-0,7, 7,-300,1.000,2.50,1.5,.5,5.,1e+21,1e-400, ,18446744073709551615".split(","),
    ..."−1,007,true,FALSE,NaN,'=1,2024-01-02T03:04:05.000Z,2024-01-02T03:04:05Z".split(","),
  );
  const columns = fc.sample(fc.tuple(cell, cell), { seed: SEED, numRuns: 1000 });
  const rows = [columns.keys(), ...[0, 1].map((row) => columns.map((pair) => pair[row]))];
  const csv = rows.map((cells) => [...cells].join()).join("\n");
  const { records } = await inferred(csv, { headerLine: 1 });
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
