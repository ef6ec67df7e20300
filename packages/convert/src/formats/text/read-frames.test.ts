import { encodeStream } from "@pilpack/core";
import { JsonReader } from "@pilpack/core/json";
import { all, SEED } from "@pilpack/testing";
import fc from "fast-check";
import { afterEach, describe, expect, it, vi } from "vitest";
import { readFrames, readRecords } from "../../index.js";
import { RowReader } from "../table/rows.js";
import { chunked, definitionOf } from "../../testing/files.js";
import { objectOf, tablesOfJson } from "../../testing/values.js";

const RUNS = { seed: SEED, numRuns: 60 };

afterEach(() => vi.restoreAllMocks());

async function outcome(framesOf, options) {
  const [frames, notes] = [[], []];
  let error;
  try {
    for await (const chunk of framesOf({ ...options, onNote: (note) => notes.push(note) }))
      frames.push(chunk);
  } catch (thrown) {
    error = `${thrown.name} ${thrown.code} ${thrown.message}`;
  }
  return { frames: Buffer.concat(frames).toString("hex"), notes, error };
}

/** The first chunk is always the general reader's. */
async function expectSame(definition, source, options) {
  const chunks = [...source];
  async function* general(given) {
    const records = readRecords(definition, chunks, given);
    try {
      yield* encodeStream(definition, records);
    } catch (error) {
      throw records.locate(error);
    }
  }
  const found = await outcome((given) => readFrames(definition, chunks, given), options);
  expect(found).toEqual(await outcome(general, options));
  return found;
}

/** A header and enough blank rows for the layout to be settled before the next chunk. */
function headOf(keys, delimiter) {
  const header = keys.map((key) => `"${key.replaceAll('"', '""')}"`).join(delimiter);
  return Buffer.from(`${header}\n${`${" ".repeat(3000)}\n`.repeat(22)}`);
}

function cellOf(json, delimiter, quotesAll) {
  if (json === undefined || json === "null") return "";
  let text = json;
  try {
    if (json.startsWith('"')) text = JSON.parse(json);
  } catch {
    return json;
  }
  const needsQuotes = quotesAll || text === "" || /["\r\n]/.test(text) || text.includes(delimiter);
  return needsQuotes ? `"${text.replaceAll('"', '""')}"` : text;
}

const sizes = fc.constantFrom(2 ** 16, 2 ** 16, 150, 23);

describe("frames, notes and errors are those of the general reader", () => {
  it.each([false, true])("in JSON (with faults: %s)", { timeout: 300_000 }, async (hasFaults) => {
    const style = fc.record({
      gap: fc.constantFrom("", " ", "\r\n\t"),
      isReversed: fc.boolean(),
      joint: fc.constantFrom("\n", "\r\n", "", ",", ",\n  "),
    });
    await fc.assert(
      fc.asyncProperty(
        tablesOfJson(hasFaults),
        style,
        sizes,
        async (table, { joint, ...look }, size) => {
          const isArray = joint.includes(",");
          const text = table.rows.map((row) => joint + objectOf(table.keys, row, look)).join("");
          const chunks = [
            Buffer.from(isArray ? "[{}" : "{}  "),
            ...chunked(text + (isArray ? "]" : ""), size),
          ];
          await expectSame(table.definition, chunks);
        },
      ),
      RUNS,
    );
  });

  it.each([false, true])("in tables (with faults: %s)", { timeout: 300_000 }, async (hasFaults) => {
    const style = fc.record({
      delimiter: fc.constantFrom(",", ";", "\t"),
      quotesAll: fc.boolean(),
      end: fc.constantFrom("\n", "\r\n", "\n\n", "\r"),
      decimal: fc.constantFrom(undefined, undefined, "point", "comma"),
      quotes: fc.constantFrom(undefined, undefined, true),
    });
    await fc.assert(
      fc.asyncProperty(tablesOfJson(hasFaults), style, sizes, async (table, look, size) => {
        const { delimiter, quotesAll, end, decimal, quotes } = look;
        const lines = table.rows.map((row) =>
          row.map((json) => cellOf(json, delimiter, quotesAll)).join(delimiter),
        );
        const chunks = [headOf(table.keys, delimiter), ...chunked(lines.join(end) + end, size)];
        await expectSame(table.definition, chunks, { format: "csv", delimiter, decimal, quotes });
      }),
      RUNS,
    );
  });

  const pair = definitionOf("id U32", "name STRING");
  const rows = (row) => Array.from({ length: 9000 }, (_, id) => row(id)).join("");

  it.each([
    [
      "a second header",
      `id,name\n${rows((id) => `${id},name ${id}\n`)}id,name\n`,
      /line 9002: the header again/,
    ],
    [
      "a second header of text",
      `name,b\n${rows((id) => `name ${id},\n`)}\ufeffname,b\n`,
      /header again/,
    ],
    [
      "a fault below cells of two lines",
      `id,name\n${rows((id) => `${id},"a\r\nb"\n`)}x,y\n`,
      /line 18002,/,
    ],
    [
      "a TSV file's late quote",
      `id\tname\n${rows((id) => `${id}\tname ${id}\n`)}1\t"a"\n`,
      /line 9002: the quote/,
    ],
    [
      "a fault far along one line",
      `[${rows((id) => `{"id":${id},"name":"😀"},`)}{"id":}]`,
      /line 1, column 214898/,
    ],
    [
      "a repeated key",
      `${rows((id) => `{"id":${id}}\n`)}{"id":1,"name":"","id":2}`,
      /line 9001.*repeated/,
    ],
    [
      "a repeated key among look-alikes, around a nested map",
      `${rows((id) => `{"id":${id}}\n`)}{"c":{"user_a_id":1,"user_b_id":{"user_a_id":2},"user_a_id":3}}`,
      /line 9001.*repeated/,
    ],
    [
      "bytes that are not UTF-8",
      Buffer.from(`${rows((id) => `{"id":${id}}\n`)}{"name":"\xe9"}`, "latin1"),
      /line 9001, column 10/,
    ],
  ])("at %s", async (_, file, message) => {
    const definition = definitionOf("id U32", "name STRING", "b STRING", "c CBOR");
    expect((await expectSame(definition, chunked(file))).error).toMatch(message);
  });

  it("with a space after each delimiter", async () => {
    const file = `id, name\n${rows((id) => `${id}, ${id % 500 ? `name ${id}` : '"a, b"'}\n`)}`;
    expect((await expectSame(pair, chunked(file))).error).toBeUndefined();
  });

  it.each([{ required: ["name"] }, { closed: ["name"] }, { maxFrameBytes: 9 }])(
    "under %j",
    async (options) => {
      const definition = definitionOf("id U32", {
        name: "name",
        type: "STRING",
        values: ["a"],
      }).with(options);
      const file = `${rows((id) => `{"id":${id},"name":"a"}\n`)}{"name":"longer than nine"}\n{"name":null}\n`;
      expect((await expectSame(definition, chunked(file))).error).toMatch(/line 900[12]/);
    },
  );

  it("skips the records that the encoder refuses, if asked to", async () => {
    const lines = [];
    const onBadRecord = ({ line }) => lines.push(line);
    const frames = await all(
      readFrames(pair, Buffer.from('{"id":-1}\n{"id":1}\n{"id":true}\n'), { onBadRecord }),
    );
    expect([pair.decodeAll(Buffer.concat(frames)), lines]).toEqual([[{ id: 1 }], [1, 3]]);
  });
});

describe("ordinary files stay with the generated code", () => {
  const definition = definitionOf(
    ...[
      "id U64",
      "at TIMESTAMP_MS",
      "x F64",
      "f F32",
      "name STRING",
      "raw BYTES",
      "more CBOR",
      "@fields CBOR",
    ],
  );
  const record = {
    ...{ id: "18446744073709551615", at: "2024-02-29T01:02:03+01:00", x: 0.1 + 0.2, f: 0.1 },
    ...{ name: 'Zoë "😀"\n', raw: "AQID", more: { a: [1, null, 1e15] } },
  };
  const line = JSON.stringify(record);
  const row = Object.values(record).map((value) => cellOf(JSON.stringify(value), ",", false));

  it.each([
    [
      "Python's spacing and escapes",
      `${line.replace(/(",|":)/g, "$1 ").replace("ë", "\\u00eb")}\r\n`.repeat(3000),
    ],
    ["an indented array", JSON.stringify(Array(3000).fill(record), null, 2)],
    ["other keys, in another order", '{"x":1e-300,"new":[2],"id":null}\n'.repeat(9000)],
    ["quoted cells", `${Object.keys(record)}\r\n${`${row}\r\n`.repeat(4000)}`],
  ])("%s", async (_, file) => {
    const pushes = [JsonReader, RowReader].map(({ prototype }) => vi.spyOn(prototype, "push"));
    const chunks = [...chunked(file)];
    await all(readFrames(definition, chunks));
    // It reads the first chunk, and little more.
    const read = pushes.flatMap(({ mock }) => mock.calls).filter(([text]) => text !== "");
    const late = read.map(([text]) => text).join("").length - 2 ** 16;
    expect(late).toBeLessThan(file.startsWith("id") ? 2 ** 17 + 5000 : 5000);
    expect((await expectSame(definition, chunks)).error).toBeUndefined();
  });
});
