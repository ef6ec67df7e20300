import { deepStrictEqual as same } from "node:assert";
import { isDeepStrictEqual } from "node:util";
import { definitionFromCbor } from "@pilpack/core";
import { hasInterop, hex, interop, refusalOf, unhex } from "@pilpack/testing";
import { expect, test } from "vitest";
import { openPac, pack, packFrames, readHeader, unpack } from "./index.js";
import { definitionOf, forSamples } from "./testing/examples.js";

test.runIf(hasInterop)("Go's records give Go's PAC, byte for byte", () => {
  const { definition, pac, records } = interop("go-written.json").goWritten;
  const go = definitionFromCbor(unhex(definition));
  expect(hex(pack(go, records))).toBe(pac);
  expect(unpack(go, unhex(pac))).toEqual(records);
});

test("records and frames come back whole and in order", () => {
  forSamples(({ definition, records }) => {
    const pac = pack(definition, records);
    const frames = records.map((record) => definition.encode(record));
    same(pac.buffer.byteLength, pac.length);
    same(unpack(definition, pac), records);
    same(packFrames(definition, frames), pac);
    same(packFrames(definition, definition.encodeAll(records)), pac);
    same(
      frames.map((_, index) => openPac(definition, pac).frame(index)),
      frames,
    );
  });
});

test("a PAC is as small as Go's rule makes it, and has a common frame only if that is smaller", () => {
  forSamples(({ definition, records }) => {
    const entries = Object.entries(records[0] ?? {});
    const shared = entries.filter(([name, value]) =>
      records.every((each) => isDeepStrictEqual(each[name], value)),
    );
    const omitted = Object.fromEntries(shared.map(([name]) => [name, undefined]));
    const common = definition.encode(Object.fromEntries(shared)).length;
    const members = definition.encodeAll(
      records.map((record) => ({ ...record, ...omitted })),
    ).length;
    const factored = 68 + (common < 0xffff ? 0 : 4) + common + members;
    const plain = 68 + definition.encodeAll(records).length;

    const pac = pack(definition, records);
    expect(pac.length).toBe(Math.min(plain, factored));
    same(openPac(definition, pac).common, factored < plain ? Object.fromEntries(shared) : {});
    expect(pack(definition, records, { common: "none" })).toHaveLength(plain);
  });
});

const readings = definitionOf({ site: "STRING", n: "U8", fault: "BOOL" });
const records = [1, 2, 3].map((n) => ({ site: "north", n, fault: null }));

test("named fields are factored, and must really be common", () => {
  expect(openPac(readings, pack(readings, records, { common: ["fault"] })).common).toEqual({
    fault: null,
  });
  const error = refusalOf(() => pack(readings, records, { common: ["n"] }));
  expect(error).toMatchObject({ code: "not-common", field: "n", record: 1 });
  expect(refusalOf(() => pack(readings, records, { common: ["nn"] })).code).toBe("unknown-field");
});

test.each([true, false])("a list and an iterator give one PAC, codegen %s", (codegen) => {
  const types = { a: "STRING", b: "BYTES", c: "F64", d: "I64", e: "STRING", n: "U8" };
  const definition = definitionOf(types, { codegen }, "16");
  const many = Array.from({ length: 30 }, (_, n) => ({
    n,
    a: "north",
    b: Uint8Array.of(1),
    c: n === 15 ? -0 : 0,
    d: n % 2 ? 1 : 1n,
    e: null,
  }));
  const common = { a: "north", b: Uint8Array.of(1), d: 1n, e: null };
  expect(openPac(definition, pack(definition, many)).common).toEqual(common);
  for (const options of [{}, { common: ["a", "d"] }, { common: ["e"] }, { common: "none" }]) {
    same(pack(definition, many, options), pack(definition, many.values(), options));
  }
});

test("a bad record is named, whether or not its fields are common", () => {
  const many = (change) => Array.from({ length: 30 }, (_, n) => ({ site: "north", n, ...change }));
  const refusal = (list) => refusalOf(() => pack(readings, list));
  expect(refusal(many({ site: 7 }))).toMatchObject({ field: "site", record: 0 });
  expect(refusal(many({ sight: 7 }))).toMatchObject({ code: "unknown-field", record: 0 });
  for (const record of [0, 9, 29]) {
    for (const bad of [null, "text", { site: "north", n: -1 }]) {
      expect(refusal(many().with(record, bad))).toMatchObject({ kind: "invalid", record });
    }
  }
});

test("extensions are written and read", () => {
  const extensions = [
    { type: 0, version: 9, required: false, bytes: new Uint8Array(70_000) },
    { type: 7, version: 0, required: true, bytes: Uint8Array.of(1) },
  ];
  const pac = pack(readings, records, { source: "北", extensions });
  expect(readHeader(pac)).toMatchObject({ source: "北", extensions, count: 3, hasCommon: true });
  expect(refusalOf(() => unpack(readings, pac)).message).toMatch(/supportedExtensions/);
  expect(unpack(readings, pac, { supportedExtensions: [7] })).toEqual(records);
});

test.each([
  { source: 1 },
  { source: "\ud800" },
  { common: "all" },
  { extensions: 7 },
  { extensions: [null] },
  { extensions: [{ type: 1, bytes: new Uint8Array() }] },
  { extensions: [2, 2].map((type) => ({ type, bytes: new Uint8Array() })) },
  { extensions: [{ type: 2, bytes: "a" }] },
  { maxPacBytes: "big" },
])("the options %j are refused", (options) => {
  expect(refusalOf(() => pack(readings, records, options)).kind).toBe("invalid");
});

test("frames are validated, and a NaN keeps its payload", () => {
  const error = refusalOf(() => packFrames(readings, [unhex("00"), unhex("000802")]));
  expect(error).toMatchObject({ code: "bool", record: 2, offset: 2 });
  expect(refusalOf(() => packFrames(readings, [unhex("20"), unhex("01")])).kind).toBe("truncated");
  const floats = definitionOf({ x: "F32" });
  const pac = packFrames(floats, unhex("800100a07f".repeat(9)));
  expect(hex(openPac(floats, pac).frame(8))).toBe("800100a07f");
});

test("an iterator of frames may reuse one buffer", () => {
  function* frames(buffer = new Uint8Array(9)) {
    for (const record of records) yield buffer.subarray(0, readings.encodeInto(record, buffer));
  }
  expect(unpack(readings, packFrames(readings, frames()))).toEqual(records);
});

test("maxPacBytes holds to the byte, both ways", () => {
  const pac = pack(readings, records);
  expect(unpack(readings, pac, { maxPacBytes: pac.length })).toHaveLength(3);
  const tight = { maxPacBytes: pac.length - 1 };
  expect(refusalOf(() => unpack(readings, pac, tight)).code).toBe("pac-limit");
  expect(refusalOf(() => pack(readings, records, tight)).code).toBe("pac-limit");
});

test("maxFrameBytes holds for a whole record, common fields included", () => {
  const types = { a: "STRING", b: "BYTES", n: "U8" };
  const many = Array.from({ length: 50 }, (_, n) => ({
    a: "x".repeat(60),
    b: new Uint8Array(n === 40 ? 60 : 1),
    n,
  }));
  const longest = definitionOf(types).encode(many[40]).length;
  const exact = definitionOf(types, { maxFrameBytes: longest });
  expect(unpack(exact, pack(exact, many))).toEqual(many);
  const error = refusalOf(() => pack(exact.with({ maxFrameBytes: longest - 1 }), many));
  expect(error).toMatchObject({ code: "frame-limit", record: 40 });
});
