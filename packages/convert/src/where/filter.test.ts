import { define } from "@pilpack/core";
import { Members } from "@pilpack/core/scan";
import { pack } from "@pilpack/pac";
import { SEED } from "@pilpack/testing";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { file, packed, unpacked } from "../testing/jobs.js";

afterEach(() => vi.restoreAllMocks());

const linesOf = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");
const pacsOf = (records, options) => packed([file("log.jsonl", linesOf(records))], options);
const idsIn = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line).id);
const idsOf = async (files, where, options) =>
  idsIn(await unpacked([files].flat(), { where: [where].flat(), ...options }));

// Each kind has its values, and the plain way to put two of them in order.
const byNumber = (a, b) => a - b;
const byTime = (a, b) => Date.parse(a) - Date.parse(b);
const byText = (a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b));
const KINDS = {
  level: [[0, 9, 10, 50, 300, 70_000, -1], byNumber, [49.5]],
  big: [[2 ** 53 - 1, 2 ** 40, 2 ** 40 + 1, -(2 ** 33)], byNumber],
  ratio: [[0.1, 0.5, -2.25, 3], byNumber],
  at: [
    ["2024-01-01T00:00:00.000Z", "2024-01-01T00:00:00.001Z", "1969-12-31T23:59:59.500Z"],
    byTime,
    ["2024-01-01T01:00:00+01:00"],
  ],
  seen: [
    ["2024-01-01T01:00:00+01:00", "2023-12-31T20:00:00.5-04:00", "2024-01-01T00:00:00Z"],
    byTime,
  ],
  day: [["2024-02-29", "1999-12-31", "2024-03-01"], byTime],
  price: [["9.50", "100.00", "-0.25", "10.25"], byNumber, ["9.5"]],
  word: [["info", "error", "", "é", "\uffff", "😀", "err or"], byText, ["r"]],
  uuid: [["0b0e9f3c-1111-4222-8333-444455556666", "fb0e9f3c-1111-4222-8333-444455556667"], byText],
};
const NAMES = Object.keys(KINDS);
const OPERATORS = {
  "=": [0],
  "!=": [0],
  "<": [-1],
  "<=": [-1, 0],
  ">": [1],
  ">=": [0, 1],
  "~": [],
};

const valueOf = (name) => fc.constantFrom(...KINDS[name][0]);
const withGaps = (name) =>
  fc.oneof({ weight: 8, arbitrary: valueOf(name) }, fc.constantFrom(null, undefined));
const objectOf = (of) => fc.record(Object.fromEntries(NAMES.map((name) => [name, of(name)])));
const record = fc
  .tuple(
    objectOf(withGaps),
    fc.option(objectOf(withGaps), { freq: 8 }),
    fc.array(fc.oneof({ weight: 12, arbitrary: objectOf(valueOf) }, objectOf(withGaps)), {
      maxLength: 2,
    }),
  )
  .map(([root, inner, list]) => ({ ...root, inner, list }));

const condition = fc
  .constantFrom(...NAMES)
  .chain((name) =>
    fc.record({
      within: fc.constantFrom("", "inner.", "list[]."),
      name: fc.constant(name),
      operator: fc.constantFrom(...Object.keys(OPERATORS).slice(0, name === "word" ? 7 : 6)),
      value: fc.constantFrom(...KINDS[name][0], ...(KINDS[name][2] ?? []), null),
    }),
  )
  .filter(({ operator, value }) => value !== null || operator === "=" || operator === "!=");

const spelt = ({ within, name, operator, value }) =>
  `${within}${name}${operator}${name === "word" ? JSON.stringify(value) : value}`;

function meets(record, { within, name, operator, value }) {
  const holders = within === "" ? [record] : within === "inner." ? [record.inner] : record.list;
  const values = holders.map((holder) => holder?.[name] ?? null).filter((each) => each !== null);
  if (value === null) return values.length > 0 === (operator === "!=");
  if (operator === "~") return values.some((each) => each.includes(value));
  const isHit = values.some((each) =>
    OPERATORS[operator].includes(Math.sign(KINDS[name][1](each, value)) + 0),
  );
  return operator === "!=" ? values.length > 0 && !isHit : isHit;
}

test(
  "a filter gives what a plain one does over the records",
  { timeout: 120_000, tags: "sweep" },
  async () => {
    const runs = fc.array(fc.array(record, { minLength: 50, maxLength: 70 }), {
      minLength: 1,
      maxLength: 2,
    });
    const questions = fc.array(fc.array(condition, { minLength: 1, maxLength: 2 }), {
      minLength: 8,
      maxLength: 8,
    });
    await fc.assert(
      fc.asyncProperty(
        runs,
        questions,
        fc.boolean(),
        fc.constantFrom(3, 1000),
        async (runs, questions, flat, maxRecords) => {
          let id = 0;
          const numbered = runs.map((run) => run.map((each) => ({ id: id++, ...each })));
          const files = await Promise.all(
            numbered.map((run, at) => pacsOf(run, { flat: flat && at === 0, maxRecords })),
          );
          const whole = Buffer.concat(files);
          for (const conditions of questions) {
            const all = numbered.flat();
            const expected = all
              .filter((each) => conditions.every((one) => meets(each, one)))
              .map(({ id }) => id);
            const where = conditions.map(spelt);
            expect(await idsOf(whole, where), where.join(" and ")).toEqual(expected);
            expect(await idsOf(whole, where, { last: 3, codegen: false })).toEqual(
              expected.slice(-3),
            );
          }
        },
      ),
      { seed: SEED, numRuns: 20, endOnFailure: true },
    );
  },
);

const EVENTS = Array.from({ length: 200 }, (_, id) => ({
  id,
  level: id % 50 === 7 ? 50 : 30,
  time: new Date(Date.now() - (200 - id) * 60_000 + 30_000).toISOString(),
  req: { path: `/items/${id}`, ok: id % 2 === 0 },
  tags: id % 100 === 1 ? ["slow", "db"] : ["db"],
  ...(id === 5 && { trace: { span: 12 } }),
  ...(id === 6 && { other: 1 }),
}));
const log = await pacsOf(EVENTS);

test("ordinary frames are compared as bytes, and only the matches are built", async () => {
  const pacs = await pacsOf(EVENTS.map(({ id, level, req }) => ({ id, level, req })));
  const steps = Members.prototype.steps;
  let visited = 0;
  vi.spyOn(Members.prototype, "steps").mockImplementation(function* (...given) {
    for (const step of steps.apply(this, given)) yield (visited++, step);
  });
  expect(await idsOf(pacs, ["level>=50", "req.path~/items/1"])).toEqual([107, 157]);
  expect(visited).toBeLessThan(10);
});

test.each([
  [["time>now-3m"], [197, 198, 199]],
  [["time >= now - 1h", "level == 50"], [157]],
  [["tags=slow"], [1, 101]],
  [["trace.span>=12"], [5]],
  [["trace!=null"], [5]],
  [
    ["req.ok=true", "id<3"],
    [0, 2],
  ],
  [["req.path='/items/3'"], [3]],
  [
    ["req!=null", "id<=1e0"],
    [0, 1],
  ],
])("%j finds %j", async (where, ids) => {
  expect(await idsOf(log, where)).toEqual(ids);
});

test("a limit, the last and a count are of matches", async () => {
  const small = await pacsOf(EVENTS, { maxRecords: 9, gzip: true });
  for (const pacs of [log, small]) {
    expect(await idsOf(pacs, "level=50", { limit: 2 })).toEqual([7, 57]);
    expect(await idsOf(pacs, "level=50", { last: 2 })).toEqual([107, 157]);
    expect(await idsOf(pacs, "level=50", { last: 9 })).toEqual([7, 57, 107, 157]);
    expect(await unpacked([pacs], { where: ["level=50"], count: true })).toBe("4\n");
    expect(await unpacked([pacs], { count: true })).toBe("200\n");
  }
});

test("the last matches are found without reading the start", async () => {
  const pacs = await pacsOf(EVENTS, { maxRecords: 20 });
  const only = vi.spyOn(Members.prototype, "only");
  expect(await idsOf(pacs, "level=30", { last: 2 })).toEqual([198, 199]);
  expect(only).toHaveBeenCalledTimes(1);
});

test.each(["json", "csv", "arrow", "parquet"])("%s gets the matches, or none", async (to) => {
  const back = async (where) => {
    const written = await unpacked([log], { where, to, fields: ["id"] });
    return idsIn(
      await unpacked([await packed([file(`out.${to}`, written)], { definition: ONLY_ID })]),
    );
  };
  expect(await back(["level=50"])).toEqual([7, 57, 107, 157]);
  expect(await back(["level=51"])).toEqual([]);
});

const version = (number, fields) => define({ pil: 0, definition: "log", version: number, fields });
const ONLY_ID = version(0, [{ name: "id", type: "I32" }]);
const carrying = (definition, records) => pack(definition, records, { carryDefinition: true });

test("a field is found in every version, under a former name and in another type", async () => {
  const id = { name: "id", type: "U8" };
  const pacs = Buffer.concat([
    carrying(version(0, [id]), [{ id: 0 }]),
    carrying(version(1, [id, { name: "cents", type: "U16" }]), [{ id: 1, cents: 7 }]),
    carrying(version(2, [id, { name: "total", type: "CBOR", formerly: ["cents"] }]), [
      { id: 2, total: 9 },
      { id: 3, total: "n/a" },
    ]),
  ]);
  expect(await idsOf(pacs, "total<8")).toEqual([1]);
  expect(await idsOf(pacs, "total=n/a")).toEqual([3]);
  expect(await idsOf(pacs, "total!=n/a")).toEqual([1, 2]);
  expect(await idsOf(pacs, "total=null")).toEqual([0]);
});

test("integers past 2⁵³ are told apart", async () => {
  const pacs = await packed([
    file(
      "a.jsonl",
      Array.from({ length: 60 }, (_, id) => `{"id":${id},"n":${2n ** 63n + BigInt(id)}}`).join(
        "\n",
      ),
    ),
  ]);
  expect(await idsOf(pacs, `n=${2n ** 63n + 3n}`)).toEqual([3]);
  expect(await idsOf(pacs, `n>${2n ** 63n + 57n}`)).toEqual([58, 59]);
});

describe.each([
  ["a file", (bytes) => bytes],
  ["a stream", (bytes) => new Blob([bytes]).stream()],
])("in %s, an error and never an empty answer", (_, sourceOf) => {
  test.each([
    ["levle>=50", 'no field is called "levle", and no record has that key'],
    ["req.pth=null", 'no field is called "req.pth"'],
    ["other=abc", 'with a value like "abc"'],
    ["level>=high", "it takes a number"],
    ["level~5", "~ is for text"],
    ["time>2024-01-01T10:00", "it takes a date, or a time such as"],
    ["req.path>now-1h", "it takes text"],
    ["req=5", "only null"],
    ["req.ok=yes", "true or false"],
    ["level", "needs a field"],
    ["level=", "has no value"],
    ["level=>5", "unknown operator"],
    ["level<null", "only = and !="],
    ["time>now-1y", "needs one unit"],
  ])("%s", async (where, message) => {
    await expect(unpacked([sourceOf(log)], { where: [where] })).rejects.toThrow(message);
  });
});

test("a damaged PAC is noticed, though none of its records would match", async () => {
  const damaged = log.with(-5, log.at(-5) ^ 1);
  await expect(unpacked([damaged], { where: ["level=51"], count: true })).rejects.toThrow(
    "checksum",
  );
});
