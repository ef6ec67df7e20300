import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { definitionOf, sandbox } from "../testing/sandbox.js";

const def = definitionOf("id U8", { name: "size", type: "F64", unit: "kg" });

test("the digest is that of the compiled bytes, from JSON in any encoding or from CBOR", async () => {
  const box = sandbox({ def, wide: Buffer.from(`\ufeff${def}`, "utf16le") });
  await box.run("compile @def -o @cbor");
  const digest = createHash("sha256").update(box.bytes("cbor")).digest("hex");
  for (const name of ["def", "wide", "cbor"]) {
    expect(box.spawn(`check ${name}`)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(digest),
    });
  }
});

test("every problem of a Definition is listed with its line and path", () => {
  const { status, stderr } = sandbox({ def: definitionOf("a U7", "a U8") }).spawn("check def");
  expect(status).toBe(1);
  expect(stderr).toMatch(
    /2 problems:\n {2}line 8, fields\[0\]\.type: .*\n {2}line 11, fields\[1\]\.name: /,
  );
});

test("records, frames and PACs are told apart and counted", async () => {
  const box = sandbox({ def, rows: "id,size\n1,2\n3,4\n" });
  await box.run("encode @def @rows -o @frames");
  await box.run("pack @def @rows -o @pac");
  for (const name of ["rows", "frames", "pac"]) {
    expect(box.spawn(`check def ${name}`).stdout).toContain(`${name}: 2 valid records`);
  }
});

test("bad records are listed in order, up to twenty", () => {
  const rows = `id,size\n256,1\n1,x\n1,1\n${"1\n".repeat(19)}`;
  const { status, stderr } = sandbox({ def, "rows.csv": rows }).spawn("check def rows.csv");
  expect(status).toBe(1);
  expect(stderr).toMatch(/21 bad records of 22:\n {2}line 2, field "id".*\n {2}line 3, column 2/);
  expect(stderr).toMatch(/line 22: .*\n {2}and 1 more\n$/);
});

test("--cddl holds the Definition to a profile", () => {
  const profile = (unit) =>
    `root = {fields: [+ {? unit: "${unit}", * tstr => any}], * tstr => any}`;
  const box = sandbox({ def, kg: profile("kg"), m: profile("m"), odd: "root = uint .lt 3" });
  expect(box.spawn("check def --cddl kg").status).toBe(0);
  expect(box.spawn("check def --cddl m")).toMatchObject({
    status: 1,
    stderr: 'pil: def does not match m: fields[1].unit: found "kg", expected "m" (line 1)\n',
  });
  expect(box.spawn("check def --cddl odd").stderr).toContain("does not support the control .lt");
});
