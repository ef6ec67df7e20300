import { rejectionOf } from "@pilpack/testing";
import { describe, expect, test } from "vitest";
import { convert, definitionOf, inferred } from "../../testing/files.js";

const DEFINITION = definitionOf("name STRING", "zip STRING", "price F64", "count U64");
const CLEAN = 'name,zip,price,count\n"Zoë, ""Z""",00501,1.125,3\nBob,,-7.5,1000\n';
const RECORDS = [
  { name: 'Zoë, "Z"', zip: "00501", price: 1.125, count: 3 },
  { name: "Bob", zip: null, price: -7.5, count: 1000 },
];
const delimited = (mark) => CLEAN.replace(/,(?! )/g, mark);

/** The names and then the rows that a table is read as. */
async function rowsOf(csv, options) {
  const { fields, records } = await inferred(csv, options);
  const names = fields.map(({ name }) => name);
  return [names, ...records.map((record) => names.map((name) => record[name]))];
}

describe.each(
  Object.entries({
    clean: CLEAN,
    "a BOM": `\ufeff${CLEAN}`,
    "UTF-16": Buffer.from(`\ufeff${delimited("\t")}`, "utf16le"),
    CRLF: CLEAN.replaceAll("\n", "\r\n"),
    "CR CR LF": CLEAN.replaceAll("\n", "\r\r\n"),
    "CR alone": CLEAN.replaceAll("\n", "\r"),
    "mixed line ends": CLEAN.replace("\n", "\r").replace("\n", "\r\n"),
    "no last line end": CLEAN.trimEnd(),
    semicolons: delimited(";"),
    "a sep= line": `sep=|\n${delimited("|")}`,
    "a space after each comma": delimited(", "),
    "blank lines": `\n${CLEAN.replaceAll("\n", "\n\n,,,\n")}`,
    "a title": `Price list\n${CLEAN}`,
    "headings above the header": `Who,,,How many\n${CLEAN}`,
    "a title with many commas": `Prices, net, by name, by zip, 2024\n${CLEAN}`,
    "a padded title block": `Price list,,,\nPrinted,2024,by Ann,\n,,,\n${CLEAN}`,
    "a title with a comma over semicolons": `Prices, 2024\n\n${delimited(";")}`,
    "a comment as wide as the table": `# one, two, three, four\n${CLEAN}`,
    "200 lines of comments": `${"# a, b\n".repeat(200)}${CLEAN}`,
    "trailing delimiters": CLEAN.replaceAll("\n", ",,\n"),
    "spaces round the names": CLEAN.replace(/.*/, " name , zip ,price ,  count"),
  }),
)("a file with %s", (_, csv) => {
  test("reads as the clean one", async () =>
    expect((await convert(DEFINITION, csv, { size: 3 })).records).toEqual(RECORDS));
  test("infers as the clean one", async () =>
    expect((await inferred(csv)).records).toEqual(RECORDS));
});

test.each([
  ["land,2020,2021\nNO,5,6\n", ["land", "2020", "2021"]],
  ["2020,2021\n5,6\n", ["2020", "2021"]],
  ["land,2020-01-01\nNO,5\n", ["land", "2020-01-01"]],
  ["#id,name\n1,Ann\n2,Bob\n", ["#id", "name"]],
  ["# station 4, north pier\nt,d\n1,2.5\n", ["t", "d"]],
  ["# made by hand\nname,city\nAnn,Oslo\n", ["name", "city"]],
  ["# in metres\ndepth\n4\n5\n", ["depth"]],
  ["Contacts\n\nname,city\nAnn,Oslo\n", ["name", "city"]],
  ["time,temp\ns,C\n1,2\n3,4\n", ["time", "temp"]],
  ["Artikel;Preis\nSchraube;1,50\nMutter;0,75\n", ["Artikel", "Preis"]],
  ["name;city\nLovelace, Ada;London\nHopper, Grace;Rome\n", ["name", "city"]],
  ["name\nAda\nHopper, Grace\nEmmy\n", ["name"]],
  ["Group,Sub,,\n10,,Tools,hand\n,11,Saws,hand\n", ["Group", "Sub", "column 3", "column 4"]],
  ["a,b,\nx,y,z\nu,v,w\n", ["a", "b", "column 3"]],
  ["id,val,,\n1,2.5,,\n2,3.5,*,\n", ["id", "val", "column 3"]],
  ["id,name,name,name_2\n1,a,b,c\n", ["id", "name", "name_3", "name_2"]],
])("%j has the header %j", async (csv, names) => expect((await rowsOf(csv))[0]).toEqual(names));

test.each([
  [
    "Artikel;Preis, EUR\nSchraube;1,50\n",
    [
      { delimiter: "," },
      [
        ["Artikel;Preis", "EUR"],
        ["Schraube;1", 50],
      ],
    ],
    [
      { delimiter: ";" },
      [
        ["Artikel", "Preis, EUR"],
        ["Schraube", "1,50"],
      ],
    ],
  ],
  [
    "name\nLovelace, Ada\nHopper, Grace\n",
    [{ headerLine: 1 }, [["name"], ["Lovelace, Ada"], ["Hopper, Grace"]]],
    [
      { headerLine: 2 },
      [
        ["Lovelace", "Ada"],
        ["Hopper", "Grace"],
      ],
    ],
  ],
  [
    "# a,b\nname,city\nAnn,Oslo\n",
    [
      { headerLine: 1 },
      [
        ["# a", "b"],
        ["name", "city"],
        ["Ann", "Oslo"],
      ],
    ],
    [
      { headerLine: 2 },
      [
        ["name", "city"],
        ["Ann", "Oslo"],
      ],
    ],
  ],
  [
    "price\n1,50\n2,30\n",
    [{ headerLine: 1 }, [["price"], ["1,50"], ["2,30"]]],
    [
      { headerLine: 2, header: false },
      [
        ["column 1", "column 2"],
        [1, 50],
        [2, 30],
      ],
    ],
  ],
  [
    "1,north\n2,south\n",
    [
      { header: false },
      [
        ["column 1", "column 2"],
        [1, "north"],
        [2, "south"],
      ],
    ],
    [
      { headerLine: 1 },
      [
        ["1", "north"],
        [2, "south"],
      ],
    ],
  ],
  [
    "Ann,2024-01-01\nBob,2024-01-02\n",
    [
      { header: false },
      [
        ["column 1", "column 2"],
        ["Ann", "2024-01-01"],
        ["Bob", "2024-01-02"],
      ],
    ],
    [
      { headerLine: 1 },
      [
        ["Ann", "2024-01-01"],
        ["Bob", "2024-01-02"],
      ],
    ],
  ],
  [
    'id\ttext\n1\t"starts\n2\tends 12"\n',
    [
      { quotes: false },
      [
        ["id", "text"],
        [1, '"starts'],
        [2, 'ends 12"'],
      ],
    ],
    [
      { quotes: true },
      [
        ["id", "text"],
        [1, "starts\n2\tends 12"],
      ],
    ],
  ],
  [
    'id\ttitle\n1\t"Heroes"\n',
    [
      { quotes: false },
      [
        ["id", "title"],
        [1, '"Heroes"'],
      ],
    ],
    [
      { quotes: true },
      [
        ["id", "title"],
        [1, "Heroes"],
      ],
    ],
  ],
])("%j is refused with two choices, and each settles it", async (csv, ...readings) => {
  const { code, choices } = await rejectionOf(inferred(csv));
  expect(code).toBe("ambiguous");
  expect(choices.map(({ options }) => options)).toEqual(readings.map(([options]) => options));
  for (const [options, rows] of readings) expect(await rowsOf(csv, options)).toEqual(rows);
});

test("a Definition's names, or a .tsv name, settle what the shape leaves open", async () => {
  const titles = await convert(definitionOf("title STRING"), "title\nHome | Shop\nAbout | Shop\n");
  expect(titles.records).toEqual([{ title: "Home | Shop" }, { title: "About | Shop" }]);
  const [names] = await rowsOf("name\tcity, state\nAnn\tAustin, TX\n", { fileName: "a.tsv.gz" });
  expect(names).toEqual(["name", "city, state"]);
});

test.each([
  ["price\n1.234,50\n2,00\n", {}, [["price"], ["1.234,50"], ["2,00"]]],
  ["price\n1.234,50\n7,00\n", { decimal: "comma" }, [["price"], [1234.5], [7]]],
  ["price, net\n1,234.50\n", {}, [["price, net"], ["1,234.50"]]],
  ["1.234,50\n2,00\n", { header: false }, [["column 1"], ["1.234,50"], ["2,00"]]],
  ["1,5\n", { header: false, decimal: "comma", fileName: "a.csv" }, [["column 1"], [1.5]]],
  ["name\nLovelace, Ada\nHopper, Grace\n", {}, [["name"], ["Lovelace, Ada"], ["Hopper, Grace"]]],
])("the one column of %j is not cut at its commas", async (tsv, options, rows) => {
  expect(await rowsOf(tsv, { fileName: "a.tsv", ...options })).toEqual(rows);
});

test("CSV is still read under a .tsv name", async () => {
  expect((await rowsOf(CLEAN, { fileName: "a.tsv" }))[0]).toEqual(Object.keys(RECORDS[0]));
});

test.each([
  ["id,name\n1,Ann,x,y\n2,Bob,z,w\n", "line 2: 4 cells, but the header on line 1 names 2"],
  ["id,name\na,Ann,x,y\nb,Bob,z,w\n", "but line 2 has 4 cells"],
  ["a,b\n1,5,2,5\n3,5,4,5\n", "line 2: 4 cells"],
  ["Title\na,b\n1,2\n3,4\nSource: us\n", "line 5: 1 cell"],
  ['"Q1" report\nname,n\nAnn,1\n', '{"headerLine":2}'],
  ["4\n7\n", "looks like a record"],
  ['"1","north"\n"2","south"\n', "looks like a record"],
])("%j is never read as something else", async (csv, message) => {
  await expect(inferred(csv)).rejects.toThrow(message);
});

test("a skipped title and a renamed column are reported", async () => {
  const { notes } = await inferred("Price list\nn,n\n1,2\n");
  expect(notes).toMatchObject([
    { code: "title", message: expect.stringContaining('"Price list"') },
    { code: "renamed", message: expect.stringContaining('"n_2"') },
  ]);
});

describe("quotes in TSV", () => {
  const plain = "0\tplain\n".repeat(20_000);

  test.each([
    ['1\t"Heroes" (live)\n', '"Heroes" (live)'],
    ['1\t"Heroes"\n2\t5\'9" tall\n', '"Heroes"'],
    ['1\t"open\n2\tplain\n', '"open'],
    ['1\t"say ""hi"""\n', 'say "hi"'],
    ['1\t"a, b"\n', "a, b"],
    ['1\t"a\r\nb"\n', "a\r\nb"],
    ['"1"\t"a"\n', "a"],
  ])("%j holds %j, near the top or far down", async (rows, text) => {
    for (const before of ["", plain]) {
      const { records } = await inferred(`id\ttext\n${before}${rows}`, { size: 5000 });
      expect(records.find(({ id }) => id === 1).text).toBe(text);
    }
  });

  test("two stray quotes far down swallow no row", async () => {
    const error = await rejectionOf(inferred(`id\ttext\n${plain}1\t"a\n2\tb"\n${plain}`));
    expect(error).toMatchObject({ code: "ambiguous", line: 20_002 });
  });
});
