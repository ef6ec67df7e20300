import { expect, test } from "vitest";
import { definitionOf, sandbox } from "../testing/sandbox.js";

const state = { name: "state", type: "STRING", values: ["pending", "authorized"] };
const def = definitionOf(state, "note STRING");
const FRAME = Buffer.from("b00102004f4b", "hex");
const rows = JSON.stringify(Array.from({ length: 60 }, (_, index) => ({ note: `note ${index}` })));

test("a file, a pipe, hex, base64 and the listing itself all give one listing", () => {
  const box = sandbox({ def, frame: FRAME });
  const { stdout } = box.spawn("explain def frame");
  expect(stdout).toMatch(/4F 4B +# +4 +note: "OK"/);
  for (const input of [FRAME, "0xb0, 0x01, 0x02, 0x00, 0x4f, 0x4b", stdout]) {
    expect(box.spawn("explain def", input).stdout).toBe(stdout);
  }
  expect(box.spawn("explain def B0 01 02 00 4F 4B").stdout).toBe(stdout);
  expect(box.spawn("explain def sAECAE9L").stdout).toBe(stdout);
});

test("a bad frame is found behind any number of good ones, and its byte is marked", async () => {
  const bad = Buffer.from("b0070000", "hex");
  const box = sandbox({ def, frames: Buffer.concat([...Array(2000).fill(FRAME), bad]) });
  await expect(box.run("explain @def @frames -o @out")).rejects.toThrow(
    'record 2000, field "state", offset 12001',
  );
  expect(box.text("out")).toContain("1,997 valid records not shown");
  expect(box.text("out")).toMatch(/\n {2}07 +# 12001 .*\n# \^\^ Expected a dictionary ID/);
});

test.each(["", " --gzip"])("a bare PAC%s shows its header without a Definition", async (gzip) => {
  const box = sandbox({ def, rows });
  await box.run(`pack @def @rows --bare --source billing -o @pac${gzip}`);
  await box.run("explain @pac -o @out");
  expect(box.text("out")).toMatch(/count: 60 records[^]*"billing"[^]*needs the Definition/);

  await box.run("explain @def @pac --all -o @all");
  await box.run("explain @def @all --all -o @again");
  expect(box.text("all")).toContain('"note 59"');
  expect(box.text("again")).toBe(box.text("all"));
});

test("a later PAC that is damaged or cut short is shown, with offsets in the file", async () => {
  const box = sandbox({ def, rows });
  await box.run("pack @def @rows --max-records 10 -o @pac");
  const file = box.bytes("pac");
  box.write("cut", file.subarray(0, -1));
  await expect(box.run("explain @def @cut -o @out")).rejects.toThrow(
    `PAC 5, offset ${file.length - 1}`,
  );
  box.write("bad", file.fill(0xff, file.length - 1));
  await expect(box.run("explain @def @bad -o @out")).rejects.toThrow(
    `PAC 5, record 9, field "note", offset ${file.length - 1}`,
  );
  expect(box.text("out")).toMatch(/4 valid PACs not shown[^]*FF +# .*\n# +\^\^/);
});

test("a PAC whose length is damaged is still explained as a PAC", async () => {
  const box = sandbox({ def, rows });
  await box.run("pack @def @rows -o @pac");
  box.write("bad", box.bytes("pac").fill(1, 2, 3));
  await expect(box.run("explain @def @bad -o @out")).rejects.toThrow(/PAC 0, offset 8: .*lengths/);
});

test("a bad character is pointed at, and a mistyped file name is not taken for base64", async () => {
  const box = sandbox({ def });
  await expect(box.run("explain @def B0 0g -o @out")).rejects.toThrow("\n  B0 0g\n      ^");
  for (const name of ["frames", "Frames2", "data/Today", "rows.pil"]) {
    await expect(box.run(`explain @def ${name} -o @out`)).rejects.toThrow("no such file");
  }
});

test.each([
  ["CAEAAAAAAAAA", "Read as base64", "08", "hex", "CA"],
  ["[10, 20]", "Read as decimal", "0A", "hex", "10"],
  ["0000   b0 01", "Read as a hex dump", "B0", "digits", "00"],
  ["10 20", undefined, "10", "decimal", "0A"],
])(
  "the spelling that is chosen for %s is told, and can be changed",
  (text, told, first, from, otherFirst) => {
    const box = sandbox({ def });
    const remark = ({ stderr }) => /Read as [^.,]+/.exec(stderr)?.[0];
    const firstByte = ({ stdout }) => /^ {2}([\dA-F]{2}) /m.exec(stdout)[1];
    const found = box.spawn("explain def", text);
    expect([remark(found), firstByte(found)]).toEqual([told, first]);
    const given = box.spawn(`explain def --from ${from}`, text);
    expect([remark(given), firstByte(given)]).toEqual([undefined, otherFirst]);
  },
);
