import { hex, refusalOf } from "@pilpack/testing";
import { describe, expect, test } from "vitest";
import { definitionOf, single } from "../testing/examples.js";

describe.each([true, false])("with codegen %s", (codegen) => {
  const definition = definitionOf({ n: "U8", text: "STRING", any: "CBOR" }, { codegen });

  test("a key with no field is an error, in any position", () => {
    for (const record of [{ m: 1 }, { n: 1, text: "", any: 1, m: 1 }, { m: undefined, n: 1 }]) {
      expect(refusalOf(() => definition.encode(record))).toMatchObject({
        code: "unknown-field",
        field: "m",
      });
    }
  });

  test("what is not a record is not taken for an empty one", () => {
    for (const record of [
      null,
      undefined,
      1,
      "",
      [],
      [{}],
      new Map([["n", 1]]),
      new Date(),
      Promise.resolve(),
    ]) {
      expect(refusalOf(() => definition.encode(record)).code).toBe("value");
    }
  });

  test("getters of a class, and objects with no prototype, are read", () => {
    class Reading {
      text = "a";
      get n() {
        return 7;
      }
    }
    const bare = Object.assign(Object.create(null), { text: "a", n: 7 });
    expect([new Reading(), bare].map((each) => hex(definition.encode(each)))).toEqual([
      "b007010061",
      "b007010061",
    ]);
  });

  test("a name that objects inherit stays ABSENT", () => {
    const awkward = definitionOf(
      [
        ["constructor", "CBOR"],
        ["__proto__", "CBOR"],
      ],
      { codegen },
    );
    expect(hex(awkward.encode({}))).toBe("00");
  });

  test("a wide record in any order gives one frame", () => {
    const names = Array.from({ length: 300 }, (_, i) => `f${i}`);
    const wide = definitionOf(
      names.map((name) => [name, "U16"]),
      { codegen },
    );
    const entries = names.map((name, i) => [name, i]).filter(([, i]) => i % 7 !== 0);
    const record = Object.fromEntries(entries);
    expect(wide.decode(wide.encode(Object.fromEntries(entries.toReversed())))).toEqual(record);
  });

  test("each result owns its whole buffer", () => {
    const results = [0, 100, 1e5, 1e6].flatMap((length) => {
      const record = { text: "a".repeat(length) };
      return [definition.encode(record), definition.encodeAll([record, record])];
    });
    const copies = results.map((bytes) => Buffer.from(bytes));
    definition.encodeAll(Array(3e4).fill({ text: "b".repeat(99) }));
    results.forEach((bytes, i) => {
      expect([bytes.buffer.byteLength, Buffer.compare(bytes, copies[i])]).toEqual([
        bytes.length,
        0,
      ]);
      structuredClone(bytes, { transfer: [bytes.buffer] });
    });
    expect(hex(definition.encode({ n: 1 }))).toBe("8001");
  });

  test("a getter that encodes, or an earlier throw, corrupts nothing", () => {
    const expected = definition.encode({ n: 1, text: "outer", any: { a: 2 } });
    const other = new Uint8Array(200);
    const any = {
      get a() {
        refusalOf(() => definition.encode({ text: "inner", any: Symbol() }));
        for (let i = 0; i < 3; i++) definition.encodeInto({ text: "inner" }, other);
        return definition.encode({ n: 9 }).length;
      },
    };
    const record = { n: 1, text: "outer", any };
    expect(definition.encode(record)).toEqual(expected);
    const target = new Uint8Array(200);
    for (let i = 0; i < 3; i++) definition.encodeInto({}, target);
    expect(target.subarray(0, definition.encodeInto(record, target))).toEqual(expected);
  });

  test("a getter's own exception passes through", () => {
    const own = new TypeError("mine");
    const record = Object.defineProperty({}, "n", {
      enumerable: true,
      get: () => {
        throw own;
      },
    });
    expect(() => definition.encodeAll([record])).toThrow(own);
  });

  test("encodeInto needs exactly the frame's length, and touches no other byte", () => {
    for (const text of ["", "short", "語".repeat(40), "😀".repeat(30_000), "a".repeat(70_000)]) {
      const record = { n: 1, text, any: ["é".repeat(12)] };
      const frame = definition.encode(record);
      for (const spare of [-1, 0, 50]) {
        const whole = Buffer.alloc(frame.length + spare + 7, 0xee);
        const target = whole.subarray(2, -2);
        // The first call goes by way of scratch memory, and later ones straight to the target.
        for (let call = 0; call < 3; call++) {
          whole.fill(0xee);
          const write = () => definition.encodeInto(record, target, 3);
          if (spare < 0) {
            expect(refusalOf(write)).toMatchObject({ kind: "limit", code: "no-room" });
            continue;
          }
          expect(write()).toBe(3 + frame.length);
          expect(
            whole.equals(
              Buffer.concat([Buffer.alloc(5, 0xee), frame, Buffer.alloc(spare + 2, 0xee)]),
            ),
          ).toBe(true);
        }
      }
    }
  });

  test("encodeInto refuses a bad offset or target, and one that was transferred away", () => {
    const target = new Uint8Array(99);
    for (const offset of [-1, 0.5, NaN, "1", 1n, null]) {
      expect(refusalOf(() => definition.encodeInto({}, target, offset)).code).toBe("argument");
    }
    for (const bad of [undefined, null, [], new Int8Array(9)]) {
      expect(refusalOf(() => definition.encodeInto({}, bad)).code).toBe("argument");
    }
    for (let i = 0; i < 3; i++) definition.encodeInto({}, target);
    structuredClone(target, { transfer: [target.buffer] });
    expect(refusalOf(() => definition.encodeInto({}, target)).code).toBe("no-room");
  });

  test("End Offsets widen exactly at 65,535", () => {
    const pair = definitionOf({ a: "STRING", b: "ARRAY<STRING>", c: "CBOR" }, { codegen });
    for (const a of [
      "a".repeat(65_534),
      "a".repeat(65_535),
      "é".repeat(32_767),
      "é".repeat(32_768),
    ]) {
      const record = { a, b: ["", a, "b"], c: [a] };
      const frame = pair.encode(record);
      expect(hex(frame.subarray(1, 3))).toBe(Buffer.byteLength(a) < 65_535 ? "feff" : "ffff");
      expect(pair.decode(frame)).toEqual(record);
    }
  });

  test("maxFrameBytes holds to the byte, both ways", () => {
    for (const length of [10, 9000, 200_000]) {
      const record = { x: new Uint8Array(length) };
      const frame = single("BYTES").encode(record);
      const [roomy, tight] = [0, 1].map((less) =>
        single("BYTES", { codegen, maxFrameBytes: frame.length - less }),
      );
      expect(roomy.decode(roomy.encode(record)).x).toHaveLength(length);
      expect(refusalOf(() => tight.encode(record)).code).toBe("frame-limit");
      expect(refusalOf(() => tight.decode(frame)).message).toMatch(/maxFrameBytes/);
    }
  });

  test("long text is written into a target of over 2 GiB", () => {
    const target = new Uint8Array(2 ** 31 + 99);
    const ends = [0, 0, 0].map(() => definition.encodeInto({ text: "y".repeat(60) }, target));
    expect(ends).toEqual([63, 63, 63]);
  });

  test("a batch whose large records come first is not taken for a huge one", () => {
    const records = [...Array(64).fill({ text: "x".repeat(3e5) }), ...Array(2e4).fill({ n: 1 })];
    expect(definition.encodeAll(records)).toHaveLength(64 * 300_007 + 4e4);
  });

  test("an iterator may reuse one object", () => {
    function* counting() {
      for (const record = { n: 0 }; record.n < 3; record.n++) yield record;
    }
    expect(hex(definition.encodeAll(counting()))).toBe("800080018002");
  });

  test("encodeAll takes any iterable, and names a bad record", () => {
    expect(hex(definition.encodeAll(new Set([{ n: 1 }, {}])))).toBe("800100");
    expect(refusalOf(() => definition.encodeAll([{}, { n: 256 }]))).toMatchObject({
      record: 1,
      field: "n",
    });
    expect(refusalOf(() => definition.encodeAll({ n: 1 })).code).toBe("argument");
  });
});
