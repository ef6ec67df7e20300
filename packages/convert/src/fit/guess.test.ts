import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, describe, expect, it, vi } from "vitest";
import { inferFiles, packFiles } from "../index.js";
import { file, unpacked } from "../testing/jobs.js";
import { COUNT, packing, textOf } from "../testing/large.js";
import { Guess } from "./guess.js";

vi.mock("../workers/sizes.js", async () => ({
  SIZES: (await import("../testing/sizes.js")).SMALL_SIZES,
}));

const missed = vi.spyOn(Guess.prototype, "missed");
const gaveUp = vi.spyOn(Guess.prototype, "giveUp");
const folder = mkdtempSync(join(tmpdir(), "guess-"));
afterAll(() => rmSync(folder, { recursive: true }));

const LAST = COUNT - 1;
const formsOf = (fields) => fields.map(({ name, type, annotations }) => [name, type, annotations]);

/** Packs text, and expects the types of a whole survey, and the text back. */
async function expectAsSurveyed(text, format, content = text) {
  vi.clearAllMocks();
  const files = [file(`a.${format}`, content)];
  const result = await packing(files);
  expect(result.records).toBe(COUNT);
  expect(formsOf(result.fields)).toEqual(formsOf((await inferFiles(files)).definition.fields));
  expect(await unpacked([result.bytes], { to: format })).toBe(text);
  return result;
}

describe.each(["jsonl", "csv", "tsv"])("a large file of %s", (format) => {
  it("is packed once if its sample shows all", async () => {
    const { fields } = await expectAsSurveyed(textOf(format), format);
    expect([missed.mock.calls, gaveUp.mock.calls]).toEqual([[], []]);
    expect(fields.filter(({ values }) => values).map(({ name }) => name)).toEqual(["kind"]);
  });

  it("is packed again after a misfit, also if it is gzipped", async () => {
    const text = textOf(format, { [LAST]: { id: "0.5" } });
    await expectAsSurveyed(text, format, gzipSync(text));
    expect([missed.mock.calls.length, gaveUp.mock.calls.length]).toEqual([1, 0]);
  });
});

const MISFITS = {
  jsonl: {
    id: ["3000000000", "1.5", '"7"', "-0.0", "true", "18446744073709551616"],
    at: [
      '"2024-01-01T00:00:00.000+01:00"',
      '"2024-01-01"',
      "1700000000000",
      '"999999999999999999"',
    ],
    day: ['"2024-02-30"', '"soon"'],
    key: ['"00000000-0000-4000-A000-000000000000"'],
    kind: ["7", '{"$literal":"tea"}', '["tea"]'],
    price: ['"1.5"', '"NaN"', "9007199254740993"],
    paid: ["1"],
    spare: ["5"],
    late: ["1"],
  },
  csv: {
    id: ["007", "7.0", "1 000", "n/a"],
    at: ["2024-01-01 00:00:00.000Z", "999999999999999999"],
    day: ["2024-2-3"],
    key: ["00000000-0000-4000-A000-000000000000"],
    price: ["1.50", ".5", "01.5", "inf", "0.12345678901234567890"],
    paid: ["1", "yes"],
    spare: ["5"],
  },
};

describe.each(Object.keys(MISFITS))("a last line of %s", { tags: "sweep" }, (format) => {
  const cases = Object.entries(MISFITS[format]).flatMap(([key, texts]) =>
    texts.map((text) => [key, text]),
  );
  it.each(cases)("widens %s for %s", async (key, text) => {
    await expectAsSurveyed(textOf(format, { [LAST]: { [key]: text } }), format);
    expect([missed.mock.calls.length, gaveUp.mock.calls.length]).toEqual([1, 0]);
  });
});

it.each([
  '{"town":7,"zip":null,"items":[{"sku":"a","on":"2024-01-01"}]}',
  '{"town":"Oslo","zip":150,"items":[{"sku":"a","on":"2024-01-01"}]}',
  '{"town":"Oslo","zip":null,"items":[{"sku":"a","on":"soon"}]}',
  '{"town":"Oslo","zip":null,"items":[{"sku":{"$literal":"a"},"on":"2024-01-01"}]}',
  '{"town":"Oslo","zip":null,"items":[{"sku":"a","on":"2024-01-01"},{"sku":"b"}]}',
  '{"town":"Oslo","zip":null,"items":[{"sku":"a","on":"2024-01-01"}],"late":1}',
  "null",
])("notices a misfit in nested records: %s", { tags: "sweep" }, async (last) => {
  const to = '{"town":"Oslo","zip":null,"items":[{"sku":"a","on":"2024-01-01"}]}';
  const edits = Array.from({ length: COUNT }, (_, id) => ({ to: id < LAST ? to : last }));
  await expectAsSurveyed(textOf("jsonl", edits), "jsonl");
  expect([missed.mock.calls.length, gaveUp.mock.calls.length]).toEqual([1, 0]);
});

it("takes cells of two quotes for empty ones", async () => {
  await expectAsSurveyed(textOf("csv", Array(COUNT).fill({ spare: '""' })), "csv");
  expect(missed).not.toHaveBeenCalled();
});

it("adds an early misfit to the sample, and still notices a later one", async () => {
  await expectAsSurveyed(
    textOf("jsonl", { 500: { spare: "1" }, [LAST]: { spare: "1.5" } }),
    "jsonl",
  );
  expect(missed.mock.calls.length).toBe(2);
});

it("surveys all if the wider form fails a value that the narrower held", async () => {
  // The sample has no time that ends in .000Z, but the file has.
  const edits = { [LAST]: { at: "2024-01-01T00:00:00Z" } };
  await expectAsSurveyed(textOf("csv", edits), "csv");
  expect(gaveUp.mock.calls.length).toBe(1);
});

it("counts other spellings that fit, and gives the true line of what keeps a column text", async () => {
  const edits = {
    1: { paid: "TRUE" },
    2000: { paid: "FALSE" },
    3000: { price: "1e-05" },
    [LAST]: { id: "n/a" },
  };
  const { notes } = await packing([file("a.csv", textOf("csv", edits))]);
  expect(notes).toEqual([
    expect.stringContaining(`Kept as text: line ${COUNT + 1}, column 1`),
    expect.stringMatching(/^1 value of "price".* on line 3002 /),
    expect.stringMatching(/^2 values of "paid".* on line 3 /),
  ]);
});

it("reports the first fault as a whole survey does, and writes nothing", async () => {
  const files = [file("a.jsonl", textOf("jsonl", { 2000: { id: "oops" }, 3000: { id: "}" } }))];
  const { error, bytes } = await packing(files);
  expect(error).toMatch(/^a.jsonl: line 2001, column 7/);
  await expect(inferFiles(files)).rejects.toThrow(error);
  expect(bytes.length).toBe(0);
});

it("gives the same bytes to a path, a stream and a new file that is appended to, and from a stream", async () => {
  const text = textOf("jsonl", { [LAST]: { id: "0.5" } });
  const files = [file("a.jsonl", text)];
  const { bytes } = await packing(files);
  for (const [name, append] of [["path.pac"], ["appended.pac", true]]) {
    const result = await packFiles(files, join(folder, name), { append });
    expect(result).toMatchObject({ records: COUNT, bytes: bytes.length });
    expect(readFileSync(join(folder, name)).equals(bytes)).toBe(true);
  }
  expect(readdirSync(folder).sort()).toEqual(["appended.pac", "path.pac"]);
  expect((await packing([files[0].stream()], { name: "a" })).bytes.equals(bytes)).toBe(true);
});

it("appends one new version for a late misfit, and packs several files under one Definition", async () => {
  const texts = [
    textOf("jsonl"),
    textOf("jsonl", { [LAST]: { id: "0.5" } }),
    textOf("jsonl", { 3000: { late: "1" } }),
  ];
  const files = texts.map((text) => file("a.jsonl", text));
  const path = join(folder, "versions.pac");
  for (const [version, each] of files.entries())
    expect((await packFiles([each], path, { append: true })).definition.version).toBe(
      BigInt(version),
    );
  expect(await unpacked([path])).toBe(texts.join(""));
  expect(await unpacked([(await packing(files)).bytes])).toBe(texts.join(""));
});
