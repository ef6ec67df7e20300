import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { listVersions, readPacs } from "@pilpack/compression";
import { define } from "@pilpack/core";
import { newestOf } from "@pilpack/core/infer";
import { pack } from "@pilpack/pac";
import { all, hasShared, rejectionOf, scratch, SHARED } from "@pilpack/testing";
import { describe, expect, test } from "vitest";
import { inferFiles, packFiles, unpackFiles } from "./index.js";
import { file, packed, rangesOf, unpacked } from "./testing/jobs.js";

const lines = (...texts) => texts.map((text) => `${text}\n`).join("");
const typesOf = ({ fields }) => fields.map(({ name, type }) => `${name} ${type}`);
const version = (number, ...fields) =>
  define({
    pil: 0,
    definition: "log",
    version: number,
    fields: fields.map((field) => ({ name: field.split(" ")[0], type: field.split(" ")[1] })),
  });

async function appendEach(files, options) {
  const path = scratch("log.pac");
  for (const each of files) await packFiles([each], path, { ...options, append: true });
  return path;
}

/** The file's records as its newest version, which no union may help with. */
async function asNewest(path, options) {
  const versions = await listVersions(rangesOf(readFileSync(path)));
  const definition = newestOf(versions.map((each) => each.definition));
  return unpacked([path], { ...options, definition });
}

describe.runIf(hasShared)("two files that disagree", () => {
  const folder = join(SHARED, "cases/several");
  // A cell has no type of its own, so tables are compared as tables.
  test.each(hasShared ? readdirSync(folder) : [])("%s", async (name) => {
    const paths = readdirSync(join(folder, name)).map((each) => join(folder, name, each));
    const alone = async (path, to) => unpacked([await packed([path])], { to });
    for (const [a, b] of [paths, paths.toReversed()]) {
      const to = a.endsWith(".csv") ? "csv" : "jsonl";
      const expected = (await alone(a, to)) + (await alone(b, to)).replace(/^id.*\n/, "");
      const log = await appendEach([a, b]);
      for (const result of [await packed([a, b]), log]) {
        expect(await unpacked([result], { to })).toBe(expected);
        const parquet = await unpacked([result], { to: "parquet" });
        expect(await unpacked([await packed([parquet])], { to: "csv" })).toBe(
          await unpacked([result], { to: "csv" }),
        );
      }
      expect(await asNewest(log, { to })).toBe(expected);
    }
  });
});

test.each([
  ['"2024-01-01T00:00:00Z"', "1704067200", "CBOR"],
  ['"2024-01-01T00:00:00Z"', '"2024-01-01T05:00:00+02:00"', "STRING"],
  ['"2024-01-01T00:00:00Z"', '"2024-02-01"', "STRING"],
  ['"2024-01-01T00:00:00Z"', '"2024-01-01T00:00:00.000001Z"', "TIMESTAMP_US"],
  ['"2024-01-01T00:00:00.001Z"', '"2024-01-01T00:00:00.000001Z"', "STRING"],
  ['"2024-01-01T00:00:00.001Z"', '"2024-01-01T00:00:00Z"', "TIMESTAMP_MS"],
  ['"9999-01-01T00:00:00Z"', '"2024-01-01T00:00:00.000000001Z"', "STRING"],
  ["1", '"x"', "CBOR"],
  ["1", "0.5", "F64"],
  ["5000000000", "0.5", "F64"],
  ["5000000000", "-1", "I64"],
  ["18446744073709551615", "-1", "CBOR"],
  ["null", "5", "I32"],
  ["[1]", "[300]", "ARRAY<I32>"],
  ["[1]", '["x"]', "CBOR"],
])("%s and %s give %s, in either order and when appended", async (a, b, type) => {
  const texts = [a, b].map((value) => lines(`{"v":${value}}`));
  for (const order of [texts, texts.toReversed()]) {
    const files = () => order.map((text) => file("a.jsonl", text));
    expect(typesOf((await inferFiles(files())).definition)).toEqual([`v ${type}`]);
    const log = await appendEach(files());
    expect(typesOf((await inferFiles([], { extend: log })).definition)).toEqual([`v ${type}`]);
    expect(await asNewest(log)).toBe(order.join(""));
  }
});

test.each([
  ["1.9", "1.10", "STRING"],
  ["1.25", "1.50", "F64"],
  ["0.5", ".5", "STRING"],
  ["94105", "02134", "STRING"],
  ["", "5", "I32"],
  ["true", "1", "STRING"],
])("the cells %j and %j give %s, when appended too", async (a, b, type) => {
  for (const cells of [
    [a, b],
    [b, a],
  ]) {
    const files = () => cells.map((cell) => file("a.csv", `id,v\nx,${cell}\n`));
    expect((await inferFiles(files())).definition.fields[1].type).toBe(type);
    const log = await appendEach(files());
    expect((await inferFiles([], { extend: log })).definition.fields[1].type).toBe(type);
    expect(await asNewest(log, { to: "csv" })).toBe(`id,v\nx,${cells[0]}\nx,${cells[1]}\n`);
  }
});

test("a cell beside JSON's numbers is a number only if it is written as one", async () => {
  const table = file("b.csv", 'id,v\na,7\nb,1.10\nc,null\nd,"{""k"": 1}"\n');
  const result = await packed([file("a.jsonl", '{"v":1}\n'), table]);
  expect(await unpacked([result], { fields: ["v"] })).toBe(
    lines('{"v":1}', '{"v":7}', '{"v":"1.10"}', '{"v":"null"}', '{"v":"{\\"k\\": 1}"}'),
  );
});

test("what a file exports can be appended to it with no new version", async () => {
  const definition = version(0, "list ARRAY<U8>", "raw BYTES", "any CBOR", "@fields CBOR");
  const record = '{"list":[1,2],"raw":"AQI=","any":{"a":1},"other":true}\n';
  const path = await appendEach([file("a.jsonl", record)], { definition });
  for (const to of ["jsonl", "csv", "parquet"]) {
    const exported = file(`a.${to}`, await unpacked([path], { to, limit: 1 }));
    expect((await packFiles([exported], path, { append: true })).choices).toEqual([]);
  }
  expect(await unpacked([path])).toBe(record.repeat(4));
});

test.each([
  [['{"@type":1}', '{"type":"x"}', '{"@type":2,"type":"y"}']],
  [['{"a":1}', '{"@fields":5}', '{"":[]}', '{"__proto__":1}']],
])("keys whose names clash stay apart: %j", async (records) => {
  const log = await appendEach(records.map((text) => file("a.jsonl", text)));
  expect(await asNewest(log)).toBe(lines(...records));
});

test("a former name can be a key again", async () => {
  const path = await appendEach([file("a.jsonl", '{"note":"a"}')], {
    definition: version(1, "note STRING"),
  });
  const fields = [{ name: "text", type: "STRING", formerly: ["note"] }];
  const definition = define({ pil: 0, definition: "log", version: 2, fields });
  await packFiles([file("a.jsonl", '{"text":"b"}')], path, { definition, append: true });
  await packFiles([file("a.jsonl", '{"note":7}')], path, { append: true });
  expect(await asNewest(path)).toBe(lines('{"note":"a"}', '{"text":"b"}', '{"note":7}'));
});

test("appenders that each bring a key take turns to add it", async () => {
  const path = await appendEach([file("a.jsonl", '{"id":0}')]);
  const records = [..."abcde"].map((key) => `{"${key}":1}`);
  await Promise.all(
    records.map((text) => packFiles([file("a.jsonl", text)], path, { append: true })),
  );
  expect((await asNewest(path)).trim().split("\n").sort()).toEqual([...records, '{"id":0}']);
});

describe("a file that has forked", () => {
  const carried = (definition, record) => pack(definition, [record], { carryDefinition: true });
  const forked = () => {
    const path = scratch("log.pac");
    writeFileSync(path, carried(version(0, "id U8"), { id: 1 }));
    appendFileSync(path, carried(version(1, "id U8", "a BOOL", "c U8"), { id: 2, a: true, c: 5 }));
    appendFileSync(
      path,
      carried(version(1, "id U16", "b U8", "c STRING"), { id: 300, b: 7, c: "x" }),
    );
    return path;
  };
  const records = ['{"id":1}', '{"id":2,"c":5,"a":true}', '{"id":300,"b":7,"c":"x"}'];

  test("is exported, merged and rewritten as the union of its versions", async () => {
    expect(await unpacked([forked()], { to: "csv" })).toBe("id,b,c,a\n1,,,\n2,,5,true\n300,7,x,\n");
    const { definition } = await inferFiles([], { extend: forked() });
    for (const options of [{}, { definition }])
      expect(await unpacked([await packed([forked()], options)])).toBe(lines(...records));
  });

  test("is mended by the next append", async () => {
    const path = forked();
    await packFiles([file("a.jsonl", '{"id":4}')], path, { append: true });
    expect(await asNewest(path)).toBe(lines(...records, '{"id":4}'));
  });
});

test.each([
  ["drops a field", version(2, "at TIMESTAMP_US"), "{}", '"id"'],
  ["is another version 1", version(1, "id U8", "other U8"), "{}", '"at"'],
  ["cannot hold an old value", version(2, "id U8", "at TIMESTAMP_NS"), "{}", "does not fit"],
  ["is older, and has more", version(0, "id U16"), '{"id":300}', "U16 cannot be read as U8"],
])("an append is refused under a Definition that %s", async (_, definition, record, cause) => {
  const old = file("a.jsonl", '{"id":1,"at":"9999-12-31T00:00:00.000000Z"}');
  const path = await appendEach([old], { definition: version(1, "id U8", "at TIMESTAMP_US") });
  const before = readFileSync(path);
  const { message } = await rejectionOf(
    packFiles([file("a.jsonl", record)], path, { definition, append: true }),
  );
  expect(message).toContain("could not be read as its newest version");
  expect(message).toContain(cause);
  expect(readFileSync(path)).toEqual(before);
});

test("an old version may not add a value that the newest has no room for", async () => {
  const path = await appendEach([file("log.csv", "id,v\na,\n"), file("b.csv", "id,v\nb,5\n")]);
  const definition = version(0, "id STRING", "v STRING");
  const append = (text) => packFiles([file("c.csv", text)], path, { definition, append: true });
  await append("id,v\nc,6\n");
  expect((await rejectionOf(append("id,v\nd,x\n"))).message).toContain('"x" does not fit I32');
  expect(await asNewest(path, { to: "csv" })).toBe("id,v\na,\nb,5\nc,6\n");
});

test("files that were packed apart are one table, and merge", async () => {
  const mon = await packed([
    file("mon.jsonl", '{"id":1,"at":"2024-01-01T00:00:00.001Z","n":null}'),
  ]);
  const tue = await packed([
    file("tue.jsonl", '{"id":300,"at":"2024-01-02T00:00:00Z","n":5,"new":true}'),
  ]);
  expect(await unpacked([mon, tue], { to: "csv" })).toBe(
    "id,at,n,new\n1,2024-01-01T00:00:00.001Z,,\n300,2024-01-02T00:00:00Z,5,true\n",
  );
  const { definition } = await inferFiles([await unpacked([tue, mon], { to: "parquet" })]);
  expect(typesOf(definition)).toEqual(["id I32", "at TIMESTAMP_MS", "n I32", "new BOOL"]);
  expect(await unpacked([await packed([mon, tue])])).toBe(await unpacked([mon, tue]));
  expect(await unpacked([Buffer.concat([mon, tue])], { to: "csv" })).toBe(
    await unpacked([mon, tue], { to: "csv" }),
  );
});

test("a key that one file keeps in @fields and another in a field is one column", async () => {
  const mon = await packed([file("a.jsonl", '{"id":1,"at":"2024-01-01T00:00:00.001Z"}')], {
    definition: version(0, "id U8", "@fields CBOR"),
  });
  const tue = await packed([file("tue.jsonl", '{"id":2,"at":"2024-01-02T00:00:00.002Z"}')]);
  const { definition } = await inferFiles([mon, tue]);
  expect(typesOf(definition)).toEqual(["id U8", "@fields CBOR", "at TIMESTAMP_MS"]);
  expect(await unpacked([await packed([mon, tue])])).toBe(await unpacked([mon, tue]));
});

test.each([
  ["a.jsonl", '{"v":"2024-01-01T05:00:00+02:00"}', "TIMESTAMP_MS", '"2024-01-01T03:00:00.000Z"'],
  ["a.jsonl", '{"v":1704067200}', "TIMESTAMP_MS", '"1970-01-20T17:21:07.200Z"'],
  ["a.jsonl", '{"v":"0B0E9F3C-1111-4222-8333-44445555AAAA"}', "UUID", '"0b0e9f3c-1111'],
  ["a.jsonl", '{"v":["5"]}', "ARRAY<U8>", "5"],
  ["a.jsonl", '{"v":"-_8"}', "BYTES", '"+/8="'],
  ["a.csv", "x,1.10", "F64", "1.1"],
  ["a.csv", "x,0.10000000000000001", "F64", "0.1"],
  ["a.csv", "x,007", "U8", "7"],
  ["a.csv", "x,TRUE", "BOOL", "true"],
])("a named Definition counts what it respells: %s %s", async (name, line, type, result) => {
  const text = (name.endsWith("csv") ? "id,v\n" : "") + `${line}\n`.repeat(40_000);
  const definition = version(0, "id STRING", `v ${type}`);
  const { notes } = await packFiles([file(name, text)], () => {}, { definition });
  expect(notes).toEqual([expect.objectContaining({ code: "respelt" })]);
  expect(notes[0].message).toContain('40,000 values of "v"');
  expect(notes[0].message).toContain(`became ${result}`);
});

test("so it does in a column of text", async () => {
  const parquet = await unpacked([await packed([file("a.jsonl", '{"v":"2024-01-01"}')])], {
    to: "parquet",
  });
  const { notes } = await packFiles([parquet], () => {}, {
    definition: version(0, "v TIMESTAMP_MS"),
  });
  expect(notes[0].message).toContain('"2024-01-01" in record 0 became "2024-01-01T00:00:00.000Z"');
});

test("a file may be a path, bytes, a Blob or a stream, and so may be gzipped", async () => {
  const path = scratch("first.csv");
  writeFileSync(path, "n\n1\n");
  const bytes = (n) => Buffer.from(`{"n":${n}}`);
  const files = [
    path,
    bytes(2),
    new Blob([gzipSync(bytes(3))]),
    new Blob([bytes(4)]).stream(),
    [bytes(5)],
  ];
  const chunks = [];
  const result = await packFiles(
    files,
    new WritableStream({ write: (chunk) => void chunks.push(chunk) }),
    { gzip: true },
  );
  expect(result).toMatchObject({
    records: 5,
    bytes: Buffer.concat(chunks).length,
    definition: { name: "first" },
  });
  const csv = scratch("out.csv");
  expect(await unpackFiles([chunks], csv)).toMatchObject({ records: 5 });
  expect(readFileSync(csv, "utf8")).toBe("n\n1\n2\n3\n4\n5\n");
});

test("the Definition is the one that `inferFiles` gives as text, and --name names it", async () => {
  const files = () => [file("a.csv", "price,state\n1.50,paid\n2.25,paid\n3.75,paid\n4.00,paid\n")];
  const [{ writtenWith }] = await all(readPacs([await packed(files(), { name: "shop" })]));
  const { text } = await inferFiles(files(), { name: "shop" });
  expect(define(JSON.parse(text)).bytes).toEqual(writtenWith.bytes);
  expect(writtenWith.name).toBe("shop");
});

test("a fault names its file, its record and its cell, and leaves nothing", async () => {
  const path = scratch("out.pac");
  const files = [file("a.csv", "id,n\na,1\n"), file("b.csv", 'id,n\na,2\n"b,c",300\n')];
  const error = await rejectionOf(
    packFiles(files, path, { definition: version(0, "id STRING", "n U8") }),
  );
  expect(error).toMatchObject({ file: "b.csv", line: 3, record: 1, span: { start: 6, end: 9 } });
  await rejectionOf(packFiles([file("c.jsonl", "{")], path, { append: true }));
  expect(existsSync(path)).toBe(false);
});

test("lines that come after a file was surveyed are not packed unseen", async () => {
  const path = scratch("live.csv");
  writeFileSync(path, "v,w\n1e-05,a\n1.9,a\n");
  // The note comes between the two readings.
  const onNote = () => appendFileSync(path, "1.10,a\n");
  expect(await unpacked([await packed([path], { onNote })], { to: "csv" })).toBe(
    "v,w\n0.00001,a\n1.9,a\n",
  );
});

test("an aborted job leaves the old file as it was", async () => {
  const path = scratch("out.pac");
  writeFileSync(path, "old");
  const stop = new AbortController();
  async function* endless() {
    for (let n = 0; ; n++) {
      if (n === 3) stop.abort();
      yield Buffer.from('{"id":1}\n');
    }
  }
  const options = { definition: version(0, "id U8"), signal: stop.signal };
  await expect(packFiles([endless()], path, options)).rejects.toThrow("aborted");
  expect([readdirSync(join(path, "..")), readFileSync(path, "utf8")]).toEqual([["out.pac"], "old"]);
});

test.each([
  [{ gizp: true }, "gizp"],
  [{ bare: true }, "would lose an inferred Definition"],
  [{ append: true }, "by its path"],
  [{ merge: true, definition: version(0, "id U8") }, "either named or inferred"],
])("options that cannot be met are refused (%#)", async (options, message) => {
  expect((await rejectionOf(packed([file("a.jsonl", "{}")], options))).message).toContain(message);
});
