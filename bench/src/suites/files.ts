import assert from "node:assert/strict";
import { readPacs, unpackStream } from "@pilpack/compression";
import { define, type Definition, type FieldDocument } from "@pilpack/core";
import { pack, packStream } from "@pilpack/pac";
import { definitionOf } from "../calls/pilpack.js";
import type { Row } from "../data/dataset.js";
import { parseData, readData } from "../data/datasets.js";
import { inNewProcess } from "../measure/process.js";
import { median, timeInTurns } from "../measure/time.js";
import { byteSize, count, duration, times } from "../report/format.js";
import type { Findings, Options } from "../suite.js";

const DATA = ["flights", "routes", "movies", "russian"];
const RECORDS = 100_000;

/** What checksums, evolution and many Definitions cost. */
export async function run({ quick }: Options): Promise<Findings> {
  const rows: string[][] = [];
  for (const data of DATA) {
    const { result } = await inNewProcess(import.meta.url, timeCosts, { data, quick });
    rows.push([data, ...result.map(times)]);
  }
  const many: string[][] = [];
  for (const definitions of quick ? [1000, 10_000] : [1000, 10_000, 100_000]) {
    const { nanoseconds, memory } = await inNewProcess(import.meta.url, readMany, definitions);
    many.push([count(definitions), `${duration(nanoseconds)}, ${byteSize(memory)}`]);
  }
  const header = [
    "Data",
    "Checksum, packing",
    "Checksum, unpacking",
    "A field added",
    "All changed",
  ];
  return {
    tables: [
      { header, rows },
      { header: ["Different Definitions", "Writing and reading"], rows: many },
    ],
  };
}

/** The time with each feature, as a multiple of the time without. */
export async function timeCosts({
  data,
  quick,
}: {
  data: string;
  quick: boolean;
}): Promise<number[]> {
  const dataset = parseData(data, readData(data));
  const definition = definitionOf(dataset);
  const batches = Array<Row[]>(Math.ceil(RECORDS / dataset.records.length)).fill(dataset.records);
  const total = batches.length * dataset.records.length;

  async function packed(checksum: boolean): Promise<Uint8Array[]> {
    const pacs: Uint8Array[] = [];
    for await (const pac of packStream(definition, batches.values(), { checksum })) pacs.push(pac);
    return pacs;
  }
  async function read(as: Definition, pacs: Uint8Array[], defaults?: object): Promise<number> {
    let seen = 0;
    for await (const batch of unpackStream(as, pacs, { defaults })) seen += batch.length;
    return seen;
  }

  const [bare, checked] = [await packed(false), await packed(true)];
  const successor = (fields: FieldDocument[]): Definition =>
    define(
      {
        pil: 0,
        definition: definition.name,
        version: 1,
        fields: [...fields, { name: "added", type: "U8" }],
      },
      { int64: definition.options.int64 },
    );
  const fields = definition.fields.map(({ name, type }) => ({ name, type }));
  const added = successor(fields);
  const changed = successor(
    fields.toReversed().map(({ name, type }) => ({
      name: `new ${name}`,
      type: /^[IU](8|16|32)$/.test(type) ? "I64" : type,
      formerly: [name],
    })),
  );

  const pace = { sample: 30, warmUps: 2, rounds: quick ? 9 : 31 };
  const packing = await timeInTurns(
    [false, true].map((checksum) => ({
      name: String(checksum),
      run: () => packed(checksum),
      check: async (pacs: Uint8Array[]) => assert.equal(await read(definition, pacs), total),
    })),
    pace,
  );
  const readings = {
    bare: () => read(definition, bare),
    checked: () => read(definition, checked),
    added: () => read(added, checked),
    changed: () => read(changed, checked, { added: 1 }),
  };
  const check = (seen: number): void => assert.equal(seen, total);
  const reading = await timeInTurns(
    Object.entries(readings).map(([name, run]) => ({ name, run, check })),
    pace,
  );
  const ratio = (slow: number[], quicker: number[]): number =>
    median(slow.map((time, round) => time / quicker[round]!));
  return [
    ratio(packing.true!, packing.false!),
    ratio(reading.checked!, reading.bare!),
    ratio(reading.added!, reading.checked!),
    ratio(reading.changed!, reading.checked!),
  ];
}

export async function readMany(definitions: number): Promise<void> {
  const versionOf = (version: number): Definition =>
    define({ pil: 0, definition: "many", version, fields: [{ name: "n", type: "U32" }] });
  function* pacs(): Generator<Uint8Array> {
    for (let version = 1; version <= definitions; version++) {
      const records = Array.from({ length: 50 }, (_, n) => ({ n }));
      yield pack(versionOf(version), records, { checksum: true, carryDefinition: true });
    }
  }
  let seen = 0;
  for await (const pac of readPacs(pacs(), { as: versionOf(0) }))
    seen += [...pac.records()].flat().length;
  assert.equal(seen, 50 * definitions);
}
