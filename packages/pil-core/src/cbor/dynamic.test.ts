import { hex, refusalOf, unhex } from "@pilpack/testing";
import { expect, test } from "vitest";
import { CborRef, flatten, gather } from "../index.js";
import { definitionOf, single } from "../testing/examples.js";

const definition = definitionOf({ id: "U8", "@fields": "CBOR" });

test("an empty map differs from ABSENT", () => {
  expect([{}, { "@fields": {} }].map((record) => hex(definition.encode(record)))).toEqual([
    "00",
    "300100a0",
  ]);
});

test("one tagged value or chunked key leaves the other attributes plain", () => {
  const { "@fields": dynamic } = definition.decode(
    unhex("30 0d00 a3 6161 c100 7f6162ff f6 6163 01"),
  );
  expect(dynamic).toStrictEqual({ a: CborRef.from(unhex("c100")), b: null, c: 1 });
});

test.each([null, [], "a", { id: 1 }, { "@a": 1 }, CborRef.of([]), CborRef.of({ id: 1 })])(
  "%j is refused as dynamic fields",
  (dynamic) => {
    const error = refusalOf(() => definition.encode({ "@fields": dynamic }));
    expect(error).toMatchObject({ kind: "invalid", field: "@fields" });
  },
);

test("the keys that are held to find a repeat are bounded", () => {
  const frameOf = (count) =>
    definition.encode({
      "@fields": Object.fromEntries(Array.from({ length: count }, (_, i) => [i, 0])),
    });
  const small = definition.with({ maxValues: 0 });
  expect(small.view(frameOf(2 ** 16)).cbor("@fields").kind).toBe("map");
  expect(refusalOf(() => small.view(frameOf(2 ** 16 + 1)).cbor("@fields")).code).toBe(
    "value-limit",
  );
});

test("flatten and gather undo each other", () => {
  const object = JSON.parse('{"id":1,"colour":"red","__proto__":null}');
  const record = gather(definition, object);
  expect(Object.keys(record["@fields"])).toEqual(["colour", "__proto__"]);
  expect(flatten(record)).toStrictEqual(object);
  const exact = definition.with({ exact: true }).decode(definition.encode(record));
  expect(flatten(exact)).toStrictEqual(object);
});

test("neither loses a key", () => {
  expect(refusalOf(() => gather(single("U8"), { y: 1 })).code).toBe("unknown-field");
  expect(refusalOf(() => gather(definition, { "@a": 1 })).code).toBe("unknown-field");
  expect(refusalOf(() => flatten({ id: 1, "@fields": { id: 2 } })).code).toBe("value");
});
