import { expect, test } from "vitest";
import { loadDefinition } from "./definitions.js";

test("a CBOR Definition is shown as JSON that has the same digest", () => {
  const json = `{"version": 18446744073709551615, "2": {"b": [1.5, null]}, "1": "é\\"", "pil": 0,
    "fields": [{"type": "STRING", "name": "__proto__", "values": ["a"]}], "definition": "d"}`;
  const { summary } = loadDefinition({ json });
  const shown = loadDefinition({ cbor: summary.cbor }).json;
  expect(loadDefinition({ json: shown }).summary.digest).toBe(summary.digest);
});

test("each mistake has its place in the text", () => {
  const json = `{"pil": 0, "definition": "", "version": 0, "fields": [{"name": "a", "type": "U9"}]}`;
  const marked = loadDefinition({ json }).mistakes.map(({ from, to }) => json.slice(from, to));
  expect(marked).toEqual(['""', '"U9"']);
});
