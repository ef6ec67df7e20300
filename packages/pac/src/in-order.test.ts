import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { inOrder } from "./in-order.js";

test("results keep their order, with few tasks under way, and come before the source's failure", async () => {
  const results = [];
  let [started, most] = [0, 0];
  function* delays() {
    yield* [20, 1, 10, 2, 3, 0];
    throw new Error("source");
  }
  const start = (delay) => {
    most = Math.max(most, ++started - results.length);
    return sleep(delay, delay);
  };
  const drain = async () => {
    for await (const result of inOrder(delays(), 3, start)) results.push(result);
  };
  await expect(drain()).rejects.toThrow("source");
  expect([results, most]).toEqual([[20, 1, 10, 2, 3, 0], 3]);
});

test("a silent source holds back neither a result nor a reader that stops", async () => {
  async function* silent() {
    yield 1;
    await new Promise(Boolean);
  }
  const results = inOrder(silent(), 3, (item) => sleep(1, item));
  expect((await results.next()).value).toBe(1);
  expect((await results.return()).done).toBe(true);
});
