import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { packStream } from "@pilpack/pac";
import { parquetMetadata } from "hyparquet";
import workerpool from "workerpool";
import { afterAll, describe, expect, it, vi } from "vitest";
import { Bookmark } from "../formats/text/bookmark.js";
import { inferFiles, packFiles, readFrames, unpackFiles } from "../index.js";
import { file, unpacked } from "../testing/jobs.js";
import { COUNT, linesOf, packing, recordAt, textOf, unpacking } from "../testing/large.js";

// The workers run this package's build.

vi.mock("./sizes.js", async () => ({ SIZES: (await import("../testing/sizes.js")).SMALL_SIZES }));

const folder = mkdtempSync(join(tmpdir(), "workers-"));
afterAll(() => rmSync(folder, { recursive: true }));
const passes = vi.spyOn(Bookmark.prototype, "pass");
const { pool } = workerpool;
const pools = vi.spyOn(workerpool, "pool");

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** Expects one outcome from any number of workers, and returns it. Seven take long to start. */
async function alike(job, files, options, counts = [2]) {
  vi.clearAllMocks();
  const { bytes, ...alone } = await job(files, { ...options, workers: 1 });
  expect(pools).not.toHaveBeenCalled();
  for (const workers of counts) {
    const { bytes: others, ...outcome } = await job(files, { ...options, workers });
    expect(outcome).toEqual(alone);
    expect(others.equals(bytes)).toBe(true);
  }
  expect(pools.mock.calls.map(([, { maxWorkers }]) => maxWorkers)).toEqual(counts);
  return { ...alone, bytes };
}

const takenFromWorkers = () => passes.mock.results.filter(({ value }) => value).length;
const everyNth = (step, edit) =>
  Object.fromEntries(Array.from({ length: COUNT / step }, (_, at) => [at * step, edit]));
const records = Array.from({ length: COUNT }, (_, id) => recordAt(id));
const { definition } = await inferFiles([file("a.jsonl", textOf("jsonl"))]);

describe("packing", () => {
  it("gives the same bytes and notes with 1, 2 and 7 workers", async () => {
    const edits = {
      ...everyNth(100, { kind: "'=1" }),
      1501: { paid: "TRUE" },
      3001: { paid: "True" },
    };
    const lines = linesOf("csv", edits).toSpliced(3500, 0, "").toSpliced(2500, 0, "");
    const { notes } = await alike(
      packing,
      [saved("a.csv", lines.join("\r\n"))],
      { gzip: true },
      [2, 7],
    );
    expect(notes).toEqual([
      "Skipped 2 blank rows, from line 2501 on.",
      expect.stringMatching(/^40 cells lost/),
      expect.stringMatching(/^2 values of "paid".* on line 1503 /),
    ]);
    expect(takenFromWorkers()).toBeGreaterThan(10);
  });

  it.each([
    ["JSON Lines", "a.jsonl", textOf("jsonl")],
    ["gzip", "a.jsonl.gz", gzipSync(textOf("jsonl"))],
    ["an indented array", "a.json", JSON.stringify(records, null, 2)],
    ["an array on one line", "a.json", JSON.stringify(records)],
    ["TSV", "a.tsv", textOf("tsv")],
  ])("shares out %s", { tags: "sweep" }, async (_, name, content) => {
    const result = await alike(packing, [saved(name, content)]);
    expect(takenFromWorkers()).toBeGreaterThan(8);
    expect(await unpacked([result.bytes])).toBe(textOf("jsonl"));
  });

  it.each([
    ["lines", '"one\ntwo, ""three""\n\nfour"', 8],
    ["whole rows", `"\n${linesOf("csv").slice(1, 40).join("\n")}\n"`, 0],
  ])("is not misled by %s in quoted cells", { tags: "sweep" }, async (_, kind, least) => {
    const text = textOf("csv", everyNth(least ? 1 : 40, { kind }));
    const result = await alike(packing, [file("a.csv", text)]);
    expect(takenFromWorkers()).toBeGreaterThanOrEqual(least);
    expect(await unpacked([result.bytes], { to: "csv" })).toBe(text);
  });

  it("judges the quotes of TSV once, wherever the first is", { tags: "sweep" }, async () => {
    const text = textOf("tsv", { 1000: { kind: '"a\tb"' }, 3000: { kind: '"c"' } });
    const result = await alike(packing, [file("a.tsv", text)]);
    expect(result.notes).toEqual(["Took the quotes from line 1002 on as quoting cells."]);
    expect(await unpacked([result.bytes], { to: "tsv" })).toBe(text.replace('"c"', "c"));
  });

  it("notices a misfit that a worker meets", async () => {
    const text = textOf("jsonl", { 2000: { day: '"soon"' } });
    expect(await unpacked([(await alike(packing, [file("a.jsonl", text)])).bytes])).toBe(text);
  });

  const faults = { 2000: { id: '"x"' }, 3000: { id: "true" } };
  it.each([
    ["JSON Lines", "a.jsonl", textOf("jsonl", faults), [2, 7]],
    ["CSV", "a.csv", textOf("csv", faults)],
    ["one long line", "a.json", `[${linesOf("jsonl", { 2000: { id: "x" } }).join()}]`],
    [
      "bad UTF-8",
      "a.csv",
      Buffer.concat([textOf("csv"), [0xff], textOf("csv")].map((each) => Buffer.from(each))),
    ],
    ["gzip that is cut short", "a.jsonl.gz", gzipSync(textOf("jsonl")).subarray(0, -9000)],
  ])(
    "stops at the first fault in %s, after the same records as one reader",
    { tags: "sweep" },
    async (_, name, content, counts) => {
      const result = await alike(
        packing,
        [saved(name, content)],
        { definition, to: "frames" },
        counts,
      );
      expect(takenFromWorkers()).toBeGreaterThan(1);
      const frames = [];
      const read = async () => {
        for await (const chunk of readFrames(definition, Buffer.from(content))) frames.push(chunk);
      };
      const { message, record } = await read().catch((error) => error);
      expect(result).toMatchObject({ error: `${join(folder, name)}: ${message}`, record });
      // Bad bytes spoil the chunk that they come in, which may start earlier.
      const expected = Buffer.concat(frames);
      const length = /UTF-8/.test(message)
        ? Math.min(expected.length, result.bytes.length)
        : Infinity;
      expect(result.bytes.subarray(0, length).equals(expected.subarray(0, length))).toBe(true);
    },
  );
});

describe("unpacking", async () => {
  const text = textOf("jsonl", everyNth(100, { kind: '"=1"' }));
  const pacsOf = async (text, options) =>
    (await packing([file("a.jsonl", text)], { maxRecords: 100, ...options })).bytes;
  const pacs = await pacsOf(text);

  it("picks and counts the same records", async () => {
    const where = ["id>=1000", "kind~é"];
    const path = saved("where.pac", pacs);
    expect((await alike(unpacking, [path], { where })).records).toBe(990);
    expect(String((await alike(unpacking, [path], { where, count: true })).bytes)).toBe("990\n");
  });

  it("gives the same text and notes with 1, 2 and 7 workers", async () => {
    const result = await alike(unpacking, [saved("a.pac", pacs)], { to: "csv" }, [2, 7]);
    expect(result).toMatchObject({
      records: COUNT,
      notes: [expect.stringMatching(/^40 cells got/)],
    });
  });

  it("inflates, chooses fields and writes an array", async () => {
    const files = [await pacsOf(text, { gzip: true })];
    const { bytes } = await alike(unpacking, files, { to: "json", fields: ["day", "id"] });
    expect(JSON.parse(bytes)).toEqual(records.map(({ day, id }) => ({ day, id })));
  });

  it.each(["jsonl", "csv"])("writes several versions as %s", { tags: "sweep" }, async (to) => {
    const later = await pacsOf(textOf("jsonl", { 0: { late: "1" } }));
    const result = await alike(unpacking, [Buffer.concat([pacs, later, pacs])], { to });
    expect(result.records).toBe(3 * COUNT);
  });

  it.each(["arrow", "arrows"])(
    "writes %s, with objects that have no one shape",
    { tags: "sweep" },
    async (to) => {
      const edits = Array.from({ length: COUNT }, (_, id) => ({
        to: id === 3000 ? "7" : `{"zip":${id}}`,
      }));
      const nested = textOf("jsonl", edits);
      const { bytes, notes } = await alike(unpacking, [await pacsOf(nested)], { to });
      expect(notes).toEqual([expect.stringMatching(/^Written as JSON.*"to"/)]);
      expect(await unpacked([(await packing([bytes])).bytes])).toBe(nested);
    },
  );

  it(
    "writes Parquet's row groups, which go on from one file to the next",
    { tags: "sweep" },
    async () => {
      const { definition } = await inferFiles([file("a.csv", "id,kind\n1,tea\n")]);
      const records = Array.from({ length: 250_000 }, (_, id) => ({
        id,
        kind: id % 3 ? "tea" : null,
      }));
      const chunks = [];
      for await (const pac of packStream(definition, records, { maxRecords: 30_000 }))
        chunks.push(pac);
      const files = [Buffer.concat(chunks), Buffer.concat(chunks)];
      const { bytes } = await alike(unpacking, files, { to: "parquet", codec: "gzip" }, [2, 7]);
      const { row_groups } = parquetMetadata(new Uint8Array(bytes).buffer);
      expect(row_groups.map(({ num_rows }) => Number(num_rows) / 1000)).toEqual([
        120, 120, 130, 120, 10,
      ]);
    },
  );

  const damaged = Buffer.from(pacs);
  for (const share of [0.5, 0.8]) damaged[Math.floor(share * pacs.length)] ^= 1;

  it("stops at the first damage", async () => {
    const { error, bytes } = await alike(unpacking, [damaged], {}, [2, 7]);
    expect(error).toMatch(/^PAC \d+/);
    expect(bytes.length).toBeGreaterThan(text.length / 3);
  });

  it("skips damage, and a torn tail", async () => {
    const result = await alike(unpacking, [damaged.subarray(0, -9)], { skipDamaged: true });
    expect(result.gaps).toBe(3);
  });
});

it.each([
  [packFiles, "out.pac", () => file("a.jsonl", textOf("jsonl"))],
  [unpackFiles, "out.csv", async () => (await packing([file("a.jsonl", textOf("jsonl"))])).bytes],
])("fails cleanly if a worker dies", async (job, name, input) => {
  let started;
  pools.mockImplementationOnce((script, options) => {
    const exec = (started = pool(script, options)).exec.bind(started);
    let tasks = 0;
    started.exec = (...task) => {
      const result = exec(...task);
      if (++tasks === 8) for (const { worker } of started.workers) worker.terminate();
      return result;
    };
    return started;
  });
  const path = saved(name, "as it was");
  await expect(job([await input()], path, { workers: 2 })).rejects.toMatchObject({
    code: "worker",
  });
  expect(readFileSync(path, "utf8")).toBe("as it was");
  expect(readdirSync(folder).filter((each) => each.endsWith(".tmp"))).toEqual([]);
  expect(started.stats().totalWorkers).toBe(0);
});
