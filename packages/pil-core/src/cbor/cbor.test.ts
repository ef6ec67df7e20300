import { forAll, hasInterop, hex, interop, refusalOf, unhex } from "@pilpack/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CborRef } from "../index.js";
import { offsetFrame, single } from "../testing/examples.js";

const plain = single("CBOR");
const exact = single("CBOR", { exact: true });
const read = (item) => plain.decode(offsetFrame(item)).x;
const ref = (item) => CborRef.from(unhex(item));
const nest = (depth) => (depth === 0 ? 0 : [nest(depth - 1)]);

describe.runIf(hasInterop)("the examples of RFC 7049", () => {
  const examples = hasInterop ? interop("cbor-appendix-a.json") : [];

  test.each(examples.filter((each) => each.hex !== "f818"))("$hex is kept", (example) => {
    const frame = offsetFrame(example.hex);
    expect(exact.encode(exact.decode(frame))).toEqual(frame);
    const value = ref(example.hex).value();
    if (!("decoded" in example) || value instanceof CborRef) return;
    expect(typeof value === "bigint" ? Number(value) : value).toEqual(example.decoded);
  });

  test("f818 is refused, as RFC 8949 has it", () => {
    expect(refusalOf(() => read("f818")).code).toBe("cbor-malformed");
  });
});

describe("reading", () => {
  const longWithMark = `\ufeff${"a".repeat(99)}`;

  test.each([
    ["1b 0000018bcfe56800", 1_700_000_000_000],
    ["1b 001fffffffffffff", 2 ** 53 - 1],
    ["1b 0020000000000000", 2n ** 53n],
    ["3b 001ffffffffffffe", -(2 ** 53) + 1],
    ["3b 001fffffffffffff", -(2n ** 53n)],
    ["82 1b0000000000000001 3bffffffffffffffff", [1, -(2n ** 64n)]],
    ["82 f6 f7", [null, undefined]],
    ["9f 01 bf 6161 02 ff ff", [1, { a: 2 }]],
    [`81 7866 ${hex(Buffer.from(longWithMark))}`, [longWithMark]],
    [`a1 69 ${hex(Buffer.from("__proto__"))} a0`, JSON.parse('{"__proto__":{}}')],
    ["a2 6241 61 01 6242 42 02", { Aa: 1, BB: 2 }],
    ["42 0102", Uint8Array.of(1, 2)],
  ])("%s is a plain value", (item, value) => {
    expect(read(item)).toStrictEqual(value);
  });

  const manyKeys = Array.from({ length: 40 }, (_, i) => `61${(48 + (i % 39)).toString(16)}00`);
  test.each([
    "f6",
    "f7",
    "f0",
    "f8ff",
    "81c100",
    "d9dfff80",
    "5f4101ff",
    "a10000",
    "a2616100616101",
    "a261610078016101",
    `b828${manyKeys.join("")}`,
  ])("%s is a CborRef, and is written back unchanged", (item) => {
    expect(read(item)).toStrictEqual(ref(item));
    expect(plain.encode({ x: read(item) })).toEqual(offsetFrame(item));
  });

  test("arrays, maps and tags each count towards the depth", () => {
    for (const level of ["81", "a100", "c6"]) {
      expect(() => read(`${level.repeat(64)}00`)).not.toThrow();
      expect(refusalOf(() => read(`${level.repeat(65)}00`)).code).toBe("depth-limit");
    }
  });
});

describe("writing", () => {
  test.each([
    [23, "17"],
    [24, "1818"],
    [256, "190100"],
    [65_536, "1a00010000"],
    [1_700_000_000_000, "1b0000018bcfe56800"],
    [-(2 ** 32) - 1, "3b0000000100000000"],
    [5n, "05"],
    [2n ** 64n - 1n, "1bffffffffffffffff"],
    [-0, "f98000"],
    [1.5, "f93e00"],
    [2 ** -24, "f90001"],
    [2 ** -25, "fa33000000"],
    [NaN, "f97e00"],
    [1.1, "fb3ff199999999999a"],
    [2 ** 60, "fa5d800000"],
    ["é".repeat(12), `7818${"c3a9".repeat(12)}`],
    [{ a: undefined, b: [ref("c100")] }, "a26161f7616281c100"],
  ])("%s takes its shortest form", (x, item) => {
    expect(hex(CborRef.of(x).bytes)).toBe(item);
  });

  test("every 16-bit float that is not an integer is written in 16 bits", () => {
    const differing = [];
    for (let bits = 0; bits < 0x10000; bits++) {
      const item = new CborRef(Uint8Array.of(0xf9, bits >> 8, bits));
      const value = item.value();
      if (Number.isInteger(value) || Number.isNaN(value)) continue;
      if (hex(CborRef.of(value).bytes) !== hex(item.bytes)) differing.push(bits);
    }
    expect(differing).toEqual([]);
  });

  test("what CBOR would change is refused", () => {
    class Point {
      x = 1;
    }
    for (const x of [
      new Date(0),
      new Map(),
      new Point(),
      [Symbol()],
      [Math.max],
      2n ** 64n,
      ["\ud800"],
      { "\ud800": 1 },
      new Float32Array(1),
    ]) {
      expect(refusalOf(() => plain.encode({ x }))).toMatchObject({ code: "value", field: "x" });
    }
  });

  test("a cycle, and nesting that a reader would refuse, are refused", () => {
    const cycle = [];
    cycle.push(cycle);
    expect(plain.decode(plain.encode({ x: nest(64) })).x).toEqual(nest(64));
    for (const x of [cycle, nest(65), [CborRef.of(nest(64))]]) {
      expect(refusalOf(() => plain.encode({ x })).code).toBe("depth-limit");
    }
  });

  test("an element of ARRAY<CBOR> is never null or undefined", () => {
    for (const element of [null, undefined, CborRef.of(null)]) {
      expect(refusalOf(() => single("ARRAY<CBOR>").encode({ x: [element] })).code).toBe("value");
    }
  });
});

test("a CborRef can be walked, so that one tag does not hide the rest", () => {
  const root = ref("a3 6161 c11a00000064 6162 82 7f6178 6179ff f6 01 02");
  expect([root.kind, root.value()]).toEqual(["map", root]);
  expect([...root.entries()].map(([key]) => key.value())).toEqual(["a", "b", 1]);
  expect([root.get("a").tag, [...root.get("a").items()][0].value()]).toEqual([1, 100]);
  expect(root.get("b").value()).toEqual(["xy", null]);
  expect([root.get("b").get(1).kind, root.get(1n).value(), root.get("c")]).toEqual([
    "simple",
    2,
    undefined,
  ]);
  expect(ref("dbffffffffffffffff00").tag).toBe(2n ** 64n - 1n);
});

test("maps come back with their keys in order, whether or not those were foreseen", () => {
  const key = fc.oneof(
    fc.constantFrom(
      "",
      "a",
      "ab",
      "abcd",
      "abce",
      "é",
      "7",
      "__proto__",
      "k".repeat(30),
      "k".repeat(70),
    ),
    fc.string(),
  );
  const mapOf = (value) => fc.array(fc.tuple(key, value), { maxLength: 6 }).map(Object.fromEntries);
  forAll(
    [fc.array(mapOf(fc.oneof(fc.integer(), mapOf(fc.string()))), { minLength: 1, maxLength: 3 })],
    (maps) => {
      const records = Array(70)
        .fill(maps.map((x) => ({ x })))
        .flat();
      const definition = single("CBOR");
      const read = definition.decodeAll(definition.encodeAll(records));
      expect(JSON.stringify(read)).toBe(JSON.stringify(records));
      expect(read.every(({ x }) => Object.getPrototypeOf(x) === Object.prototype)).toBe(true);
    },
  );
});

test.each(["a2616101616102", "a261610178016102", "bf616101616102ff"])(
  "a key that repeats in %s is found, however familiar it is",
  (item) => {
    const definition = single("CBOR");
    definition.decodeAll(definition.encodeAll(Array(100).fill({ x: { a: 1, b: 2 } })));
    expect(definition.decode(offsetFrame(item)).x).toBeInstanceOf(CborRef);
  },
);
