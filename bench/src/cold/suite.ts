import { duration, times } from "../format.js";
import { definitionOf, documentOf, frames } from "../ours.js";
import { avroSchema } from "../peers/avsc.js";
import { columnsOf } from "../peers/columns.js";
import { PEERS } from "../peers/index.js";
import type { Codec } from "../peers/peer.js";
import { protobufSchema } from "../peers/protobufjs.js";
import { median } from "../race.js";
import { runtimesFor, type Perform } from "../runtimes/runtime.js";
import { loadDataset } from "../shapes/files.js";
import type { Dataset } from "../shapes/shape.js";
import { selects, type Findings, type Options, type Verdict } from "../suite.js";
import type { Start, StartTimes } from "./start.js";

const START = new URL("start.js", import.meta.url);

/** Times a schema's first use, beside the peers that have schemas. They need code generation. */
export async function run({ quick, oursOnly, runtimes }: Options): Promise<Findings> {
  const starts = startsOn(await loadDataset("movies")).slice(0, oursOnly ? 1 : undefined);
  const chosen = ["node", "chromium"].filter((name) => selects(runtimes, name));
  const rows: string[][] = [];
  const verdicts: Verdict[] = [];
  if (chosen.length === 0) throw new Error("The cold suite runs in node and chromium.");
  for await (const [{ name }, perform] of runtimesFor(START, chosen)) {
    const results = await measure(starts, perform, quick ? 3 : 5);
    rows.push(
      ...results.map(({ load, first }, at) => [
        name,
        starts[at]!.library,
        duration(first),
        duration(load),
      ]),
    );
    const [ours, ...peers] = results.map(({ first }) => first);
    const ratio = Math.min(...peers) / ours!;
    const work = `\`define\` and the first decode, cold, against avsc and protobufjs (${name})`;
    if (!oursOnly)
      verdicts.push({ work, target: "faster", measured: times(ratio), met: ratio > 1 });
  }
  const table = {
    title: "Cold start",
    note: "One record of `movies` in a new process or page, the median of several. In Chromium the library is part of a bundle, and loading it means running its modules.",
    header: ["Runtime", "Library", "Schema and first decode", "Loading the library"],
    rows,
  };
  return { tables: [table], verdicts };
}

async function measure(starts: Start[], perform: Perform, rounds: number): Promise<StartTimes[]> {
  const samples = starts.map((): StartTimes[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, start] of starts.entries()) samples[at]!.push(await perform(start));
  }
  return samples.map((all) => ({
    load: median(all.map(({ load }) => load)),
    first: median(all.map(({ first }) => first)),
  }));
}

function startsOn(dataset: Dataset): Start[] {
  const record = dataset.records[0]!;
  const expected = Object.fromEntries(Object.entries(record).filter(([, value]) => value !== null));
  const start = (library: Start["library"], schema: unknown, codec?: Codec): Start => {
    codec ??= PEERS.find(({ name }) => name === library)!.codecFor(dataset)!;
    return { library, schema, bytes: [...codec.encode(record)], expected };
  };
  const columns = columnsOf(dataset);
  return [
    start("pilpack", documentOf(dataset), frames(definitionOf(dataset))),
    start("avsc", avroSchema(columns)),
    start("avsc 6", avroSchema(columns)),
    start("protobufjs", protobufSchema(columns, "optional")),
  ];
}
