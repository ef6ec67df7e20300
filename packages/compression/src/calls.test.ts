import { execFileSync } from "node:child_process";
import * as core from "@pilpack/core";
import { explain } from "@pilpack/core/explain";
import * as pac from "@pilpack/pac";
import { bytesByField, explainPac } from "@pilpack/pac/explain";
import { expect, test } from "vitest";
import { compress, compressStream, inflate, splitPacs, unpackStream } from "./index.js";

// What every call of the three packages has in common.

const fields = [
  { name: "n", type: "U8" },
  { name: "site", type: "STRING", values: ["north"] },
];
const counts = core.define({ pil: 0, definition: "counts", version: 0, fields });
const records = Array.from({ length: 100 }, (_, n) => ({ n, site: "north" }));
const frames = counts.encodeAll(records);
const packed = pac.pack(counts, records);

/** Each call, given a Definition, a way to pass bytes, and options. */
const CALLS = {
  diff: (d, _, options) => core.diff(d, {}, { n: 1 }, options),
  explain: (d, as, options) => explain(d, as(frames), options),
  pack: (d, _, options) => pac.pack(d, records, options),
  packFrames: (d, as, options) => pac.packFrames(d, as(frames), options),
  packStream: (d, _, options) => pac.packStream(d, records, options),
  unpack: (d, as, options) => pac.unpack(d, as(packed), options),
  openPac: (d, as, options) => pac.openPac(d, as(packed), options).at(1),
  readColumns: (d, as, options) => pac.readColumns(d, as(packed), ["n"], options),
  readHeader: (_, as, options) => pac.readHeader(as(packed), options),
  bytesByField: (d, as, options) => bytesByField(d, as(packed), options),
  explainPac: (definition, as, options) => explainPac(as(packed), { definition, ...options }),
  compress: (_, as, options) => compress(as(packed), options),
  compressStream: (_, as, options) => compressStream([as(packed)], options),
  inflate: (_, as, options) => inflate(as(compress(packed)), options),
  splitPacs: (_, as, options) => splitPacs([as(packed)], options),
  unpackStream: (d, as, options) => unpackStream(d, [as(packed)], options),
};

const WITHOUT_OPTIONS = {
  applyPatch: (d) => core.applyPatch(d, {}, { n: 1 }),
  gather: (d) => core.gather(d, { n: 1 }),
  digestOf: (d) => pac.digestOf(d),
  encodeStream: (d) => core.encodeStream(d, records),
  decodeStream: (d, as) => core.decodeStream(d, [as(frames)]),
};

const asGiven = (bytes) => bytes;

async function resultOf(call, ...args) {
  const result = call(...args);
  if (!result[Symbol.asyncIterator]) return result;
  const items = [];
  for await (const item of result) items.push(item);
  return items;
}

/** What Svelte and Vue make of state: a Proxy that wraps the plain objects and arrays inside it. */
function reactive(value) {
  const wraps = Object(value) === value && Object.isExtensible(value);
  if (!wraps || !(Array.isArray(value) || value.constructor === Object)) return value;
  return new Proxy(value, { get: (target, key) => reactive(target[key]) });
}

test.each(Object.entries(CALLS))("%s refuses a misspelt option", async (_, call) => {
  const refusal = { code: "argument", message: expect.stringContaining("maxPacByte") };
  await expect(resultOf(call, counts, asGiven, { maxPacByte: 1 })).rejects.toMatchObject(refusal);
});

test("a misspelt key of an extension is refused", () => {
  const extensions = [{ type: 9, bytes: frames, requried: true }];
  expect(() => pac.pack(counts, records, { extensions })).toThrow(/requried/);
});

test.each(Object.entries({ ...CALLS, ...WITHOUT_OPTIONS }))(
  "%s takes a Definition in a Proxy, and an ArrayBuffer",
  async (_, call) => {
    const found = await resultOf(call, reactive(counts), (bytes) => bytes.slice().buffer);
    expect(found).toEqual(await resultOf(call, counts, asGiven));
  },
);

test("every reader of a PAC holds it to the contract, common fields included", async () => {
  const strict = counts.with({ required: ["n", "site"], closed: ["site"] });
  const readers = [
    (bytes) => pac.unpack(strict, bytes),
    (bytes) => pac.openPac(strict, bytes).view(0).get("site"),
    (bytes) => pac.readColumns(strict, bytes, ["site"]),
    (bytes) => unpackStream(strict, [bytes]),
  ];
  const broken = [
    [records.with(60, { site: "north" }), "required-field"],
    [records.map(() => ({ n: 1, site: null })), "required-field"],
    [records.with(60, { n: 1, site: "south" }), "closed-field"],
    [records.map(({ n }) => ({ n, site: "south" })), "closed-field"],
  ];
  for (const read of readers) {
    await resultOf(read, packed);
    for (const [some, code] of broken) {
      await expect(resultOf(read, pac.pack(counts, some))).rejects.toMatchObject({ code });
    }
  }
  for (const [some, code] of broken) {
    await expect(resultOf(pac.packFrames, strict, counts.encodeAll(some))).rejects.toMatchObject({
      code,
    });
  }
});

test("frozen prototypes change nothing", () => {
  const program = `
    for (const { prototype } of [Object, Error, Array, Function]) Object.freeze(prototype);
    const { define, flatten, PilError } = await import("@pilpack/core");
    const { pack, unpack, readColumns } = await import("@pilpack/pac");
    const fields = ["toString", "constructor", "@fields"].map((name) => ({ name, type: "CBOR" }));
    const d = define({ pil: 0, definition: "d", version: 0, fields, valueOf: { toString: 1 } });
    const record = { toString: { valueOf: [{ constructor: 1 }] }, "@fields": { valueOf: 2 } };
    const pac = pack(d, Array(40).fill(record), { common: "none" });
    readColumns(d, pac, ["toString"]);
    console.log(JSON.stringify(flatten(unpack(d, pac)[39])));
    try { d.decode(new Uint8Array(0)); } catch (error) { console.log(error instanceof PilError, error.name); }`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", program]);
  expect(String(printed)).toBe(
    '{"toString":{"valueOf":[{"constructor":1}]},"valueOf":2}\ntrue PilError\n',
  );
});
