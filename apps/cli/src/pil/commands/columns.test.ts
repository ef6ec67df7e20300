import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BIN, definitionOf, parseLines, sandbox, versionOf } from "../testing/sandbox.js";

const FILES = {
  "v1.json": versionOf(1, "id U8", "note STRING"),
  "v2.json": versionOf(2, "id U16", { name: "text", type: "STRING", formerly: ["note"] }),
  "old.jsonl": '{"id":1,"note":"a"}\n{"id":2}\n{"id":3,"note":"c"}\n',
  "new.jsonl": '{"id":300,"text":null}\n',
};

async function archive() {
  const box = sandbox(FILES);
  await box.run("pack @v1.json @old.jsonl -o @old.pac");
  await box.run("pack @v2.json @new.jsonl -z -o @new.pac");
  async function records(packing) {
    await box.run(`pack ${packing} -o @back.pac`);
    await box.run("unpack @back.pac -o @back.jsonl");
    return parseLines(box.text("back.jsonl"));
  }
  return { ...box, records };
}

test.each(["parquet", "arrow", "arrows", "parquet.gz"])(
  "a PAC comes back from a .%s file byte for byte",
  async (extension) => {
    const { run, bytes, records } = await archive();
    await run(`unpack @old.pac -o @a.${extension}`);
    await records(`@a.${extension}`);
    expect(bytes("back.pac")).toEqual(bytes("old.pac"));
  },
);

test("several versions are written under the latest, in whichever order they come", async () => {
  const { run, records } = await archive();
  const notes = await run("unpack @new.pac @old.pac --last 4 -o @a.parquet");
  expect(notes).toContain('ABSENT and NULL both became null in "text"');
  expect((await records("@a.parquet")).slice(0, 2)).toEqual([
    { id: 300, text: null },
    { id: 1, text: "a" },
  ]);
});

test("--fields and a Definition apply on either side", async () => {
  const { run, records, write, text } = await archive();
  await run("unpack @old.pac --fields note --limit 1 -o @note.arrow");
  expect(await records("@note.arrow @note.arrow")).toEqual([{ note: "a" }, { note: "a" }]);
  await run("unpack @old.pac -o @a.parquet");
  write("ids.json", definitionOf("id F64"));
  await expect(records("@ids.json @a.parquet")).rejects.toThrow('no field for the column "note"');
  expect(await records("@ids.json @a.parquet --fields id")).toEqual([
    { id: 1 },
    { id: 2 },
    { id: 3 },
  ]);
  await run("infer @a.parquet -o @a.json");
  expect(JSON.parse(text("a.json"))).toEqual(JSON.parse(FILES["v1.json"]));
});

/** Appends a file of columns to a PAC of version 1, and gives its last Definition and all records. */
async function appended(oldFields, oldRows, newFields, newRows, format = "parquet") {
  const box = sandbox({
    "old.json": versionOf(1, ...oldFields),
    "old.jsonl": oldRows,
    "new.json": definitionOf(...newFields),
    "new.jsonl": newRows,
  });
  await box.run("pack @old.json @old.jsonl -o @all.pac");
  await box.run("pack @new.json @new.jsonl -o @new.pac");
  await box.run(`unpack @new.pac -o @new.${format}`);
  expect(box.spawn("pack --append -o all.pac", box.bytes(`new.${format}`)).stderr).toBe("");
  await box.run(`infer @new.${format} --extend @old.json -o @next.json`);
  await box.run("unpack @next.json @all.pac -o @all.jsonl");
  const { version, fields } = JSON.parse(box.text("next.json"));
  const types = fields.map(({ name, type }) => `${name} ${type}`);
  return { version, types, rows: box.text("all.jsonl") };
}

test.each(["parquet", "arrows"])(
  "--append adds the new columns of %s, and widens a field as far as its values need",
  async (format) => {
    const old = '{"id":1,"at":"2026-01-01T00:00:00.001Z","note":"a"}\n';
    const rows = '{"id":300,"at":"2026-01-01T00:00:00.000001Z","raw":"AAE="}\n';
    const raw = { name: "raw", type: "BYTES", formerly: ["note"] };
    const result = await appended(
      ["id U8", "at TIMESTAMP_MS", "note STRING"],
      old,
      ["id I64", "at TIMESTAMP_NS", raw],
      rows,
      format,
    );
    expect(result).toEqual({
      version: 2,
      types: ["id I32", "at TIMESTAMP_US", "note STRING", "raw BYTES"],
      rows: old.replace(".001Z", ".001000Z") + rows,
    });
  },
);

test.each([
  ["v U8", "v I64", "7", "v U8"],
  ["v U8", "v I64", "-9007199254740993", "v I64"],
  ["v TIMESTAMP_MS", "v TIMESTAMP_NS", '"2026-01-01T00:00:00.001Z"', "v TIMESTAMP_MS"],
  ["v U8", "v F64", "0.1", "v F64"],
  ["v F32", "v F64", "0.1", "v F64"],
  ["v F64", "v F32", '"NaN"', "v F64"],
  ["v ARRAY<U8>", "v ARRAY<I32>", "[-1]", "v ARRAY<I32>"],
  ["@fields CBOR", "v I32", "7", "@fields CBOR"],
])("--append to %s of %s with %s gives %s", async (old, column, value, type) => {
  const { version, types, rows } = await appended([old], "{}\n", [column], `{"v":${value}}\n`);
  expect([version, types]).toEqual([type === old ? 1 : 2, [type]]);
  expect(rows.replaceAll('"', "")).toBe(`{}\n{v:${value.replaceAll('"', "")}}\n`);
});

test("the first file's times keep their meaning when a later file widens their type", async () => {
  const rows = ['{"at":"2026-01-01T00:00:00.001Z"}', '{"at":"2026-01-01T00:00:00.000001Z"}'];
  const { run, write, text } = sandbox();
  for (const [at, type] of ["TIMESTAMP_MS", "TIMESTAMP_US"].entries()) {
    write("def.json", definitionOf(`at ${type}`));
    write("rows.jsonl", rows[at]);
    await run("pack @def.json @rows.jsonl -o @rows.pac");
    await run(`unpack @rows.pac -o @${at}.parquet`);
  }
  await run("pack @0.parquet @1.parquet -o @both.pac");
  await run("unpack @both.pac -o @both.jsonl");
  expect(text("both.jsonl")).toBe(`${rows[0].replace(".001Z", ".001000Z")}\n${rows[1]}\n`);
});

test.each(["arrow", "parquet"])(
  "%s goes through pipes, and is known by its content",
  async (format) => {
    const { spawn, bytes } = await archive();
    const piped = spawn(`unpack --to ${format}`, bytes("old.pac")).bytes;
    expect(spawn("pack", piped).bytes).toEqual(bytes("old.pac"));
    const cut = spawn("pack -o cut.pac", piped.subarray(0, -8));
    expect(cut).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("damaged or cut short"),
    });
  },
);

test("no command writes other bytes under such a name", async () => {
  const { run, path } = await archive();
  for (const line of [
    "pack @old.jsonl",
    "infer @old.jsonl",
    "unpack @old.pac --to csv",
    "unpack @old.pac --to arrow",
  ]) {
    await expect(run(`${line} -o @a.parquet`)).rejects.toThrow(".parquet file");
  }
  expect(existsSync(path("a.parquet"))).toBe(false);
});

test("the libraries are loaded only for a file that needs them", async () => {
  const { folder } = await archive();
  const loads = (...args) => {
    const env = { ...process.env, NODE_DEBUG: "module" };
    const { stderr } = spawnSync(process.execPath, [BIN, ...args], {
      cwd: folder,
      env,
      maxBuffer: 2 ** 28,
    });
    // The libraries are in the bundle's files, where their functions keep their names.
    const files = Array.from(stderr.toString().matchAll(/ load (".+\.cjs") for/g), ([, path]) =>
      JSON.parse(path),
    );
    return files.some((file) =>
      /function (encodeRecordBatch|parquetMetadata)\(/.test(readFileSync(file, "utf8")),
    );
  };
  expect(loads("pack", "old.jsonl", "-o", "a.pac")).toBe(false);
  expect(loads("unpack", "a.pac", "-o", "a.csv")).toBe(false);
  expect(loads("unpack", "a.pac", "-o", "a.arrow")).toBe(true);
  expect(loads("unpack", "a.pac", "-o", "a.parquet")).toBe(true);
});
