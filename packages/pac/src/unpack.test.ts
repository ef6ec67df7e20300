import { createHash } from "node:crypto";
import { hasInterop, interop, refusalOf, unhex } from "@pilpack/testing";
import { expect, test } from "vitest";
import { digestOf, openPac, pack, readColumns, readHeader, unpack } from "./index.js";
import { membersOf, scanHeader } from "./scan.js";
import { definitionOf } from "./testing/examples.js";

/** A PAC of `count` members that hold nothing but what they inherit. */
function inheritors(definition, record, count) {
  const one = pack(definition, [record], { common: Object.keys(record) });
  const { headerLength } = readHeader(one);
  const pac = Buffer.alloc(headerLength + count * (one.length - headerLength));
  pac.set(one);
  for (const at of [0, 8]) pac.writeUInt32LE(pac.length, at);
  pac.writeUInt32LE(count, 24);
  return pac;
}

test("the header names the Definition, and a wrong one is told what to do", () => {
  const [right, wrong] = [definitionOf({ a: "U8" }), definitionOf({ b: "U8" })];
  const pac = pack(right, [{ a: 1 }]);
  expect(readHeader(pac).digest).toBe(createHash("sha256").update(right.bytes).digest("hex"));
  const { message } = refusalOf(() => unpack(wrong, pac));
  for (const words of [digestOf(right), digestOf(wrong), "exact CBOR"])
    expect(message).toContain(words);
});

test.runIf(hasInterop)("a compressed PAC and a later one are each named", () => {
  const { goWritten: go, laterFormat } = interop("go-written.json");
  expect(refusalOf(() => readHeader(unhex(go.compressed))).message).toMatch(/inflate/);
  expect(refusalOf(() => readHeader(unhex(laterFormat.pac))).message).toMatch(/later PIL/);
});

test.each([true, false])(
  "records never share a common value that can change, codegen %s",
  (codegen) => {
    const types = { a: "BYTES", b: "CBOR", c: "ARRAY<U8>", d: "TIMESTAMP_MS", "@fields": "CBOR" };
    const definition = definitionOf(types, { codegen, timestamps: "date" });
    const record = {
      a: Uint8Array.of(1),
      b: { k: 1 },
      c: [1],
      d: new Date(1),
      "@fields": { e: 1 },
    };
    const [first, second] = unpack(definition, inheritors(definition, record, 2));
    expect([first, second]).toEqual([record, record]);
    for (const name of Object.keys(types)) expect(first[name]).not.toBe(second[name]);
  },
);

const long = "x".repeat(1 << 20);
const nulls = Array.from({ length: 120 }, (_, i) => `f${i}`);

test.each([
  [
    "120 NULLs",
    Object.fromEntries(nulls.map((name) => [name, "U8"])),
    Object.fromEntries(nulls.map((name) => [name, null])),
    6e5,
  ],
  ["long BYTES", { x: "BYTES" }, { x: new Uint8Array(1 << 20) }, 2e6],
  ["long text in CBOR", { x: "CBOR" }, { x: [long] }, 2e6],
  ["long text in an array", { x: "ARRAY<STRING>" }, { x: [long] }, 2e6],
])("%s under very many members is refused unbuilt, yet opens", (_, types, record, count) => {
  const definition = definitionOf(types);
  const pac = inheritors(definition, record, count);
  expect(refusalOf(() => unpack(definition, pac))).toMatchObject({
    code: "value-limit",
    record: undefined,
  });
  expect(Object.keys(openPac(definition, pac).at(count - 1))).toEqual(Object.keys(record));
  if (record.x)
    expect(refusalOf(() => readColumns(definition, pac, ["x"])).code).toBe("value-limit");
  const members = membersOf(definition, scanHeader(pac));
  expect(members.decodeBatches().next().value.length).toBeLessThan(5000);
});

test("a million records may share one long string", () => {
  const definition = definitionOf({ x: "STRING" });
  const records = unpack(definition, inheritors(definition, { x: long }, 1e6));
  expect([records.length, records.at(-1).x === long]).toEqual([1e6, true]);
});

test("a wrong count is found, whichever way it errs", () => {
  const definition = definitionOf({ x: "U8" });
  for (const count of [1n, 3n, 2n ** 63n]) {
    const pac = Buffer.from(pack(definition, [{ x: 1 }, { x: 2 }]));
    pac.writeBigUInt64LE(count, 24);
    for (const read of [unpack, openPac])
      expect(refusalOf(() => read(definition, pac)).code).toBe("pac-count");
  }
});

test("a small PAC is held to every byte of its header", () => {
  const definition = definitionOf({ x: "U8" });
  const pac = pack(definition, [{ x: 1 }, { x: 2 }]);
  for (let at = 0; at < readHeader(pac).headerLength; at++) {
    for (let bit = 1; bit < 256; bit *= 2) {
      const damaged = pac.with(at, pac[at] ^ bit);
      expect(refusalOf(() => unpack(definition, damaged)).message).toBe(
        refusalOf(() => unpack(definition, damaged, { maxPacBytes: 256 << 20 })).message,
      );
    }
  }
});
