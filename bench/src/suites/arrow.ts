import assert from "node:assert/strict";
import { createWriteStream } from "node:fs";
import { readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { readPacs, type SoundPac, unpackStream } from "@pilpack/compression";
import { writeArrow } from "@pilpack/convert/arrow";
import { readParquet, writeParquet } from "@pilpack/convert/parquet";
import { packStream } from "@pilpack/pac";
import { type DataType, tableFromArrays, tableFromIPC, tableToIPC } from "@uwdata/flechette";
import { parquetMetadata, parquetReadObjects } from "hyparquet";
import { parquetWriteBuffer, type ParquetWriter } from "hyparquet-writer";
import { definitionOf } from "../calls/pilpack.js";
import type { Row } from "../data/dataset.js";
import { parseData, readData } from "../data/datasets.js";
import { eventLines } from "../data/events.js";
import { DUCKDB, inNewProcess, inTemporaryFolder, PIL, runNode } from "../measure/process.js";
import { type Contender, median, timeInTurns } from "../measure/time.js";
import { byteSize, count, duration, type Table, times } from "../report/format.js";
import type { Findings, Options } from "../suite.js";

const DATA = ["movies", "routes", "football"];

/** Arrow and Parquet beside the libraries that they are built on, and the memory of a long file. */
export async function run({ quick }: Options): Promise<Findings> {
  const rows = [];
  for (const data of DATA) {
    const { result } = await inNewProcess(import.meta.url, timeData, { data, quick });
    const versus = (ours: string, theirs: string): string =>
      `${times(result[theirs]! / result[ours]!)} (${duration(result[ours]!)})`;
    rows.push([
      data,
      versus("toArrow", "flechette"),
      versus("toParquet", "writer"),
      versus("toRecords", "reader"),
      versus("toPacs", "reader"),
    ]);
  }
  const header = [
    "Data",
    "To Arrow, beside flechette",
    "To Parquet, beside hyparquet-writer",
    "Parquet to records, beside hyparquet",
    "Parquet to PACs, beside hyparquet",
  ];
  return {
    tables: [{ header, rows }, await longFile(quick ? 5e5 : 1e7), await sizes(quick ? 5e4 : 3e5)],
  };
}

/** Nanoseconds for a record, by contender. */
export async function timeData({
  data,
  quick,
}: {
  data: string;
  quick: boolean;
}): Promise<Record<string, number>> {
  const dataset = parseData(data, readData(data));
  const definition = definitionOf(dataset);
  const copies = Math.ceil((quick ? 1e5 : 2e5) / dataset.records.length / dataset.fields.length);
  const records = Array<Row[]>(copies).fill(dataset.records).flat();
  const names = dataset.fields.map(({ name }) => name);
  const columnOf = (from: Row[], name: string): unknown[] => from.map((row) => row[name] ?? null);

  const pacs = await bytesOf(packStream(definition, records));
  const opened = (): AsyncIterable<SoundPac<Row>> => readPacs([pacs], { as: definition });
  const parquet = await bytesOf(writeParquet(opened()));
  const decoded = async (bytes: Uint8Array): Promise<Row[]> => {
    const batches = [];
    for await (const batch of unpackStream(definition, [bytes])) batches.push(batch);
    return ([] as Row[]).concat(...batches);
  };
  const expectRows = (found: Row[]): void => {
    for (const name of names) assert.deepEqual(columnOf(found, name), columnOf(records, name));
  };
  const readObjects = (bytes: Uint8Array): Promise<Row[]> =>
    parquetReadObjects({ file: new Uint8Array(bytes).buffer });
  const checkArrow = (bytes: unknown): void =>
    expectRows(tableFromIPC(bytes as Uint8Array).toArray());
  const checkParquet = async (bytes: unknown): Promise<void> =>
    expectRows(await readObjects(bytes as Uint8Array));

  // The libraries are told our types, and the writer is handed its columns ready made.
  const { fields } = tableFromIPC(await bytesOf(writeArrow(opened()))).schema;
  const types: Record<string, DataType> = Object.fromEntries(
    fields.map(({ name, type }) => [name, type]),
  );
  const schema = parquetMetadata(parquet.buffer).schema as ParquetWriter["schema"];
  const columnData = names.map((name) => ({ name, data: columnOf(records, name) }));

  const contenders: Contender[] = [
    {
      name: "toArrow",
      run: () => bytesOf(writeArrow(opened())),
      check: checkArrow,
    },
    {
      name: "flechette",
      async run() {
        const rows = await decoded(pacs);
        const columns = Object.fromEntries(names.map((name) => [name, columnOf(rows, name)]));
        return tableFromArrays(columns, { types });
      },
      check: (table) => checkArrow(tableToIPC(table as ReturnType<typeof tableFromArrays>, {})),
    },
    {
      name: "toParquet",
      run: () => bytesOf(writeParquet(opened())),
      check: checkParquet,
    },
    {
      name: "writer",
      run: () => new Uint8Array(parquetWriteBuffer({ columnData, schema, rowGroupSize: 1e5 })),
      check: checkParquet,
    },
    {
      name: "toRecords",
      async run() {
        let seen = 0;
        for await (const batch of (await readParquet(parquet, { definition })).records)
          seen += batch.length;
        return seen;
      },
      // The values are checked on their way to PACs.
      check: (seen) => assert.equal(seen, records.length),
    },
    {
      name: "toPacs",
      run: async () =>
        bytesOf(packStream(definition, (await readParquet(parquet, { definition })).records)),
      check: async (bytes) => expectRows(await decoded(bytes as Uint8Array)),
    },
    { name: "reader", run: () => readObjects(parquet), check: (rows) => expectRows(rows as Row[]) },
  ];
  const samples = await timeInTurns(contenders, { sample: 30, warmUps: 2, rounds: quick ? 3 : 5 });
  return Object.fromEntries(
    Object.entries(samples).map(([name, all]) => [name, median(all) / records.length]),
  );
}

async function bytesOf(chunks: AsyncIterable<Uint8Array>): Promise<Uint8Array<ArrayBuffer>> {
  const all = [];
  for await (const chunk of chunks) all.push(chunk);
  const bytes = new Uint8Array(all.reduce((sum, { length }) => sum + length, 0));
  all.reduce((at, chunk) => (bytes.set(chunk, at), at + chunk.length), 0);
  return bytes;
}

function longFile(length: number): Promise<Table> {
  const dataset = parseData("routes", readData("routes"));
  const batches = Array<Row[]>(length / dataset.records.length).fill(dataset.records);
  return inTemporaryFolder(async (cwd) => {
    await pipeline(
      packStream(definitionOf(dataset), batches.values()),
      createWriteStream(join(cwd, "a.pac")),
    );
    const rows = [];
    for (const format of ["arrow", "parquet"]) {
      const out = await runNode([PIL, "unpack", "a.pac", "-o", `a.${format}`], { cwd });
      const back = await runNode([PIL, "pack", `a.${format}`], { cwd });
      assert.ok(back.result.equals(await readFile(join(cwd, "a.pac"))));
      rows.push([
        `\`.${format}\``,
        ...[out, back].map(
          ({ nanoseconds, memory }) => `${duration(nanoseconds)}, ${byteSize(memory)}`,
        ),
      ]);
    }
    return { header: [`${count(length)} records`, "`pil unpack`", "`pil pack`"], rows };
  });
}

/** Our Parquet of a log beside DuckDB's. Its UUIDs are text in ours, for Spark's sake, and bytes in theirs. */
function sizes(records: number): Promise<Table> {
  const codecs = ["snappy", "zstd", "gzip"];
  return inTemporaryFolder(async (cwd) => {
    await writeFile(join(cwd, "a.jsonl"), eventLines(records, Infinity));
    await runNode([PIL, "pack", "a.jsonl", "-o", "a.pac"], { cwd });
    const sizeOf = async (name: string): Promise<number> => (await stat(join(cwd, name))).size;
    const rows = [];
    for (const [label, fields] of [
      ["events", "id,at,app,user,kind,seconds,bytes,cached,message"],
      ["events without its UUIDs", "at,app,user,kind,seconds,bytes,cached,message"],
    ] as const) {
      const row: string[] = [label];
      for (const codec of codecs) {
        await runNode(
          [PIL, "unpack", "a.pac", "-f", fields, "--codec", codec, "-o", "ours.parquet"],
          { cwd },
        );
        const query = `SELECT ${fields.replace(/\w+/g, '"$&"')} FROM 'a.jsonl'`;
        await runNode([DUCKDB, `COPY (${query}) TO 'theirs.parquet' (COMPRESSION ${codec})`], {
          cwd,
        });
        const ours = await sizeOf("ours.parquet");
        row.push(`${times(ours / (await sizeOf("theirs.parquet")))} (${byteSize(ours)})`);
      }
      rows.push(row);
    }
    return { header: ["Size of Parquet, beside DuckDB's", ...codecs], rows };
  });
}
