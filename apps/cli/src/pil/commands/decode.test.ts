import { expect, test } from "vitest";
import { definitionOf, parseLines, sandbox } from "../testing/sandbox.js";

const def = definitionOf("id U16", "note STRING", "@fields CBOR");
const records = Array.from({ length: 300 }, (_, id) => ({ id, note: `note ${id}` }));
const rows = JSON.stringify(records);

test.each(["", " --gzip"])(
  "damage in a file of PACs%s is reported by number and offset, after the earlier records",
  async (gzip) => {
    const box = sandbox({ def, rows });
    await box.run(`pack @def @rows --max-records 100 -o @pac${gzip}`);
    const file = box.bytes("pac");
    const second = file.readUInt32LE(0);
    const third = second + file.readUInt32LE(second);
    file[gzip ? third + 40 : file.length - 1] ^= 0xff;

    const { status, stdout, stderr } = box.spawn("unpack def", file);
    expect(status).toBe(1);
    expect(parseLines(stdout)).toEqual(records.slice(0, 200));
    const offset = gzip ? third + 16 : third;
    expect(stderr).toMatch(new RegExp(`PAC 2, .*offset ${offset}: .*\nThe 200 records before`));
  },
);

test("frames that are cut short fail after the whole ones", async () => {
  const box = sandbox({ def, rows });
  await box.run("encode @def @rows -o @frames");
  const { status, stdout, stderr } = box.spawn("decode def", box.bytes("frames").subarray(0, -1));
  expect([status, parseLines(stdout).length]).toEqual([1, 299]);
  expect(stderr).toContain("record 299");
});

test("a PAC is not taken for frames, nor frames or nothing for a PAC", async () => {
  const box = sandbox({ def, rows, empty: "" });
  await box.run("encode @def @rows -o @frames");
  await box.run("pack @def @rows -o @plain");
  await box.run("pack @def @rows -z -o @gzipped");
  await expect(box.run("decode @def @plain -o @out")).rejects.toThrow("pil unpack");
  await expect(box.run("decode @def @gzipped -o @out")).rejects.toThrow("pil unpack");
  await expect(box.run("unpack @def @frames -o @out")).rejects.toThrow("pil decode");
  await expect(box.run("unpack @def @empty -o @out")).rejects.toThrow("empty");
});

test.each([
  ["out.json", "[\n]\n"],
  ["out.csv", "id,note,'@fields\n"],
  ["out.jsonl", ""],
])("no records give a whole %s", async (name, text) => {
  const box = sandbox({ def, rows: "[]" });
  await box.run("pack @def @rows -o @pac");
  await box.run(`unpack @def @pac -o @${name}`);
  expect(box.text(name)).toBe(text);
});

test("--fields picks defined and dynamic fields, in its own order", async () => {
  const box = sandbox({ def, rows: '{"id":1,"note":"a","extra":[2],"other":3}' });
  await box.run("pack @def @rows -o @pac");
  await box.run("unpack @def @pac --fields extra,id -o @out");
  expect(box.text("out")).toBe('{"extra":[2],"id":1}\n');
});
