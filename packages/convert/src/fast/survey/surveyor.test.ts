import { JsonReader } from "@pilpack/core/json";
import { SEED } from "@pilpack/testing";
import fc from "fast-check";
import { afterEach, expect, it, vi } from "vitest";
import { RowReader } from "../../formats/table/rows.js";
import { inferDefinition } from "../../index.js";
import { chunked } from "../../testing/files.js";
import { objectOf, tablesOfJson } from "../../testing/values.js";

const RUNS = { seed: SEED, numRuns: 60 };

/** The characters that the general readers are given. */
const read = { alone: 0, besideFastPath: 0 };

// Equal results prove nothing unless the generated code has had its share of the text.
afterEach(() => {
  expect(read.besideFastPath).toBeLessThan(0.7 * read.alone);
  read.alone = read.besideFastPath = 0;
  vi.restoreAllMocks();
});

/** Records of the sample go through the general reader, and the others through generated code. */
async function expectSame(chunks, options) {
  const pushes = [JsonReader, RowReader].map(({ prototype }) => vi.spyOn(prototype, "push"));
  const takeRead = () => pushes.flatMap(({ mock }) => mock.calls.splice(0)).join("").length;
  async function outcome(sampleSize) {
    const notes = [];
    const given = { ...options, sampleSize, onNote: (note) => notes.push(note) };
    return inferDefinition(chunks, given).then(
      ({ text, choices, records }) => ({ text, choices, records, notes }),
      ({ message }) => message,
    );
  }
  const fast = await outcome(1);
  read.besideFastPath += takeRead();
  expect(fast).toEqual(await outcome(1e9));
  read.alone += takeRead();
}

it("surveys JSON as the general reader does", { timeout: 60_000 }, async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.boolean().chain(tablesOfJson),
      fc.boolean(),
      async ({ keys, rows }, isReversed) => {
        const lines = rows.map((row) => Buffer.from(`${objectOf(keys, row, { isReversed })}\n`));
        await expectSame([...lines, ...lines.slice(1), ...lines.slice(1)]);
      },
    ),
    RUNS,
  );
});

const KINDS = [
  ["1", "0", "-7", "300", "70000", "5000000000", "18446744073709551615"],
  ["1.5", "0.25", "-0.5", "3", "0.30000000000000004"],
  ["1.50", "2.25", "0.00", "10.00"],
  [".5", "1.5"],
  ["true", "FALSE"],
  ["red", "é😀", "'=1", '"a\nb"', "1"],
  ["2024-01-02T03:04:05Z", "1500-01-02T03:04:05Z"],
  ["2024-01-02T03:04:05.120Z", "2024-01-02T03:04:05.000Z"],
  ["0f8fad5b-d9cb-469f-a165-70867728950e"],
  ["2024-02-29", "0001-01-01"],
  ["09:30", "23:59:59.5"],
  ["2024-01-02 03:04:05", "2024-01-02T03:04:05.123456789"],
  ["2024-01-02T03:04:05+01:00", "2024-01-02 03:04-0330"],
  ["2.50", "3", "10.25"],
  ["1.10", "1.9"],
];
const ODD = [
  ...["2023-02-29", "24:00:00", "9999-01-02T03:04:05", "1.05", "12345678901234567890.5", "-3.5"],
  ...KINDS.flat(),
  ...["-0", "-0.0", "007", "1e5", "1.234", " 1", "0.0000001", "0.10000000000000001", "1.000"],
  ...["0F8FAD5B-d9cb-469f-a165-70867728950e", "2024-01-02 03:04:05Z", "2024-02-30T03:04:05.120Z"],
];

it("surveys a table as the general reader does", { timeout: 60_000, tags: "sweep" }, async () => {
  const column = fc.tuple(
    fc.constantFrom(...KINDS),
    fc.option(fc.constantFrom(...ODD), { freq: 3 }),
  );
  const columns = fc.array(column, { minLength: 8, maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(columns, fc.constantFrom(",", ";"), async (chosen, delimiter) => {
      const row = (n) =>
        chosen.map(([usual, odd]) => (n === 1100 ? (odd ?? "") : usual[n % usual.length]));
      const rows = Array.from({ length: 1200 }, (_, n) => `${row(n).join(delimiter)}\n`);
      // Blank rows fill the start from which the layout is found.
      const head = `${[..."abcdefgh"].join(delimiter)}\n${rows[0]}${`${" ".repeat(3000)}\n`.repeat(22)}`;
      await expectSame(
        [head, rows.join("")].map((text) => Buffer.from(text)),
        { delimiter, header: true },
      );
    }),
    RUNS,
  );
});

it("counts strings alike once there are too many to keep", { timeout: 60_000 }, async () => {
  const line = (n) => `{"a":"${n % 5 ? n.toString(36) : "é😀 often"}"}\n`;
  await expectSame([...chunked(Array.from({ length: 100_000 }, (_, n) => line(n)).join(""))]);
});
