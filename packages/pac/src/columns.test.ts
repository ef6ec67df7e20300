import { deepStrictEqual as same } from "node:assert";
import { outcomeOf, refusalOf } from "@pilpack/testing";
import { expect, test } from "vitest";
import { pack, readColumns, STATE } from "./index.js";
import { definitionOf, forSamples } from "./testing/examples.js";

test("each column holds what the records do, among few rows or many", () => {
  forSamples(({ definition, records: few }) => {
    const records = few.length % 2 ? few : Array(8).fill(few).flat();
    const pac = pack(definition, records);
    const all = readColumns(
      definition,
      pac,
      definition.fields.map(({ name }) => name),
    );
    for (const { name, type, values: dictionary } of definition.fields) {
      const { states, values, literals } = readColumns(definition, pac, [name])[name];
      same({ states, values, literals }, all[name]);
      same([states.length, values.length], [records.length, records.length]);
      few.forEach((record, row) => {
        const value = record[name];
        same(states[row], STATE[definition.view(definition.encode(record)).state(name)]);
        if (Array.isArray(values)) same(values[row], value);
        else if (states[row] !== STATE.direct)
          same([Number(values[row]), literals.get(row)], [0, value?.text]);
        else
          same(
            values[row],
            dictionary?.indexOf(value) ?? (type === "BOOL" ? Number(value) : value),
          );
      });
    }
  }, 150);
});

test("both paths give the same columns or error, whichever byte is damaged", () => {
  const types = { site: "STRING", a: "STRING", ok: "BOOL", kind: ["x", "y"], b: "BYTES", n: "I64" };
  const [fast, plain] = [true, false].map((codegen) => definitionOf(types, { codegen }));
  const records = Array.from({ length: 40 }, (_, i) => ({
    site: "north",
    a: "a".repeat(i % 3),
    ok: i % 5 ? i % 2 === 0 : null,
    kind: ["x", "y", "z"][i % 3],
    b: new Uint8Array(i % 2),
    ...(i % 7 && { n: -i }),
  }));
  const pac = pack(fast, records);
  const outcome = (definition, bytes) =>
    outcomeOf(() => readColumns(definition, bytes, ["ok", "kind", "n"]));
  for (let at = 0; at < pac.length; at++) {
    for (const byte of [0, 2, 0x6b, 0xff])
      same(outcome(fast, pac.with(at, byte)), outcome(plain, pac.with(at, byte)));
  }
});

test("structure and chosen values are validated, and other values are not read", () => {
  const definition = definitionOf({ ok: "BOOL", n: "U16" });
  const pac = pack(definition, [
    { ok: true, n: 1 },
    { ok: false, n: 2 },
  ]);
  pac[pac.length - 3] = 9;
  expect(readColumns(definition, pac, ["n"]).n.values).toEqual(Uint16Array.of(1, 2));
  expect(refusalOf(() => readColumns(definition, pac, ["ok"]))).toMatchObject({
    code: "bool",
    record: 1,
  });
  pac[pac.length - 4] |= 1;
  expect(refusalOf(() => readColumns(definition, pac, ["n"])).code).toBe("mask-padding");
});
