import { bytesToHex } from "@noble/hashes/utils.js";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { define } from "../index.js";
import { fromHex } from "./binary.js";
import { jsonWriter, parseJson, recordFromJson, recordToJson } from "./index.js";

const withFields = (...fields) =>
  define({ pil: 0, definition: "test", version: 0, fields }, { exact: true });
const ofType = (type) => withFields({ name: "v", type });
const encode = (definition, json) => definition.encode(recordFromJson(definition, parseJson(json)));
const print = (definition, frame) => recordToJson(definition, definition.decode(frame));
const again = (definition, json) => print(definition, encode(definition, json));
const valueAgain = (type, json) => again(ofType(type), `{"v":${json}}`).slice(5, -1);

describe("values", () => {
  test.each([
    ["U64", "18446744073709551615"],
    ["I64", "-9223372036854775808"],
    ["ARRAY<U64>", "[9007199254740993,0]"],
    ["ARRAY<F64>", '["NaN","Infinity","-Infinity",-0.0,1e+20,5e-324]'],
    ["F32", "0.10000000149011612"],
    ["TIMESTAMP_MS", '"1969-12-31T23:59:59.999Z"'],
    ["TIMESTAMP_NS", '"1969-12-31T23:59:59.999999999Z"'],
    ["ARRAY<TIMESTAMP_US>", '["0000-01-01T00:00:00.000000Z","9999-12-31T23:59:59.999999Z"]'],
    ["ARRAY<TIMESTAMP_MS>", "[-62167219200001,253402300800000,9223372036854775807]"],
    ["BYTES", '"AP/+"'],
    ["STRING", '"\ufeff\\"\\\\\\n\\u0000😀"'],
    ["STRING", "null"],
    ["CBOR", '{"__proto__":[null,-0.0,1e+300,-18446744073709551616]}'],
    ["CBOR", "[340282366920938463463374607431768211455,-0.12345678901234567890123,1e999]"],
    ["ARRAY<CBOR>", '[{"$cbor":"f7"},[null]]'],
  ])("%s %s comes back as written", (type, json) => expect(valueAgain(type, json)).toBe(json));

  test.each([
    ["U64", '"18446744073709551615"', "18446744073709551615"],
    ["I8", '"-5"', "-5"],
    ["F64", '"12.50"', "12.5"],
    ["TIMESTAMP_MS", '"2001/01/31 00:47 UTC"', '"2001-01-31T00:47:00.000Z"'],
    ["F64", "100000000000000000000", "1e+20"],
    ["F64", "3.14159265358979323846", "3.141592653589793"],
    ["TIMESTAMP_MS", "0", '"1970-01-01T00:00:00.000Z"'],
    ["TIMESTAMP_MS", '"2024-02-29"', '"2024-02-29T00:00:00.000Z"'],
    ["TIMESTAMP_US", '"2024-01-01 00:30:00.5+01:00"', '"2023-12-31T23:30:00.500000Z"'],
    ["BYTES", '"_-8"', '"/+8="'],
  ])("%s accepts %s", (type, json, result) => expect(valueAgain(type, json)).toBe(result));

  test.each([
    ["U64", "18446744073709551616", "does not fit"],
    ["U8", "1.00000000000000000001", "does not fit"],
    ["U8", '"1.5"', "Expected a whole number"],
    ["F64", "9007199254740993", "would change"],
    ["F64", "1e999", "would change"],
    ["TIMESTAMP_MS", '"01/02/2024"', "which is the day and which the month"],
    ["TIMESTAMP_MS", '"2024-01-02T03:04:05"', "no time zone"],
    ["TIMESTAMP_MS", '"2023-02-29"', "no real date"],
    ["TIMESTAMP_MS", '"2024-01-02T03:04:05.0001Z"', "finer than"],
    ["TIMESTAMP_NS", '"2263-01-01"', "outside the range"],
    ["BYTES", '"a"', "Expected base64"],
    ["CBOR", "1".repeat(1001), "longer than 1000"],
  ])("%s refuses %s, and names the field", (type, json, message) => {
    expect(() => valueAgain(type, json)).toThrow(message);
    expect(() => valueAgain(type, json)).toThrow(expect.objectContaining({ field: "v" }));
  });

  test("timestamps print alike however they are decoded", () => {
    const definition = ofType("TIMESTAMP_US");
    const frame = definition.encode({ v: 1000 });
    for (const timestamps of ["bigint", "number", "date"]) {
      expect(print(definition.with({ timestamps }), frame)).toBe(
        '{"v":"1970-01-01T00:00:00.001000Z"}',
      );
    }
  });
});

describe("CBOR", () => {
  const definition = ofType("CBOR");
  const frameOf = (hex) => fromHex(`c0${bytesToHex(Uint8Array.of(hex.length / 2, 0))}${hex}`);

  test.each([
    "f6",
    "f7",
    "c101",
    "4101",
    "f97e00",
    "a10102",
    "a2616101616102",
    "81c24101",
    "c4822101",
  ])("%s, which JSON does not hold, is escaped and restored", (hex) => {
    expect(print(definition, frameOf(hex))).toBe(`{"v":{"$cbor":"${hex}"}}`);
    expect(encode(definition, `{"v":{"$cbor":"${hex}"}}`)).toEqual(frameOf(hex));
  });

  test.each(['{"$cbor":"01"}', '{"$cbor":"zz"}', '{"$cbor":"f7","b":1}', '[{"$cbor":"f7"}]'])(
    "a user's own %s is data",
    (json) => {
      const { v } = definition.with({ exact: false }).decode(encode(definition, `{"v":${json}}`));
      expect(v).toEqual(JSON.parse(json));
      expect(valueAgain("CBOR", json)).toBe(json);
    },
  );

  test("a map that looks like an escape is itself escaped", () => {
    const frame = definition.encode({ v: { $cbor: "f7" } });
    expect(encode(definition, print(definition, frame))).toEqual(frame);
  });

  test("any number, however long, comes back with its value", () => {
    const numeral = fc.stringMatching(/^-?[1-9]\d{0,30}(\.\d{0,30}[1-9])?(e-?[1-9]\d{0,3})?$/);
    fc.assert(
      fc.property(numeral, (text) => {
        const frame = encode(definition, `{"v":${text}}`);
        const printed = print(definition, frame);
        expect(JSON.parse(printed).v).toBe(Number(text));
        expect(encode(definition, printed)).toEqual(frame);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe("records", () => {
  const definition = withFields(
    { name: "state", type: "STRING", values: ["on"] },
    { name: "constructor", type: "U8" },
    { name: "__proto__", type: "BYTES" },
    { name: "time", type: "U8", json_key: "@time" },
    { name: "@fields", type: "CBOR" },
  );

  test.each([
    "{}",
    '{"state":"on"}',
    '{"state":{"$literal":"on"}}',
    '{"state":"other"}',
    '{"constructor":1,"__proto__":"AA=="}',
    '{"@time":1}',
    '{"@fields":{}}',
    '{"state":null,"extra":null,"tagged":{"$cbor":"c101"}}',
  ])("%s comes back as written", (json) => expect(again(definition, json)).toBe(json));

  test("a literal is written out, and a plain string as its ID", () => {
    expect(bytesToHex(encode(definition, '{"state":{"$literal":"on"}}'))).toBe("c00002006f6e");
    expect(bytesToHex(encode(definition, '{"state":"on"}'))).toBe("800000");
  });

  test("the caller's object is left as it was", () => {
    const object = parseJson('{"__proto__":"AA=="}');
    recordFromJson(definition, object);
    expect(Object.entries(object)).toEqual([["__proto__", "AA=="]]);
  });

  test("a key with no place is refused", () => {
    expect(() => encode(ofType("U8"), '{"w":1}')).toThrow('no field "w"');
    expect(() => encode(definition, '{"@other":1}')).toThrow("starts with @");
    expect(() => encode(definition, '{"a":1,"@fields":{"a":2}}')).toThrow("repeats");
  });

  test("chosen keys come in the chosen order, dynamic ones too", () => {
    const record = definition.decode(encode(definition, '{"state":"on","@time":1,"a":2,"b":3}'));
    expect(jsonWriter(definition, ["b", "missing", "state"])(record)).toBe('{"b":3,"state":"on"}');
  });
});
