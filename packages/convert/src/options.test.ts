import { expect, test } from "vitest";
import { inferDefinition, readRecords, writeRecords } from "./index.js";
import { collect, definitionOf } from "./testing/files.js";

const definition = definitionOf("n U8");
const file = Buffer.from("n\n1\n");

test.each([
  ['no option "delimeter"', () => readRecords(definition, file, { delimeter: ";" })],
  ['no option "fields"', () => inferDefinition(file, { fields: ["n"] })],
  ['no option "to"', () => writeRecords(definition, [], { to: "csv" })],
  ["delimiter must be one character", () => readRecords(definition, file, { delimiter: "tab" })],
  ["format must be one of", () => writeRecords(definition, [], { format: "parquet" })],
  ['no field "m"', () => writeRecords(definition, [], { fields: ["m"] })],
  ["expected a Definition", () => readRecords({ fields: [] }, file)],
  ["expected bytes, found string", () => collect(readRecords(definition, "rows.csv"))],
  ["this is a table", () => inferDefinition(file, { path: "rows" })],
])("a mistaken call is refused: %s", async (message, call) => {
  await expect((async () => call())()).rejects.toMatchObject({
    code: "argument",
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
    await expect(collect(readRecords(definition, endless()))).rejects.toThrow("line");
    expect(isOpen).toBe(false);
  },
);
