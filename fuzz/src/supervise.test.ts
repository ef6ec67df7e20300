import { expect, test } from "vitest";
import { supervise } from "../dist/supervise.js";

const planted = (fault) => {
  const module = new URL(`testing/planted.js?${fault}`, import.meta.url).href;
  return supervise({ module, inputs: 2000, randomSeed: 1 }, fault === "hangs" ? 1000 : undefined);
};

test.each([
  ["throws", /^TypeError/],
  ["disagrees", /Broken invariant: both agree/],
])("a parser that %s is found once, with the least input that shows it", async (fault, error) => {
  const { finds } = await planted(fault);
  expect(finds).toEqual([{ seed: "zeros", hex: "fb", error: expect.stringMatching(error) }]);
});

test.each([
  ["hangs", /hangs/],
  ["stalls", /never comes/],
  ["hoards", /memory/],
])("a parser that %s is found with the input that it was on", async (fault, error) => {
  const { finds } = await planted(fault);
  expect(finds).toMatchObject([{ seed: "zeros", error: expect.stringMatching(error) }]);
  expect(Buffer.from(finds[0].hex, "hex")).toContain(0xfb);
});
