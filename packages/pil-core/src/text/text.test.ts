import { isUtf8 } from "node:buffer";
import { forAll, outcomeOf, refusalOf, unhex } from "@pilpack/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { definitionOf, offsetFrame, single } from "../testing/examples.js";

const LENGTHS = [
  0, 1, 3, 4, 5, 11, 12, 13, 31, 32, 33, 44, 45, 96, 97, 127, 128, 200, 201, 400, 2731, 8189, 8193,
  21_845, 70_000,
];

describe.each([true, false])("with codegen %s", (codegen) => {
  const definition = single("STRING", { codegen });

  test.each(["a", "\0", "é", "語", "😀", "\ufeff", "\ufffd"])(
    "%j is content at any length and place",
    (unit) => {
      const records = LENGTHS.flatMap((length) => {
        const ascii = "x".repeat(length);
        return [unit.repeat(length), unit + ascii, ascii + unit].map((x) => ({ x }));
      });
      for (const record of records) {
        const frame = offsetFrame(Buffer.from(record.x));
        expect(Buffer.compare(definition.encode(record), frame)).toBe(0);
        expect(definition.decode(frame).x).toBe(record.x);
      }
      expect(definition.decodeAll(definition.encodeAll(records))).toEqual(records);
    },
  );

  test("text is accepted exactly when it is UTF-8, alone or in a batch", () => {
    const edges = [0x41, 0x7f, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc0, 0xc1, 0xc2, 0xdf];
    const leads = [0xe0, 0xe1, 0xed, 0xef, 0xf0, 0xf1, 0xf4, 0xf5, 0xff];
    const pieces = fc.array(fc.constantFrom(...edges, ...leads), { maxLength: 4 });
    const sound = definition.encodeAll(Array(20).fill({ x: "日本語のテキストが続きます" }));
    forAll(
      [pieces, fc.constantFrom("", "é", "a".repeat(15), "語".repeat(200))],
      (piece, before) => {
        const bytes = Buffer.concat([Buffer.from(before), Uint8Array.from(piece)]);
        const frame = offsetFrame(bytes);
        const expected = isUtf8(bytes) ? bytes.toString() : undefined;
        expect(outcomeOf(() => definition.decode(frame).x).value).toBe(expected);
        const batch = Buffer.concat([sound, frame, sound]);
        expect(outcomeOf(() => definition.decodeAll(batch)[20].x).value).toBe(expected);
      },
      3000,
    );
  });

  test("every code point goes both ways, and no surrogate goes alone", () => {
    const records = [];
    for (let first = 0; first < 0x110000; first += 32) {
      if (first >> 11 === 0x1b) continue;
      records.push({ x: String.fromCodePoint(...Array.from({ length: 32 }, (_, i) => first + i)) });
    }
    const frames = definition.encodeAll(records);
    const expected = Buffer.concat(records.map(({ x }) => offsetFrame(Buffer.from(x))));
    expect(Buffer.compare(frames, expected)).toBe(0);
    expect(definition.decodeAll(frames)).toEqual(records);

    const units = fc.constantFrom("a", "é", "語", "\ud800", "\udbff", "\udc00", "\udfff");
    forAll(
      [fc.string({ unit: units, maxLength: 5 }), fc.constantFrom("", "é".repeat(60))],
      (tail, before) => {
        const x = before + tail;
        const frame = x.isWellFormed() ? offsetFrame(Buffer.from(x)) : undefined;
        expect(outcomeOf(() => definition.encode({ x })).value).toEqual(frame);
      },
      2000,
    );
  });

  test("writing text changes no byte after its frame", () => {
    const target = new Uint8Array(2000);
    for (const x of ["é", "aaaé", "éa", "😀a", "é".repeat(60), `é${"a".repeat(60)}`]) {
      const end = definition.encodeInto({ x }, target.fill(7));
      expect(new Set(target.subarray(end))).toEqual(new Set([7]));
    }
  });

  test("in a large input, strings that differ in any one byte stay apart", () => {
    const texts = [1, 4, 5, 8, 9, 12, 13].flatMap((length) =>
      Array.from({ length }, (_, at) => `${"a".repeat(at)}b`.padEnd(length, "a")),
    );
    const records = Array.from({ length: 120_000 }, (_, i) => ({
      x: (i % 7 ? "" : "é") + texts[(i >> 2) % texts.length],
    }));
    expect(definition.decodeAll(definition.encodeAll(records))).toEqual(records);
  });

  test("a record's strings may be joined for writing, whatever they turn out to hold", () => {
    const many = definitionOf({ a: "STRING", b: ["id"], c: "BYTES", d: "STRING" }, { codegen });
    const long = "x".repeat(300);
    const records = [
      { b: "id", c: null },
      { b: "other" },
      { c: Uint8Array.of(1) },
      { b: "é" },
      {},
    ].map((rest) => ({ a: long, d: long, ...rest }));
    expect(many.decodeAll(many.encodeAll(records))).toEqual(records);
    // Two halves of a pair, in two fields, are each alone.
    const split = { a: `${long}\ud83d`, d: `\ude00${long}` };
    for (let i = 0; i < 40; i++) expect(refusalOf(() => many.encode(split)).field).toBe("a");
  });

  test("staged text lands in its own field, whatever else the records hold", () => {
    const types = { id: "UUID", a: "STRING", b: ["語"], c: "BYTES", d: "ARRAY<STRING>", e: "CBOR" };
    const text = fc.string({ unit: fc.constantFrom("a", "é", "語", "😀"), maxLength: 20 });
    const record = fc.record(
      { id: fc.uuid(), a: text, b: text, c: fc.uint8Array(), d: fc.array(text), e: text },
      { requiredKeys: [], noNullPrototype: true },
    );
    const { id, ...withoutId } = types;
    forAll(
      [fc.array(record, { minLength: 1 }), fc.boolean()],
      (some, hasId) => {
        const mixed = definitionOf(hasId ? { id, ...withoutId } : withoutId, { codegen });
        if (!hasId) for (const each of some) delete each.id;
        const records = Array(60).fill(some).flat();
        expect(mixed.decodeAll(mixed.encodeAll(records))).toEqual(records);
        expect(some.map((each) => mixed.decode(mixed.encode(each)))).toEqual(some);
      },
      40,
    );
  });

  test("a window full of UUIDs decodes", () => {
    const ids = single("UUID", { codegen });
    const records = Array.from({ length: 1500 }, () => ({
      x: "0190b5a2-7c3e-7abc-8def-0123456789ab",
    }));
    expect(ids.decodeAll(ids.encodeAll(records))).toEqual(records);
  });

  test("a character may not straddle two strings", () => {
    const pair = definitionOf({ a: "STRING", b: "STRING" }, { codegen });
    const long = "61".repeat(14);
    // After such text, generated code stages every string of a window at once.
    const stagesNext = () => pair.decodeAll(pair.encodeAll(Array(40).fill({ a: "語".repeat(9) })));
    for (const frame of ["f0 0100 0200 c3 a9", `f0 0f00 1e00 ${long} c3 a9 ${long}`]) {
      stagesNext();
      const error = refusalOf(() => pair.decodeAll(unhex(frame.repeat(40))));
      expect(error).toMatchObject({ code: "utf8", field: "a", record: 0 });
    }
  });

  test("the error points at the bad byte", () => {
    expect(refusalOf(() => definition.decode(offsetFrame("61 c3a9 ff 62"))).offset).toBe(6);
  });

  test("text in shared and resizable memory decodes", () => {
    for (const x of ["é".repeat(20), "é".repeat(9000), "a".repeat(9000)]) {
      const frame = definition.encode({ x });
      const resizable = new ArrayBuffer(frame.length, { maxByteLength: 1e5 });
      for (const buffer of [new SharedArrayBuffer(frame.length), resizable]) {
        const bytes = new Uint8Array(buffer);
        for (let i = 0; i < 3; i++) definition.encodeInto({ x }, bytes);
        expect(definition.decode(bytes).x).toBe(x);
      }
    }
  });
});
