import fc from "fast-check";
import { expect, test } from "vitest";
import { define, PilError } from "../index.js";
import { annotatedHex, explain, parsePastedBytes } from "./index.js";

const definition = define({
  pil: 1,
  definition: "test",
  version: 0,
  adaptive_integers: "16",
  fields: [
    { name: "line\nbreak \x1b[2J", type: "U32" },
    { name: "note", type: "STRING" },
    { name: "tags", type: "ARRAY<STRING>" },
    { name: "more", type: "CBOR" },
  ],
});
const annotate = (bytes, options) => annotatedHex(bytes, explain(definition, bytes), options);

test("annotated hex pastes back as its bytes, sound or damaged, coloured or not", () => {
  const frames = definition.encodeAll([
    { [definition.fields[0].name]: 300, note: "# 00\n11", tags: ["a", ""], more: { a: [1] } },
    { note: "" },
  ]);
  const paint = (_, text) => `\x1b[31m${text}\x1b[39m`;
  const place = fc.nat(frames.length);
  fc.assert(
    fc.property(place, place, fc.nat(255), fc.boolean(), (length, at, byte, coloured) => {
      const bytes = frames.slice(0, length);
      bytes[at] = byte;
      expect(parsePastedBytes(annotate(bytes, coloured ? { paint } : {}))).toEqual(bytes);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a name cannot act on a terminal", () => {
  expect(annotate(Uint8Array.of(0))).toContain("line\\u000abreak \\u001b[2J");
});

test("the mark stands under the bad byte, even deep in a run that is cut short", () => {
  const bytes = new Uint8Array(1000);
  bytes[502] = 0xff;
  const fault = new PilError("malformed", "utf8", "A bad byte", { offset: 502 });
  const text = annotatedHex(bytes, { parts: [], fault }, { maxRunBytes: 64 });
  const lines = text.split("\n");
  const marked = lines.findIndex((line) => line.includes("^^"));
  expect(lines[marked - 1].slice(lines[marked].indexOf("^^"))).toMatch(/^FF/);
  expect(lines.length).toBeLessThan(20);
  expect(() => parsePastedBytes(text)).toThrow("left out");
});
