import { expect, test } from "vitest";
import { recordSpans } from "./spans.js";

test("records and their own keys are found, whatever nests in them or their strings hold", () => {
  const text = '[{"user":{"id":8},"a":"}:{","\\u0069d" :300}, {}]\n{"cut":[{';
  const spans = [...recordSpans(text)];
  const textOf = ({ offset, length }) => text.slice(offset, offset + length);
  expect(spans.map(textOf)).toEqual([text.slice(1, text.indexOf(", {}")), "{}", '{"cut":[{']);
  expect(spans.map(({ isClosed }) => isClosed)).toEqual([true, true, false]);
  expect([...spans[0].keys.keys()]).toEqual(["user", "a", "id"]);
  expect(textOf(spans[0].keys.get("id"))).toBe('"\\u0069d"');
});
