import { deepStrictEqual as same } from "node:assert";
import { runInNewContext } from "node:vm";
import { forAll, refusalOf, unhex } from "@pilpack/testing";
import { describe, expect, test } from "vitest";
import { samples } from "../testing/arbitraries.js";
import { definitionOf, offsetFrame, single } from "../testing/examples.js";

describe.each([true, false])("with codegen %s", (codegen) => {
  test("every strict prefix of a frame is truncated", () => {
    forAll(
      [samples],
      ({ types, policy, records }) => {
        const definition = definitionOf(types, { codegen }, policy);
        const frame = definition.encode(records[0]);
        for (let length = 0; length < frame.length; length += 1 + (length >> 4)) {
          expect(refusalOf(() => definition.decode(frame.subarray(0, length))).kind).toBe(
            "truncated",
          );
        }
      },
      40,
    );
  });

  test("values do not change when the input does", () => {
    const definition = definitionOf({ a: "BYTES", b: "CBOR", c: "ARRAY<BYTES>" }, { codegen });
    for (const exact of [false, true]) {
      for (const length of [3, 9000]) {
        const bytes = new Uint8Array(length).fill(7);
        const frame = Buffer.from(definition.encode({ a: bytes, b: [bytes], c: [bytes] }));
        const original = new Uint8Array(frame);
        const record = definition.with({ exact }).decode(frame);
        expect(Object.keys(frame)).toHaveLength(frame.length);
        frame.fill(0);
        definition.decode(definition.encode({ b: [new Uint8Array(length)] }));
        same(definition.encode(record), original);
      }
    }
  });

  test("an input large enough to share its repeated strings decodes like any other", () => {
    const definition = definitionOf({ a: "STRING", b: "STRING" }, { codegen });
    const records = Array.from({ length: 60_000 }, (_, i) => ({
      a: `${i % 5000}`.padEnd(i % 14, i % 3 ? "\0" : "é"),
      b: `row ${i} of many`,
    }));
    same(definition.decodeAll(definition.encodeAll(records)), records);
  });

  test("bytes of another realm, at an odd address, are bytes", () => {
    const foreign = runInNewContext("Uint8Array.of(9, 0x80, 0, 0, 0, 0, 0, 0, 0xf8, 0x3f, 9)");
    expect(single("F64", { codegen }).decode(foreign.subarray(1, -1))).toEqual({ x: 1.5 });
  });

  test("an ArrayBuffer, as a WebSocket gives it, is bytes", () => {
    const definition = single("U8", { codegen });
    const { buffer } = definition.encode({ x: 7 });
    expect(definition.decode(buffer)).toEqual({ x: 7 });
    expect(definition.decodeAll(buffer)).toEqual([{ x: 7 }]);
    expect(definition.view(buffer).get("x")).toBe(7);
    expect(definition.frameLength(buffer)).toBe(2);
    structuredClone(buffer, { transfer: [buffer] });
    expect(refusalOf(() => definition.decode(buffer)).kind).toBe("truncated");
  });

  test("anything else is refused", () => {
    const definition = single("U8", { codegen });
    for (const input of [undefined, null, "80", [0], new Int8Array(1)]) {
      for (const call of ["decode", "decodeAll", "view", "frameLength"]) {
        expect(refusalOf(() => definition[call](input)).code).toBe("argument");
      }
    }
  });

  test("an error names the record, the field and the byte, far into a batch", () => {
    const definition = definitionOf({ text: "STRING", ok: "BOOL" }, { codegen });
    const frames = definition.encodeAll(Array(5000).fill({ text: "abc", ok: true }));
    frames[7 * 4321 + 1] = 2;
    expect(refusalOf(() => definition.decodeAll(frames)).message).toBe(
      'Expected a BOOL of 0 or 1, found 2 (record 4321, field "ok", offset 30248)',
    );
  });

  test("millions of empty maps are refused unbuilt, and a view still reads the frame", () => {
    const maps = Buffer.alloc(5 + 6e6, 0xa0);
    maps.writeUInt32BE(6e6, 1);
    maps[0] = 0x9a;
    const definition = single("CBOR", { codegen });
    const frame = offsetFrame(maps);
    expect(refusalOf(() => definition.decode(frame))).toMatchObject({
      kind: "limit",
      code: "value-limit",
    });
    expect(definition.view(frame).cbor("x").get(5).value()).toEqual({});
  });

  test("the budget covers the whole call, to the unit", () => {
    const frames = unhex("8001".repeat(10_000));
    expect(single("U8", { codegen, maxValues: 50_000 }).decodeAll(frames)).toHaveLength(10_000);
    const error = refusalOf(() => single("U8", { codegen, maxValues: 49_999 }).decodeAll(frames));
    expect(error).toMatchObject({ code: "value-limit", record: 9999 });
  });
});
