import { expect, test } from "vitest";
import { IdSet } from "./ids.js";

test("half a million similar ids are all told apart, and all found again", () => {
  const ids = Array.from({ length: 500_000 }, (_, at) => `chatgpt:c${at % 997}:n${at}`);
  const set = new IdSet();
  expect(ids.filter((id) => !set.add(id))).toEqual([]);
  expect(ids.filter((id) => !set.has(id) || set.add(id) || set.has(`${id} `))).toEqual([]);
});
