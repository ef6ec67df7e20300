import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { unpackStream } from "@pilpack/compression";
import { packStream } from "@pilpack/pac";
import { definitionOf } from "../calls/pilpack.js";
import { jsonLines, type Row } from "../data/dataset.js";
import { parseData, readData } from "../data/datasets.js";
import {
  digestOf,
  inNewProcess,
  inTemporaryFolder,
  PIL,
  runNode,
  type Ended,
} from "../measure/process.js";
import { byteSize, count, duration } from "../report/format.js";
import type { Findings, Options } from "../suite.js";

const dataset = parseData("routes", readData("routes"));

/** Whether time and memory hold as a stream grows tenfold. */
export async function run({ quick }: Options): Promise<Findings> {
  const lengths = quick ? [1e5, 1e6] : [1e6, 1e7];
  const rows = [["`packStream` into `unpackStream`"], ["`pil pack --gzip`"], ["`pil unpack`"]];
  for (const length of lengths) {
    const copies = length / dataset.records.length;
    const costs = [
      await inNewProcess(import.meta.url, streamBothWays, copies),
      ...(await inTemporaryFolder((folder) => packAndUnpack(copies, folder))),
    ];
    costs.forEach(({ nanoseconds, memory }, at) =>
      rows[at]!.push(`${duration(nanoseconds)}, ${byteSize(memory)}`),
    );
  }
  return {
    tables: [{ header: ["Job", ...lengths.map((length) => `${count(length)} records`)], rows }],
  };
}

export async function streamBothWays(copies: number): Promise<void> {
  const [definition, { records }] = [definitionOf(dataset), dataset];
  const pacs = packStream(definition, Array<Row[]>(copies).fill(records).values());
  let seen = 0;
  for await (const batch of unpackStream(definition, pacs)) {
    seen += batch.length;
    assert.deepEqual(batch.at(-1), records[(seen - 1) % records.length]);
  }
  assert.equal(seen, copies * records.length);
}

async function packAndUnpack(copies: number, cwd: string): Promise<Ended<unknown>[]> {
  const json = jsonLines(dataset.records);
  await writeFile(join(cwd, "data.def"), (await runNode([PIL, "infer"], { input: [json] })).result);
  const input = Array<Buffer>(copies).fill(json);
  const pack = await runNode([PIL, "pack", "data.def", "--gzip", "-o", "data.pac"], { cwd, input });
  const unpack = await runNode([PIL, "unpack", "data.def", "data.pac"], { cwd, read: digestOf });
  assert.deepEqual(unpack.result, await digestOf(input));
  return [pack, unpack];
}
