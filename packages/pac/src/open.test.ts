import { deepStrictEqual as same } from "node:assert";
import { expect, test } from "vitest";
import { openPac, pack, packFrames } from "./index.js";
import { definitionOf, forSamples, refusalOf } from "./testing/examples.js";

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
