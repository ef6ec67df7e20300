import { readdirSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { definitionOf, parseLines, sandbox } from "../testing/sandbox.js";

const def = definitionOf("id U8", "note STRING");

/** Infers, packs and unpacks a file, with the same flags for reading each time. */
async function throughPac(name, content, flags = "", output = "out") {
  const box = sandbox({ [name]: content });
  await box.run(`infer @${name} -o @def ${flags}`.trim());
  const notes = await box.run(`pack @def @${name} -o @pac ${flags}`.trim());
  await box.run(`unpack @def @pac -o @${output}`);
  return { notes, text: box.text(output), def: JSON.parse(box.text("def")) };
}

test.each([
  ["1,north\n2,south\n", "--no-header", { "column 1": 1, "column 2": "north" }],
  ["a;b, c\nx;y,z\n", "--delimiter ';'", { a: "x", "b, c": "y,z" }],
  ["name\nLovelace, Ada\nHopper, Grace\n", "--header-line 1", { name: "Lovelace, Ada" }],
  ['id\ttext\n1\t"a\n2\tb"\n', "--no-quotes", { id: 1, text: '"a' }],
  ['id\ttext\n1\t"a\n2\tb"\n', "--quotes", { id: 1, text: "a\n2\tb" }],
  [Buffer.from("name\nZoë\n", "latin1"), "--encoding windows-1252", { name: "Zoë" }],
])("the refusal of %j names %s, which settles it", async (table, flag, first) => {
  await expect(throughPac("in", table)).rejects.toThrow(`\n  ${flag} `);
  const { text } = await throughPac("in", table, flag.replaceAll("'", ""));
  expect(parseLines(text)[0]).toEqual(first);
});

test.each([
  ["n\n1\n\n2\n", "Skipped 1 blank row", "--keep-blank-rows", '{"n":null}'],
  ["f\n'=1\n", "1 cell lost", "--verbatim", `{"f":"'=1"}`],
])(
  "what is done to %j is reported, with the flag that stops it",
  async (table, said, flag, json) => {
    const { notes, text } = await throughPac("in", table);
    expect(notes).toMatch(new RegExp(`${said}.*\n  ${flag} `));
    expect(text).not.toContain(json);
    expect(await throughPac("in", table, flag)).toMatchObject({
      notes: "",
      text: expect.stringContaining(json),
    });
  },
);

test("unpack counts the apostrophes that it adds, and --verbatim adds none", async () => {
  const box = sandbox({ def, rows: '{"id":1,"note":"=1"}' });
  await box.run("pack @def @rows -o @pac");
  expect(await box.run("unpack @def @pac -o @a.csv")).toContain("1 cell got");
  expect(await box.run("unpack @def @pac -o @b.csv --verbatim")).toBe("");
  expect([box.text("a.csv"), box.text("b.csv")]).toEqual(["id,note\n1,'=1\n", "id,note\n1,=1\n"]);
});

test("F32 is inferred only when asked for, and pack and check count what it rounds", async () => {
  const box = sandbox({ first: "price\n1.5\n", later: "price\n1234567.89\n16777217\n" });
  await box.run("infer @first -o @wide");
  await box.run("infer @first --float32 -o @narrow");
  expect(await box.run("pack @wide @later -o @pac")).toBe("");
  expect(await box.run("pack @narrow @later -o @pac")).toContain("rounded 2 values");
  expect(box.spawn("check narrow later").stderr).toContain("rounded 2 values");
});

test("--path takes the records from a gzipped document, and times come back as spelt", async () => {
  const record = '{"at":"2024-01-02T03:04:33Z"}';
  const file = gzipSync(`{"type":"x","features":[${record}]}`);
  const { text, def } = await throughPac("quakes.json.gz", file, "--path features");
  expect(text).toBe(`${record}\n`);
  expect(def).toMatchObject({ definition: "quakes", fields: [{ type: "TIMESTAMP_MS" }] });
});

test("every command reads gzip, and writes it where -o says so", async () => {
  const table = "id,note\n1,a\n";
  const box = sandbox({ def, "in.csv.gz": gzipSync(table) });
  await box.run("pack @def @in.csv.gz -o @pac.gz");
  await box.run("encode @def @in.csv.gz -o @frames.gz");
  await box.run("unpack @def @pac.gz -o @a.csv.gz");
  await box.run("decode @def @frames.gz -o @b.jsonl.gz");
  expect(String(gunzipSync(box.bytes("a.csv.gz")))).toBe(table);
  expect(String(gunzipSync(box.bytes("b.jsonl.gz")))).toBe('{"id":1,"note":"a"}\n');
  box.write("pac", gunzipSync(box.bytes("pac.gz")));
  expect(box.spawn("explain def pac.gz").stdout).toBe(box.spawn("explain def pac").stdout);
  for (const name of ["pac.gz", "frames.gz", "b.jsonl.gz"]) {
    expect(box.spawn(`check def ${name}`).stdout).toContain("1 valid record");
  }
});

test.each([
  ["unpack def pac -o x.xlsx", "does not write .xlsx"],
  ["unpack def pac -o x.csv.zst", "does not write .zst"],
  ["unpack def pac -o x.pac", "the output is text"],
  ["pack def rows -o x.csv", "the output is binary"],
  ["infer rows -o x.yaml", "does not write .yaml"],
])("pil %s is refused, and writes nothing", (line, message) => {
  const box = sandbox({ def, rows: "id\n1\n", pac: "" });
  expect(box.spawn(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(readdirSync(box.folder)).toHaveLength(3);
});

test("the built command shares a large table among threads, in both directions", () => {
  const rows = Array.from({ length: 50_000 }, (_, id) => `${id},${`note ${id} `.repeat(9)}.\n`);
  const table = `id,note\n${rows.join("")}`;
  const box = sandbox({ "in.csv": table });
  vi.stubEnv("NODE_DEBUG", "worker");
  onTestFinished(() => vi.unstubAllEnvs());
  for (const line of ["pack in.csv -o a.pac", "unpack a.pac -o out.csv"]) {
    const { status, stderr } = box.spawn(`${line} --workers 2`);
    expect([status, stderr.match(/created Worker/g)?.length]).toEqual([0, 2]);
  }
  expect(box.text("out.csv") === table).toBe(true);
});
