import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { jsonLines } from "../data/dataset.js";
import { NESTED_DATA, parseData, readData } from "../data/datasets.js";
import { inTemporaryFolder, PIL, runNode } from "../measure/process.js";
import { AVSC } from "../peers/avsc.js";
import { count, figure } from "../report/format.js";
import type { Findings } from "../suite.js";

/** Bytes for each record, plain and gzipped, under the Definition that `pil infer` proposes. */
export async function run(): Promise<Findings> {
  const rows = [];
  for (const data of ["movies", "routes", "japanese", ...NESTED_DATA]) {
    rows.push(await inTemporaryFolder((folder) => measure(data, folder)));
  }
  return { tables: [{ header: ["Data", "Records", "JSON Lines", "Avro", "PAC"], rows }] };
}

async function measure(data: string, cwd: string): Promise<string[]> {
  const pil = async (line: string): Promise<Buffer> =>
    (await runNode([PIL, ...line.split(" ")], { cwd })).result;
  const dataset = parseData(data, readData(data));
  const { records } = dataset;
  const json = jsonLines(records);
  await writeFile(join(cwd, "data.jsonl"), json);
  await writeFile(join(cwd, "data.def"), await pil("infer data.jsonl"));

  const avro = AVSC.codecFor(dataset)?.encodeAll(records);
  const pacs = [
    await pil("pack data.def data.jsonl"),
    await pil("pack data.def data.jsonl --gzip"),
  ];
  const sizes = [
    [json.length, gzipSync(json).length],
    avro && [avro.length, gzipSync(avro).length],
    // They carry their Definition, which holds much of the text.
    pacs.map(({ length }) => length),
  ];
  const perRecord = (pair: number[] | undefined): string =>
    pair?.map((size) => figure(size / records.length)).join(" / ") ?? "";
  return [data, count(records.length), ...sizes.map(perRecord)];
}
