import { expect, test } from "vitest";
import { tablesOf } from "./tables.js";
import { verdictsOn } from "./targets.js";

const cell = (shape, call, peers) => ({ runtime: "node", shape, call, size: 100, ours: 10, peers });

test("one slow cell fails a target whose mean is met", () => {
  const [verdict] = verdictsOn([
    cell("cjk", "decodeAll", { JSON: 900, avsc: 80 }),
    cell("cjk", "pack", { JSON: 15, avsc: 900 }),
  ]);
  expect(verdict).toMatchObject({
    measured: "mean 3.46×, lowest 1.50× (pack of 100, cjk), 1 of 2 short",
    met: false,
  });
});

test("a shape is judged against the peer that its target names, and its defeat still shows", () => {
  const cells = [cell("nested-cbor", "decodeAll", { msgpackr: 5, "cbor-x, maps": 20 })];
  expect(verdictsOn(cells)).toMatchObject([{ measured: "2.00×", met: true }]);
  expect(tablesOf(cells).at(-1).rows).toEqual([
    ["decodeAll 100 (node)", "nested-cbor 0.50× (msgpackr)"],
  ]);
});
