import { createHash } from "node:crypto";
import { definitionFromJson } from "@pilpack/core/json";
import { packFrames } from "@pilpack/pac";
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

test("a Definition that the Go codec does not read is valid, with a note", () => {
  const wide = (count) => definitionOf(...Array.from({ length: count }, (_, at) => `f${at} U8`));
  const values = Array.from({ length: 65_537 }, (_, at) => String(at));
  const mapped = definitionOf({ name: "v", type: "STRING", values });
  const box = sandbox({ at: wide(256), over: wide(257), mapped });
  expect(box.spawn("check at")).toMatchObject({ status: 0, stderr: "" });
  expect(box.spawn("check over")).toMatchObject({
    status: 0,
    stderr: "over: valid, but the authors' Go codec does not read more than 256 fields\n",
  });
  expect(box.spawn("check mapped").stderr).toContain('more than 65536 entries (field "v")');
});

test("so is CBOR past the Go codec's limits, in records, frames and PACs", async () => {
  const rowsOf = (more) => {
    const deep = JSON.parse("[".repeat(32 + more) + "]".repeat(32 + more));
    const zeros = (length) => new Array(length + more).fill(0);
    const row = { deep, list: [deep], long: zeros(131_072), "@fields": { a: zeros(65_536) } };
    return `${JSON.stringify(row)}\n`;
  };
  const def = definitionOf("deep CBOR", "list ARRAY<CBOR>", "long CBOR", "@fields CBOR");
  const box = sandbox({ def, "at.jsonl": rowsOf(0), "over.jsonl": rowsOf(1) });
  for (const name of ["at", "over"]) {
    await box.run(`encode @def @${name}.jsonl -o @${name}.pil`);
    await box.run(`pack @def @${name}.jsonl -o @${name}.pac`);
  }
  const files = ["jsonl", "pil", "pac"].flatMap((kind) => [`over.${kind}`, `at.${kind}`]);
  const { status, stderr } = box.spawn(`check def ${files.join(" ")}`);
  const notes = [
    'CBOR deeper than 32 (field "deep")',
    'CBOR deeper than 32 (field "list")',
    'a CBOR array of more than 131072 items (field "long")',
    'a CBOR array of more than 65536 items (field "@fields")',
  ];
  expect(stderr.trimEnd().split("\n")).toEqual(
    ["over.jsonl", "over.pil", "over.pac"].flatMap((name) =>
      notes.map((what) => `${name}: valid, but the authors' Go codec does not read ${what}`),
    ),
  );
  expect(status).toBe(0);
});

/** What `check` notes of a record as text, as a frame and in a PAC, which must be the same. */
async function pastGoIn(def, record) {
  const box = sandbox({ def, "in.jsonl": `${JSON.stringify(record)}\n` });
  await box.run("encode @def @in.jsonl -o @in.pil");
  await box.run("pack @def @in.jsonl -o @in.pac");
  const { status, stderr } = box.spawn("check def in.jsonl in.pil in.pac");
  expect(status).toBe(0);
  const [text, ...others] = ["jsonl", "pil", "pac"].map((kind) =>
    [...stderr.matchAll(new RegExp(`^in.${kind}: .* does not read (.*)`, "gm"))].map((m) => m[1]),
  );
  expect(others).toEqual([text, text]);
  return text;
}

test("so is a frame of over 16 MiB", async () => {
  // The state mask and the End Offset take 7 bytes.
  const ofLength = (length) => pastGoIn(definitionOf("s STRING"), { s: "a".repeat(length - 7) });
  expect(await ofLength(2 ** 24)).toEqual([]);
  expect(await ofLength(2 ** 24 + 1)).toEqual(["a frame of more than 16 MiB"]);
});

test("so is a CBOR map of over 131,072 pairs", async () => {
  const mapOf = (length) => Object.fromEntries(Array.from({ length }, (_, at) => [`k${at}`, 0]));
  const record = { at: mapOf(131_072), over: [mapOf(131_073)] };
  expect(await pastGoIn(definitionOf("at CBOR", "over CBOR"), record)).toEqual([
    'a CBOR map of more than 131072 pairs (field "over")',
  ]);
});

test("so is the CBOR of a nested record, which is judged leaf by leaf", async () => {
  const flat = definitionOf(
    "a.leaf CBOR",
    "a.@fields CBOR",
    "own CBOR",
    "own.n U8",
    "l[].v ARRAY<CBOR>",
  );
  const def = JSON.stringify({ ...JSON.parse(flat), nested: true });
  const recordOf = (depth) => {
    const deep = JSON.parse("[".repeat(depth) + "]".repeat(depth));
    return { a: { leaf: deep, rare: deep[0] }, own: deep, l: [{ v: deep }] };
  };
  expect(await pastGoIn(def, recordOf(32))).toEqual([]);
  expect(await pastGoIn(def, recordOf(33))).toEqual(
    ["a.leaf", "a.@fields", "own", "l[].v"].map((name) => `CBOR deeper than 32 (field "${name}")`),
  );
});

test("so is a tag or an indefinite length in @fields, though not in another field", () => {
  const def = definitionOf("other CBOR", "@fields CBOR");
  const frames = {
    tag: "30 0600 a1616181c101",
    open: "30 0500 a161619fff",
    chunked: "30 0700 a161617f6162ff",
    lookalike: "30 0600 a1616142c1ff",
    other: "c0 0400 9fc101ff",
  };
  const box = sandbox({ def });
  for (const [name, hex] of Object.entries(frames)) {
    const frame = Buffer.from(hex.replaceAll(" ", ""), "hex");
    box.write(`${name}.pil`, frame);
    box.write(`${name}.pac`, packFrames(definitionFromJson(def), frame));
  }
  const filesOf = (name) => [`${name}.pil`, `${name}.pac`];
  const { status, stderr } = box.spawn(["check", "def", ...Object.keys(frames).flatMap(filesOf)]);
  const notes = { tag: "a tag", open: "an indefinite length", chunked: "an indefinite length" };
  expect(stderr.trimEnd().split("\n")).toEqual(
    Object.entries(notes).flatMap(([name, what]) =>
      filesOf(name).map(
        (file) =>
          `${file}: valid, but the authors' Go codec does not read ${what} (field "@fields")`,
      ),
    ),
  );
  expect(status).toBe(0);
});
