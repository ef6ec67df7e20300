import { scratch, SEED } from "@pilpack/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compactFile, openLog } from "../index.js";
import { expectRecords, linesOf, piped, versionsOf } from "../testing/logs.js";

/** Each record is a batch of its own. */
async function logOf(records) {
  const path = scratch("log.pac");
  const log = openLog(path);
  for (const record of records) {
    log.write(record);
    await log.flush();
  }
  await log.close();
  return path;
}

const series = (length, recordOf) => Array.from({ length }, (_, at) => recordOf(at));

test.each([
  ["the root", (n) => ({ n, [`user_${n}`]: n })],
  ["an object", (n) => ({ n, by: { region: { [`r${n}`]: { hits: n } } } })],
  ["a list's objects", (n) => ({ items: [{ n, [`sku${n}`]: 1 }] })],
  ["a new object each time", (n) => ({ [`job${n >> 2}`]: { [`step${n}`]: true } })],
])("keys that are data make few versions, in %s", async (_, recordOf) => {
  const records = series(30, recordOf);
  const [inOneRun, restarted] = [await logOf(records), scratch("log.pac")];
  for (const record of records) await piped(restarted, linesOf([record]));
  for (const path of [inOneRun, restarted]) {
    expect((await versionsOf(path)).length).toBeLessThanOrEqual(17);
    await expectRecords(path, records);
  }
});

test("so do many fields that widen one by one", async () => {
  const at = "2027-01-01T00:00:00.000Z";
  const first = { at, list: [{ n: 1 }], ...Object.fromEntries(series(60, (n) => [`m${n}`, 1])) };
  const records = [first, ...series(60, (n) => ({ at, [`m${n}`]: 0.5 })), { list: [{ n: "x" }] }];
  const path = await logOf(records);
  const versions = await versionsOf(path);
  expect(versions.length).toBeLessThanOrEqual(50);
  expect(versions.at(-1).fields[0].type).toBe("TIMESTAMP_MS");
  await expectRecords(path, records);
});

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(
      ...[null, true, 0, -7, 3e9, 2n ** 63n + 1n, 0.5, "", "x", "7", "1.50", "2027-01-01"],
      ...["2027-01-01T00:00:00Z", "2027-01-01T00:00:00.120Z", "2027-01-01T00:00:00.000001Z"],
      ...["0b0e9f3c-1111-4222-8333-444455556666", "0B0E9F3C-1111-4222-8333-44445555AAAA"],
    ),
    tie("object"),
    fc.array(tie("value"), { maxLength: 2 }),
    fc.array(tie("object"), { maxLength: 2 }),
  ),
  object: fc.dictionary(
    fc.constantFrom("a", "b", "c", "d", "a.b", "@t", "@fields", "", "1", "__proto__"),
    tie("value"),
    { maxKeys: 3, noNullPrototype: true },
  ),
}));
const record = fc.dictionary(
  fc.constantFrom("a", "b", "c", "d", "e", "a.b", "@t", "@fields", ""),
  value,
  {
    maxKeys: 3,
    noNullPrototype: true,
  },
);

test(
  "every record comes back as it was written, as the newest version and when compacted",
  { tags: "sweep" },
  async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.array(record, { minLength: 1, maxLength: 40, size: "max" }),
        async (records) => {
          const path = await logOf(records);
          await expectRecords(path, records);
          await compactFile(path);
          await expectRecords(path, records);
        },
      ),
      { seed: SEED, numRuns: 12 },
    );
  },
);
