import { deepStrictEqual as same } from "node:assert";
import { expect, test } from "vitest";
import { pack, readColumns, STATE } from "./index.js";
import { definitionOf, forSamples, refusalOf } from "./testing/examples.js";

test("each column holds what the records do", () => {
  forSamples(({ definition, records }) => {
    const columns = readColumns(
      definition,
      pack(definition, records),
      definition.fields.map(({ name }) => name),
    );
    for (const { name, type, values: dictionary } of definition.fields) {
      const { states, values, literals } = columns[name];
      same([states.length, values.length], [records.length, records.length]);
      records.forEach((record, row) => {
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
  });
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
