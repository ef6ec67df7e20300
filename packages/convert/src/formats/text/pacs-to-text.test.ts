import { parseJson, recordFromJson } from "@pilpack/core/json";
import { pack } from "@pilpack/pac";
import { membersOf, scanHeader } from "@pilpack/pac/scan";
import { all, SEED } from "@pilpack/testing";
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { pacsToText, writeRecords } from "../../index.js";
import { definitionOf } from "../../testing/files.js";
import { objectOf, tablesOfJson } from "../../testing/values.js";

const RUNS = { seed: SEED, numRuns: 100 };

function opened(definition, pac) {
  const members = () => membersOf(definition.with({ exact: true }), scanHeader(pac));
  return { count: scanHeader(pac).count, members, records: vi.fn(() => members().decodeBatches()) };
}

async function outcome(write, options) {
  const [pieces, notes] = [[], []];
  let error;
  try {
    for await (const piece of write({ ...options, onNote: (note) => notes.push(note) }))
      pieces.push(Buffer.from(piece));
  } catch (thrown) {
    error = thrown.message;
  }
  return { text: Buffer.concat(pieces).toString("latin1"), notes, error };
}

async function expectSame(definition, pacs, options) {
  const undecoded = pacs.map((pac) => opened(definition, pac));
  const found = await outcome((given) => pacsToText(definition, undecoded, given), options);
  if (!found.error) for (const { records } of undecoded) expect(records).not.toHaveBeenCalled();
  const batches = function* () {
    for (const { records } of undecoded) yield* records();
  };
  expect(found).toEqual(
    await outcome((given) => writeRecords(definition, batches(), given), options),
  );
  return found;
}

it(
  "gives the text and notes of the general writer",
  { timeout: 300_000, tags: "sweep" },
  async () => {
    const choices = fc.record({
      format: fc.constantFrom("jsonl", "json", "csv", "tsv"),
      verbatim: fc.boolean(),
      picks: fc.option(fc.array(fc.nat(), { minLength: 1, maxLength: 3 }), { freq: 2 }),
    });
    await fc.assert(
      fc.asyncProperty(
        tablesOfJson(false),
        choices,
        async ({ definition, keys, rows }, { picks, ...options }) => {
          const records = rows.flatMap((row) => {
            try {
              const record = recordFromJson(definition, parseJson(objectOf(keys, row)));
              return definition.encode(record) && [record];
            } catch {
              return [];
            }
          });
          fc.pre(records.length > 0);
          // The second PAC has all its fields in common, and the third some.
          const pacs = [records, records.slice(0, 1), records.slice(-2)].map((some) =>
            pack(definition, Array(60).fill(some).flat()),
          );
          const plain = definition.with({ codegen: false });
          expect(pacs[2]).toEqual(pack(plain, Array(60).fill(records.slice(-2)).flat()));
          await expectSame(definition, pacs, {
            ...options,
            fields: picks?.map((n) => keys[n % keys.length]),
          });
        },
      ),
      RUNS,
    );
  },
);

it("prints every kind of double as String does", async () => {
  const definition = definitionOf("x F64");
  const bits = fc.sample(fc.tuple(fc.nat(), fc.nat(2 ** 26), fc.integer({ min: -75, max: 2 })), {
    ...RUNS,
    numRuns: 100 * RUNS.numRuns,
    unbiased: true,
  });
  const values = bits.flatMap(([low, high, power]) => {
    const x = (2 ** 52 + high * 2 ** 26 + (low % 2 ** 26)) * 2 ** power;
    return [
      x,
      Math.fround(x),
      Number(x.toPrecision(1 + (low % 16))),
      2 ** (power + 50),
      10 ** (power % 9) * (1 - 2 ** -53),
    ];
  });
  const pac = opened(
    definition,
    pack(
      definition,
      values.map((x) => ({ x })),
    ),
  );
  const lines = Buffer.concat(await all(pacsToText(definition, [pac], { format: "csv" })))
    .toString()
    .split("\n");
  expect(values.filter((x, at) => x < 2 ** 53 && lines[at + 1] !== String(x))).toEqual([]);
});

it("quotes a row that looks like the header", async () => {
  const definition = definitionOf("a STRING", "b STRING");
  const records = Array(50)
    .fill([
      { a: "a", b: "b" },
      { a: "c", b: "d" },
    ])
    .flat();
  const { text } = await expectSame(definition, [pack(definition, records)], { format: "csv" });
  expect(text).toContain('c,d\n"a","b"\n');
});

it.each([[undefined], [["id"]]])(
  "gives nothing of a PAC with bad text in it (fields: %j)",
  async (fields) => {
    const definition = definitionOf("id U32", "name STRING");
    const records = Array.from({ length: 40_000 }, (_, id) => ({
      id,
      name: id === 39_000 ? "~" : `name ${id}`,
    }));
    const pac = pack(definition, records, { checksum: false });
    pac[Buffer.from(pac).indexOf("\x01\0~") + 2] = 0xff;
    expect(await expectSame(definition, [pac], { fields })).toMatchObject({
      text: "",
      error: /UTF-8/,
    });
  },
);

it("gives the text of a PAC that grows enormously in pieces", async () => {
  const definition = definitionOf("id U16", "name STRING");
  const records = Array.from({ length: 20_000 }, (_, id) => ({ id, name: "x".repeat(1000) }));
  const pieces = await all(pacsToText(definition, [opened(definition, pack(definition, records))]));
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(2 ** 20);
  expect(
    Buffer.concat(pieces).toString() ===
      records.map((record) => `${JSON.stringify(record)}\n`).join(""),
  ).toBe(true);
});
