import fc from "fast-check";
import { expect, test } from "vitest";
import { define } from "../index.js";
import { definitionFromJson, parseJson, recordFromJson, recordToJson } from "../json/index.js";
import { Cell, definitionText, infer } from "./index.js";

const fieldOf = (values) => infer(values.map((v) => ({ v }))).document.fields[0];
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const UUID = "018f3c1e-7a2b-7c3d-8e4f-0123456789ab";

function roundTrip(objects) {
  const definition = definitionFromJson(definitionText(infer(objects).document), { exact: true });
  const frames = definition.encodeAll(objects.map((object) => recordFromJson(definition, object)));
  return definition.decodeAll(frames).map((record) => parseJson(recordToJson(definition, record)));
}

test.each([
  ["I32", "[0, 255, null]"],
  ["I32", "[-2147483648, 2147483647]"],
  ["U32", "[65536, 4294967295]"],
  ["I64", "[4294967296]"],
  ["U64", "[4294967296, 18446744073709551615]"],
  ["I64", "[-9223372036854775808, 9223372036854775807]"],
  ["F64", "[0.5, 16777216]"],
  ["F64", "[-0, 1]"],
  ["F64", "[0.5, 16777217]"],
  ["F64", "[0.1, 1e300]"],
  ["CBOR", "[-1, 9223372036854775808]"],
  ["CBOR", "[0.5, 9007199254740993]"],
  ["CBOR", "[0.12345678901234567890123]"],
  ["CBOR", '[1776, "Up"]'],
  ["CBOR", '[1.5, "NaN"]'],
  ["CBOR", '[{"$literal": "x"}]'],
  ["CBOR", "[null]"],
  ["BOOL", "[true, false]"],
  ["UUID", `["${UUID}"]`],
  ["STRING", `["${UUID}", "${UUID.toUpperCase()}"]`],
  ["STRING", '["00501", "12"]'],
  ["TIMESTAMP_MS", '["2024-01-02T03:04:05.000Z"]'],
  ["TIMESTAMP_US", '["2024-01-02T03:04:05.000001Z"]'],
  ["TIMESTAMP_NS", '["2024-01-02T03:04:05.000000001Z"]'],
  ["STRING", '["3024-01-02T03:04:05.000000001Z"]'],
  ["STRING", '["2024-01-02T03:04:05.000+01:00"]'],
  ["TIMESTAMP_MS", '["2024-01-02T03:04:05Z", "2024-01-31T00:00:00Z"]'],
  ["TIMESTAMP_US", '["2024-01-02T03:04:05Z", "2024-01-02T03:04:05.100000Z"]'],
  ["ARRAY<TIMESTAMP_MS>", '[["2024-01-02T03:04:05Z"]]'],
  ["STRING", '["2024-01-02T03:04:05Z", "2024-01-02T03:04:05.000Z"]'],
  ["STRING", '["3024-01-02T03:04:05Z", "2024-01-02T03:04:05.000000001Z"]'],
  ["STRING", `["2024-01-02T03:04:05Z", "${UUID}"]`],
  ["STRING", '["2016-12-31T23:59:60Z"]'],
  ["STRING", '["2024-01-02T24:00:00Z"]'],
  ["STRING", '["2024-02-30T03:04:05.000Z"]'],
  ["STRING", '["2024-01-02T03:04:05.000Z", "2024-01-02T03:04:05.000001Z"]'],
  ["ARRAY<I32>", "[[], [-1, 300]]"],
  ["ARRAY<UUID>", `[["${UUID}"]]`],
  ["CBOR", "[[1, null]]"],
  ["CBOR", "[[[1]]]"],
  ["CBOR", "[[1], 1]"],
])("%s is the type of %s, and gives it back", (type, json) => {
  const values = parseJson(json);
  expect(fieldOf(values).type).toBe(type);
  expect(roundTrip(values.map((v) => ({ v }))).map(({ v }) => v)).toStrictEqual(values);
});

test("any records come back equal under their inferred Definition", () => {
  const key = fc.oneof(fc.constantFrom("a", "b", "", "@a", "@fields", "__proto__"), fc.string());
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.integer(),
    fc.uuid(),
    fc.array(fc.nat()),
  );
  fc.assert(
    fc.property(fc.array(fc.dictionary(key, value), { minLength: 1 }), (generated) => {
      const objects = parseJson(JSON.stringify(generated));
      expect(JSON.parse(JSON.stringify(roundTrip(objects), spellBigInts))).toEqual(
        JSON.parse(JSON.stringify(generated)),
      );
    }),
    { seed: 1, numRuns: 200 },
  );
});

function spellBigInts(_, value) {
  return typeof value === "bigint" ? Number(value) : value?.text ? Number(value.text) : value;
}

test("F32 is chosen only when asked for, and only where it is exact", () => {
  const { fields } = infer([{ a: 1.5, b: 0.1 }], { float32: true }).document;
  expect(fields.map(({ type }) => type)).toEqual(["F32", "F64"]);
});

test.each(["1", "9007199254740993"])(
  "keys keep their order at every depth, beside %s",
  (number) => {
    const text = `{"land":${number},"2021":1,"_2020":2,"2020":2,"m":[{"z":["7"],"10":{"b":1,"0":[2]},"2":3}]}`;
    const object = parseJson(text);
    const definition = define(infer([object]).document, { exact: true });
    const frame = definition.encode(recordFromJson(definition, object));
    expect(recordToJson(definition, definition.decode(frame))).toBe(text);
  },
);

test("a float's padding is kept in an annotation, which pads and never rounds", () => {
  const definition = define(infer([{ v: new Cell("315.70", 315.7) }]).document);
  expect(
    [315.7, 3, -0, 0.125, -1.5e-7, 1e300, NaN].map((v) => recordToJson(definition, { v })),
  ).toEqual(
    ["315.70", "3.00", "-0.00", "0.125", "-0.00000015", "1e+300", '"NaN"'].map(
      (json) => `{"v":${json}}`,
    ),
  );
});

test("a misspelt option is refused", () => {
  expect(() => infer([{ a: 1 }], { nmae: "x" })).toThrow('"nmae"');
});

test("a dictionary holds the strings that pay, the commonest first", () => {
  const values = [...times(5, () => "pending"), ...times(9, () => "paid"), "once"];
  expect(fieldOf(values).values).toEqual(["paid", "pending"]);
  expect(fieldOf(times(100, (index) => `name ${index}`)).values).toBeUndefined();
});

test("a dictionary stops at 256 entries when wider IDs would cost more than they save", () => {
  const common = times(256 * 20, (index) => `common ${index % 256}`);
  expect(fieldOf([...common, "rare one", "rare one"]).values).toHaveLength(256);
  expect(fieldOf(times(3000, (index) => `frequent ${index % 300}`)).values).toHaveLength(300);
});

test("integers are adaptive, so that their room to grow costs two bits", () => {
  const { document } = infer([{ a: 1, b: 2, c: 3, d: 4 }]);
  expect(document).toMatchObject({ pil: 1, adaptive_integers: "32" });
  expect(define(document).encode({ a: 1, b: 2, c: 3, d: 4 })).toHaveLength(6);
  expect(infer([{ a: 0.5 }]).document.pil).toBe(0);
});

test("rare keys go to @fields", () => {
  const objects = times(200, (id) => (id % 50 ? { id } : { id, [`note${id}`]: "x" }));
  expect(infer(objects).document.fields.map(({ name }) => name)).toEqual(["id", "@fields"]);
  expect(roundTrip(objects)).toEqual(objects);
});

test("keys past the 16,384th go to @fields", () => {
  const wide = (count) => Object.fromEntries(times(count, (index) => [`k${index}`, 1]));
  expect(infer([wide(16_384)]).document.fields.at(-1).name).toBe("k16383");
  expect(infer([wide(16_385)]).document.fields.at(-1).name).toBe("@fields");
});

test("a key that cannot be a field's name is kept in an annotation", () => {
  expect(infer([{ "@type": 1, type: 2 }]).document.fields[0]).toEqual({
    name: "type_",
    type: "I32",
    json_key: "@type",
  });
});

test("a column of cells is numeric only if every cell is", () => {
  expect(fieldOf([new Cell("1", 1), new Cell("", null)]).type).toBe("I32");
  expect(fieldOf([new Cell("1", 1), new Cell("00501", "00501")]).type).toBe("STRING");
  expect(fieldOf([new Cell("1", 1), new Cell("true", true)]).type).toBe("STRING");
});

test("the reason says why text that looks like something else stays text", () => {
  expect(infer([{ v: "01/02/2024" }]).choices[0].reason).toMatch(/which is the day/);
});

test("no records, and text that UTF-8 cannot hold, are refused", () => {
  expect(() => infer([])).toThrow("no records");
  expect(() => infer([{ a: "" }, { a: "\ud800" }])).toThrow(
    expect.objectContaining({ field: "a", record: 1 }),
  );
});

test("a long dictionary has to be nearly complete within 16,384 entries", () => {
  const names = (count) =>
    Array.from({ length: 140_000 }, (_, n) => ({ name: `name ${n % count} of many` }));
  expect(infer(names(16_000)).document.fields[0].values).toHaveLength(16_000);
  expect(infer(names(20_000)).document.fields[0].values).toBeUndefined();
});

test("a long column's dictionary has its late strings, and its share stays true", () => {
  const word = (n) => (n < 150_000 ? `early ${n % 20}` : `late ${n % 30}`);
  const { document, choices } = infer(Array.from({ length: 200_000 }, (_, n) => ({ a: word(n) })));
  expect(document.fields[0].values).toHaveLength(50);
  expect(choices[0].reason).toMatch(/covers (99|100)%/);
});
