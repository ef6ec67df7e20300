import { deepStrictEqual as same } from "node:assert";
import { outcomeOf, refusalOf } from "@pilpack/testing";
import { expect, test } from "vitest";
import { openPac, pack, packFrames } from "./index.js";
import { definitionOf, forSamples } from "./testing/examples.js";

test("records and views agree, inherited fields included, and views copy nothing", () => {
  forSamples(({ definition, records }) => {
    const pac = pack(definition, records);
    const opened = openPac(definition, pac);
    const views = records.map((_, index) => opened.view(index));
    same(opened.count, records.length);
    records.forEach((record, index) => {
      const alone = definition.view(definition.encode(record));
      same([opened.at(index), views[index].record()], [record, record]);
      for (const { name } of definition.fields) {
        same([views[index].get(name), views[index].state(name)], [record[name], alone.state(name)]);
        expect(views[index].bytes(name)?.buffer ?? pac.buffer).toBe(pac.buffer);
      }
    });
  }, 100);
});

test("any of more members than are indexed is found, and none beyond", () => {
  const definition = definitionOf({ x: "U8" });
  const count = 2 ** 22 + 3;
  const frames = new Uint8Array(count + 1);
  frames.set([0x80, 7, 0x40], count - 2);
  const { at } = openPac(definition, packFrames(definition, frames));
  expect([at(count - 3), at(count - 2), at(count - 1)]).toEqual([{}, { x: 7 }, { x: null }]);
  for (const index of [count, -1, 0.5]) expect(refusalOf(() => at(index)).code).toBe("argument");
});

test("both paths open or refuse alike, whichever byte is damaged", () => {
  const types = {
    site: "STRING",
    a: "STRING",
    ok: "BOOL",
    kind: ["x", "y"],
    b: "BYTES",
    list: "ARRAY<BOOL>",
    "@fields": "CBOR",
  };
  const [fast, plain] = [true, false].map((codegen) => definitionOf(types, { codegen }));
  const records = Array.from({ length: 40 }, (_, i) => ({
    site: "north",
    ...(i % 11 && { a: ["", "a", "é"][i % 3] }),
    ok: i % 5 ? i % 2 === 0 : null,
    kind: ["x", "y", "z", "é"][i % 4],
    ...(i % 6 === 0 && { b: Uint8Array.of(0xff) }),
    ...(i % 7 === 0 && { list: [true] }),
    ...(i % 9 === 0 && { "@fields": { k: i } }),
  }));
  const pac = pack(fast, records);
  const outcome = (definition, bytes) =>
    outcomeOf(() => {
      const { at } = openPac(definition, bytes);
      return [at(1), at(20), at(39)];
    });
  same(outcome(fast, pac).value, [records[1], records[20], records[39]]);
  for (let at = 0; at < pac.length; at++) {
    for (const byte of [0, 2, 0x6b, 0xff]) {
      same(outcome(fast, pac.with(at, byte)), outcome(plain, pac.with(at, byte)));
    }
  }
});
