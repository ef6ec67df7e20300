import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { readPacs } from "@pilpack/compression";
import { definitionFromJson } from "@pilpack/core/json";
import { pack, readHeader } from "@pilpack/pac";
import { all } from "@pilpack/testing";
import { expect, test } from "vitest";
import { BIN, parseLines, sandbox, versionOf } from "../testing/sandbox.js";

const FILES = {
  "v1.json": versionOf(1, "id U8", "note STRING"),
  "v2.json": versionOf(
    2,
    "id U16",
    { name: "text", type: "STRING", formerly: ["note"] },
    "paid BOOL",
  ),
  "old.csv": "id,note\n1,a\n2,b\n3,c\n",
  "new.jsonl": '{"id":300,"text":"d","paid":true}\n',
};
const OLD = [..."abc"].map((note, i) => ({ id: i + 1, note }));
const NEW = { id: 300, text: "d", paid: true };
const MIGRATED = OLD.map(({ id, note }) => ({ id, text: note }));

async function archive() {
  const box = sandbox(FILES);
  await box.run("pack @v1.json @old.csv --max-records 1 -o @old.pac");
  await box.run("pack @v2.json @new.jsonl -o @new.pac");
  box.write("both.pac", Buffer.concat([box.bytes("old.pac"), box.bytes("new.pac")]));
  const records = async (line) => {
    await box.run(`${line} -o @out.jsonl`);
    return parseLines(box.text("out.jsonl"));
  };
  return { ...box, records };
}

test("one command goes each way, from a file or a pipe", async () => {
  const { run, spawn, records, text } = await archive();
  await run("pack @old.csv -z -o @a.pac");
  await run("unpack @a.pac -o @a.csv");
  expect(text("a.csv")).toBe(FILES["old.csv"]);
  expect(parseLines(spawn("unpack", spawn("pack", FILES["old.csv"]).bytes).stdout)).toEqual(OLD);
  expect(spawn("check a.pac").stdout).toContain("3 valid records");
  expect(spawn("explain a.pac").stdout).toContain('"c"');
  await run("pack @old.csv @new.jsonl -o @b.pac");
  expect(await records("unpack @b.pac")).toEqual([...OLD, NEW]);
});

test.each(['{"pil": 0}', '{"id": 1', '"pil": 0, "fields": []}', Buffer.of(0xa1, 0x61)])(
  "%s is a broken Definition, never data",
  async (content) => {
    await expect(sandbox({ lone: content }).run("pack @lone -o @a.pac")).rejects.toThrow(
      "not a valid Definition",
    );
  },
);

test("a lone JSON document is refused with the flag that reads it", async () => {
  const { run } = sandbox({ "page.json": '{"count": 1, "items": [{"id": 1}]}' });
  await expect(run("pack @page.json -o @a.pac")).rejects.toThrow("--path KEY");
});

test.each(["old.pac", "old.pac new.pac", "old.pac new.jsonl", "old.pac -"])(
  "pack %s is refused, since it would leave records out",
  async (files) => {
    const { spawn, path } = await archive();
    const { status, stderr } = spawn(`pack ${files} -o a.pac`);
    expect([status, existsSync(path("a.pac"))]).toEqual([2, false]);
    expect(stderr).toMatch(/old.pac would be left out: --merge .* --definition /);
  },
);

test("a first file of PACs is the Definition where its records are not lost", async () => {
  const { run, spawn, records } = await archive();
  expect(await run("pack @old.pac @old.pac -o @a.pac")).toBe("");
  await run("pack @a.pac @old.csv --append -o @a.pac");
  expect(await records("unpack @a.pac")).toEqual([...OLD, ...OLD]);
  expect(spawn("pack -d old.pac -o b.pac", '{"id":9}').stderr).toBe("");
  expect(await records("unpack @b.pac")).toEqual([{ id: 9 }]);
});

test("--merge packs the records of every file, and --name names their Definition", async () => {
  const { run, spawn, records } = await archive();
  await run("pack --merge @old.pac @new.pac -o @a.pac");
  expect(await records("unpack @a.pac")).toEqual([...MIGRATED, NEW]);
  await run("pack --merge @old.pac @new.jsonl --name shop -o @b.pac");
  expect(await records("unpack @b.pac")).toEqual([...OLD, NEW]);
  expect(JSON.parse(spawn("stat --json b.pac").stdout).definitions).toMatchObject([
    { name: "shop" },
  ]);
});

test("rewritten PACs keep their source names", async () => {
  const { run, bytes, write } = await archive();
  const definition = definitionFromJson(FILES["v1.json"]);
  const extensions = [{ type: 900, bytes: Uint8Array.of(1) }];
  const parts = [
    ["a", 1],
    ["a", 2],
    [undefined, 3],
    ["b", 4],
  ];
  const pacs = parts.map(([source, id]) => pack(definition, [{ id }], { source, extensions }));
  write("named.pac", Buffer.concat(pacs));
  async function rewritten(flags) {
    const notes = await run(`pack @v1.json @named.pac @old.csv -o @new.pac${flags}`);
    expect(notes).toContain("Extensions of type 900 were left out");
    const found = await all(readPacs([bytes("new.pac")]));
    return found.map(({ pac, count }) => [readHeader(pac).source, count]);
  }
  expect(await rewritten("")).toEqual([
    ["a", 2],
    [undefined, 1],
    ["b", 1],
    [undefined, 3],
  ]);
  expect(await rewritten(" --source c")).toEqual([["c", 7]]);
});

test("a file that is no PAC is named for what it is", async () => {
  const { run } = await archive();
  await run("unpack @old.pac -o @old.parquet");
  await expect(run("unpack @old.parquet -o @x")).rejects.toThrow("This is Arrow or Parquet");
  await expect(run("unpack @old.csv -o @x")).rejects.toThrow("This is text");
});

test("packing says when a number will come back in another form", async () => {
  const { run, write } = await archive();
  write("small.csv", "x,y\n1e-05,a\n0.5,b\n");
  expect(await run("pack @small.csv -o @x.pac")).toContain("in another form");
});

test("versions are read each as its own, or all as one", async () => {
  const { run, records, text, spawn, bytes } = await archive();
  expect(await records("unpack @old.pac @new.pac")).toEqual([...OLD, NEW]);
  expect(await records("unpack @both.pac --fields paid")).toEqual([{}, {}, {}, { paid: true }]);
  await expect(records("unpack @both.pac --fields piad")).rejects.toThrow('no field "piad"');
  await run("unpack @both.pac -o @all.json");
  expect(JSON.parse(text("all.json"))).toEqual([...OLD, NEW]);
  await run("unpack @both.pac -o @all.csv");
  expect(text("all.csv")).toBe("id,text,paid\n1,a,\n2,b,\n3,c,\n300,d,true\n");
  expect(spawn("unpack --to csv", bytes("both.pac")).stderr).toContain("another Definition");
  expect(await records("unpack @v2.json @both.pac")).toEqual([...MIGRATED, NEW]);
  expect(await records("unpack -d @both.pac @old.pac")).toEqual(MIGRATED);
  await run("pack -d @new.pac @old.pac -o @migrated.pac");
  expect(await records("unpack @migrated.pac")).toEqual(MIGRATED);
  await expect(run("unpack @v1.json @new.pac -o @x")).rejects.toThrow('"paid"');
  await expect(run("unpack @v1.json @new.pac --drop paid -o @x")).rejects.toThrow(
    "300 does not fit U8",
  );
});

test("a flag that takes a list adds to it when it is repeated", async () => {
  const { run, text, write } = sandbox({
    "wide.json": versionOf(2, "id U8", "a U8", "b U8"),
    "narrow.json": versionOf(1, "id U8"),
    "in.jsonl": '{"id":1,"a":2,"b":3}\n',
  });
  await run("pack @wide.json @in.jsonl -o @wide.pac");
  for (const flags of ["--drop a --drop b", "--drop * --drop b"]) {
    await run(`unpack @narrow.json @wide.pac ${flags} -o @out.jsonl`);
    expect(text("out.jsonl")).toBe('{"id":1}\n');
  }

  const extensions = [7, 8].map((type) => ({ type, required: true, bytes: new Uint8Array() }));
  write("more.pac", pack(definitionFromJson(text("narrow.json")), [{ id: 5 }], { extensions }));
  await run("unpack @narrow.json @more.pac --extensions 7 --extensions 8 -o @out.jsonl");
  expect(text("out.jsonl")).toBe('{"id":5}\n');
});

test("--limit and --last read only the PACs that they need", async () => {
  const { records, write, bytes } = await archive();
  write("late.pac", bytes("both.pac").with(-1, 0));
  expect(await records("unpack @late.pac --limit 3")).toEqual(OLD);
  write("early.pac", Buffer.concat([bytes("new.pac").with(-1, 0), bytes("both.pac")]));
  expect(await records("unpack @early.pac --last 2")).toEqual([OLD[2], NEW]);
  expect(await records("unpack @new.pac @old.pac --last 9")).toEqual([NEW, ...OLD]);
  expect(await records("unpack @both.pac --last 0")).toEqual([]);
});

test("--skip-damaged delivers the rest, reports the gap and fails", async () => {
  const { spawn, write, bytes } = await archive();
  write("torn.pac", Buffer.concat([bytes("old.pac").subarray(0, -4), bytes("new.pac")]));
  expect(parseLines(spawn("unpack torn.pac").stdout)).toEqual(OLD.slice(0, 2));
  const { status, stdout, stderr } = spawn("unpack torn.pac --skip-damaged");
  expect([status, parseLines(stdout)]).toEqual([1, [...OLD.slice(0, 2), NEW]]);
  expect(stderr).toMatch(/skipped \d+ bytes from offset \d+/);
  expect(stderr).toContain("1 gap skipped; 3 records");
  expect(spawn("unpack torn.pac --skip-damaged --last 1").stderr).toContain("skipped; 1 record ");
});

test("--append takes off a torn tail, and extends the file's Definition if it must", async () => {
  const { run, records, write, bytes, spawn } = await archive();
  write("log.pac", bytes("old.pac").subarray(0, -4));
  write("more.csv", "id,note,n\n999,z,1\n");
  expect(await run("pack @old.csv --append -o @log.pac")).toContain("torn tail");
  await run("pack @more.csv --append -o @log.pac");
  expect(await records("unpack @log.pac")).toEqual([
    ...OLD.slice(0, 2),
    ...OLD,
    { id: 999, note: "z", n: 1 },
  ]);
  expect(JSON.parse(spawn("stat --json log.pac").stdout)).toMatchObject({
    records: 6,
    pacs: 4,
    definitions: [
      { version: 1, records: 5 },
      { version: 2, records: 1 },
    ],
    fields: [
      { name: "id", bytes: 9 },
      { name: "note", bytes: 18 },
      { name: "n", bytes: 4 },
    ],
  });
});

test("records from a pipe that falls silent reach the disk, and outlive a kill", async () => {
  const { folder, path, records } = await archive();
  const child = spawn(process.execPath, [BIN, "pack", "v2.json", "--append", "-o", "live.pac"], {
    cwd: folder,
  });
  child.stdin.write(FILES["new.jsonl"]);
  while (
    child.exitCode === null &&
    !(existsSync(path("live.pac")) && statSync(path("live.pac")).size)
  )
    await sleep(20);
  child.kill("SIGKILL");
  await once(child, "exit");
  expect(await records("unpack @live.pac")).toEqual([NEW]);
});

test("compat fails where old data cannot be read, and infer --extend passes it", async () => {
  const { spawn, run, write, text } = await archive();
  expect(spawn("compat v1.json new.pac")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("U8 became U16"),
  });
  expect(spawn("compat v2.json v1.json").status).toBe(1);
  write("more.jsonl", '{"id":-1,"note":null,"at":"x"}\n');
  await run("infer @more.jsonl --extend @v1.json -o @next.json");
  expect(JSON.parse(text("next.json"))).toEqual(
    JSON.parse(versionOf(2, "id I32", "note STRING", "at STRING")),
  );
  write("bad.jsonl", '{"id":"one"}\n');
  expect(await run("infer @bad.jsonl --extend @v1.json -o @x.json")).toContain(
    "CBOR  widened from U8",
  );
  expect(spawn("compat v1.json x.json").status).toBe(0);
});

test("stat keeps every digit of a version", async () => {
  const version = "18446744073709551615";
  const box = sandbox({ def: versionOf(7, "id U8").replace("7", version), "a.jsonl": "{}\n" });
  await box.run("pack @def @a.jsonl -o @a.pac");
  expect(box.spawn("stat a.pac").stdout).toContain(`"orders" version ${version}:`);
  expect(JSON.parse(box.spawn("stat --json a.pac").stdout).definitions[0].version).toBe(version);
});
