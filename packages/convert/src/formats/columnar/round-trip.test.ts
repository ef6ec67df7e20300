import { readPacs } from "@pilpack/compression";
import { pack } from "@pilpack/pac";
import { cut } from "@pilpack/testing";
import { describe, expect, test } from "vitest";
import {
  bytesOf,
  edgeRecords,
  everyType,
  FORMATS,
  pacsOf,
  readBack,
} from "../../testing/columns.js";
import { definitionOf } from "../../testing/files.js";

describe.each(FORMATS)("$format", ({ write, read }) => {
  const through = async (pacs, options, readOptions?) =>
    readBack(read, await bytesOf(write(pacs, options)), readOptions);

  test.each([
    ["few records", everyType(), 9, 4],
    ["generated code", everyType(), 150, 64],
    ["adaptive integers", everyType({ pil: 1, adaptive_integers: "16" }), 80, 80],
    ["no records", everyType(), 0, 1],
  ])("gives back every type and the Definition: %s", async (_, definition, count, maxRecords) => {
    const records = edgeRecords(count);
    const back = await through(pacsOf(definition, records, { maxRecords }), {});
    expect(back.definition.bytes).toEqual(definition.bytes);
    expect(back.records).toEqual(records);
  });

  test("takes common fields, and frames too long for the generated code", async () => {
    const definition = definitionOf("site STRING", "n U8", "text STRING", "list ARRAY<STRING>");
    const records = Array.from({ length: 40 }, (_, n) => {
      const text = "x".repeat(n === 20 ? 70_000 : n * 5);
      return { site: "north", n, text, list: [text, "y"] };
    });
    const pac = pack(definition, records, { common: ["site"] });
    expect((await through(readPacs([pac], { as: definition }), {})).records).toEqual(records);
  });

  test("nanoseconds keep their unit under a Definition with another", async () => {
    const under = (unit) => definitionOf(`at TIMESTAMP_${unit}`, `all ARRAY<TIMESTAMP_${unit}>`);
    const pacs = () => pacsOf(under("NS"), [{ at: 5_000n, all: [7_000n] }]);
    const back = await through(pacs(), {}, { definition: under("US") });
    expect(back.records).toEqual([{ at: 5n, all: [7n] }]);
    await expect(through(pacs(), {}, { definition: under("MS") })).rejects.toThrow(
      "TIMESTAMP_MS cannot hold 5000 exactly",
    );
  });

  test("tells ABSENT from NULL, and says where it cannot", async () => {
    const definition = definitionOf("absent U8", "null U8", "both U8");
    const notes = [];
    const records = [
      { null: null, both: null },
      { absent: 1, null: 1 },
    ];
    const back = await through(pacsOf(definition, records), { onNote: (note) => notes.push(note) });
    expect(back.records).toStrictEqual([records[0], { ...records[1], both: null }]);
    expect(notes.map(({ message }) => message)).toEqual([
      'ABSENT and NULL both became null in "both".',
    ]);
  });

  test("writes the chosen records, fields and dynamic keys", async () => {
    const pacs = pacsOf(everyType(), edgeRecords(12), { maxRecords: 2 });
    const back = await through(pacs, { fields: ["U8", "n", "missing"], skip: 3, limit: 2 });
    expect(back.records).toStrictEqual([
      { U8: 255, "@fields": { n: 3 } },
      { U8: 0, "@fields": { n: 4 } },
    ]);
  });

  test("keeps awkward names", async () => {
    const at = { name: "time", type: "U8", json_key: "@time" };
    const definition = definitionOf("__proto__ U8", "a.b U8", "2021 U8", at);
    const records = [JSON.parse('{"__proto__":1,"a.b":2,"2021":3,"time":4}')];
    const back = await through(pacsOf(definition, records), {});
    expect(Object.entries(back.records[0])).toEqual(Object.entries(records[0]));
  });

  test("is read from a Blob or from chunks", async () => {
    const records = edgeRecords(5);
    const file = await bytesOf(write(pacsOf(everyType(), records), {}));
    for (const source of [new Blob([file]), cut(file, 7)]) {
      expect((await readBack(read, source, {})).records).toEqual(records);
    }
  });

  test.each([
    ["I64", 300n, "U16", 300],
    ["F64", 2 ** 60, "I64", 2n ** 60n],
    ["TIMESTAMP_US", 2000n, "TIMESTAMP_MS", 2n],
    ["STRING", "1970-01-02", "TIMESTAMP_MS", 86_400_000n],
    ["ARRAY<U8>", [1], "CBOR", [1]],
    ["STRING", '{"a":1}', "CBOR", { a: 1 }],
    ["STRING", "words", "CBOR", /field "x": record 0/],
    ["F64", 0.1, "F32", /record 0: F32 cannot hold 0.1 exactly/],
    ["I64", 2n ** 53n + 1n, "F64", /cannot hold 9007199254740993/],
    ["TIMESTAMP_US", 2001n, "TIMESTAMP_MS", /field "x".*cannot hold 2001/],
  ])(
    "%s %s goes into a Definition's %s unchanged, or not at all",
    async (from, x, to, expected) => {
      const pacs = pacsOf(definitionOf(`x ${from}`), [{ x }]);
      const back = through(pacs, {}, { definition: definitionOf(`x ${to}`) });
      if (expected instanceof RegExp) await expect(back).rejects.toThrow(expected);
      else expect((await back).records).toEqual([{ x: expected }]);
    },
  );

  test("refuses PACs of two Definitions, and a malformed value that it would copy", async () => {
    const [a, b] = [definitionOf("x STRING"), definitionOf("y U8")];
    const two = readPacs([pack(a, [{}]), pack(b, [{}])], { definitions: [a, b] });
    await expect(through(two, {})).rejects.toThrow("PAC 1 has another Definition");
    const pac = pack(a, Array(100).fill({ x: "text" }));
    pac[pac.lastIndexOf(0x78, -72)] = 0xff;
    await expect(through(readPacs([pac], { as: a }), {})).rejects.toThrow(/UTF-8/);
  });
});
