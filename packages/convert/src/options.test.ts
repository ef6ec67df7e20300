import { all } from "@pilpack/testing";
import { expect, test } from "vitest";
import { inferDefinition, readRecords, writeRecords } from "./index.js";
import { definitionOf } from "./testing/files.js";

const definition = definitionOf("n U8");
const file = Buffer.from("n\n1\n");

test.each([
  ["argument", '"delimeter"', () => readRecords(definition, file, { delimeter: ";" })],
  ["argument", '"fields"', () => inferDefinition(file, { fields: ["n"] })],
  ["argument", '"to"', () => writeRecords(definition, [], { to: "csv" })],
  ["argument", '"parquet"', () => writeRecords(definition, [], { format: "parquet" })],
  ["argument", "Expected a Definition", () => readRecords({ fields: [] }, file)],
  ["argument", '"rows.csv"', () => all(readRecords(definition, "rows.csv"))],
  ["option", "one character", () => inferDefinition(file, { delimiter: "tab" })],
  ["option", 'no field "m"', () => writeRecords(definition, [], { fields: ["m"] })],
  ["option", "this is a table", () => inferDefinition(file, { path: "rows" })],
])("a mistaken call is refused as %s, naming %s", async (code, message, call) => {
  await expect((async () => call())()).rejects.toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
});

test.each(["1,2\n3,4\n", "n,x\n1,2\n", "n\nx\n", '{"x":1}\n'])(
  "the source is let go when %j is refused",
  async (start) => {
    let isOpen = true;
    function* endless() {
      try {
        for (;;) yield Buffer.from(start.repeat(1000));
      } finally {
        isOpen = false;
      }
    }
    await expect(all(readRecords(definition, endless()))).rejects.toThrow("line");
    expect(isOpen).toBe(false);
  },
);
