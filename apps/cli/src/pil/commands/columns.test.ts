import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { BIN, definitionOf, parseLines, sandbox } from "../testing/sandbox.js";

const version = (number, ...fields) =>
  JSON.stringify({ pil: 0, definition: "orders", version: number, fields });
const FILES = {
  "v1.json": version(1, { name: "id", type: "U8" }, { name: "note", type: "STRING" }),
  "v2.json": version(
    2,
    { name: "id", type: "U16" },
    { name: "text", type: "STRING", formerly: ["note"] },
  ),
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
    const env = { ...process.env, NODE_DEBUG: "esm" };
    const { stderr } = spawnSync(process.execPath, [BIN, ...args], {
      cwd: folder,
      env,
      maxBuffer: 2 ** 28,
    });
    return /node_modules\/(@uwdata|hyparquet|fzstd|lz4js)/.test(stderr.toString());
  };
  expect(loads("pack", "old.jsonl", "-o", "a.pac")).toBe(false);
  expect(loads("unpack", "a.pac", "-o", "a.csv")).toBe(false);
  expect(loads("unpack", "a.pac", "-o", "a.arrow")).toBe(true);
});
