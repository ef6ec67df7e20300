import { unpackStream } from "@pilpack/compression";
import { decodeStream, encodeStream } from "@pilpack/core";
import { pack, packStream, unpack } from "@pilpack/pac";
import { assertSame } from "../cells/same.js";
import { definitionOf, type AnyDefinition } from "../ours.js";
import { median } from "../race.js";
import { peakMemory } from "../runtimes/node.js";
import { loadDataset } from "../shapes/files.js";
import { take, type Dataset, type Row } from "../shapes/shape.js";

/** The cost of one job at one length. */
export interface Cost {
  nanosecondsPerRecord: number;
  /** How far the job raised the process's peak resident memory, in bytes. */
  growth: number;
}

type RoundTrip = (
  definition: AnyDefinition,
  source: Iterable<Row[]>,
) => AsyncIterable<Row[]> | Row[][];

const BATCH = 10_000;
const ANY_SIZE = { maxPacBytes: Infinity };

/** Ways to write records and read them back. Ten million in one call need the limits lifted. */
export const JOBS = {
  "`encodeStream` into `decodeStream`": (definition, source) =>
    decodeStream(definition, encodeStream(definition, source)),
  "`packStream` into `unpackStream`": (definition, source) =>
    unpackStream(definition, packStream(definition, source)),
  "`encodeAll`, then `decodeAll`": (definition, source) => [
    unlimited(definition).decodeAll(definition.encodeAll(joined(source))),
  ],
  "`pack`, then `unpack`": (definition, source) => [
    unpack(unlimited(definition), pack(definition, joined(source), ANY_SIZE), ANY_SIZE),
  ],
} satisfies Record<string, RoundTrip>;

/** Runs one job in a process of its own. Short ones repeat, and give the median time. */
export async function perform(request: { job: keyof typeof JOBS; length: number }): Promise<Cost> {
  const dataset = await loadDataset("flights-20k");
  const definition = definitionOf(dataset);
  const time = (length: number): Promise<number> =>
    timeRoundTrip(JOBS[request.job], definition, dataset, length);

  const before = peakMemory();
  const samples = [await time(request.length)];
  const growth = peakMemory() - before;
  while (samples.length * request.length < 1e6) samples.push(await time(request.length));
  return { nanosecondsPerRecord: median(samples) / request.length, growth };
}

async function timeRoundTrip(
  roundTrip: RoundTrip,
  definition: AnyDefinition,
  dataset: Dataset,
  length: number,
): Promise<number> {
  const batch = take(dataset, BATCH);
  const start = performance.now();
  let seen = 0;
  for await (const records of roundTrip(
    definition,
    Array<Row[]>(length / BATCH)
      .fill(batch)
      .values(),
  )) {
    seen += records.length;
    assertSame(records.at(-1), batch[(seen - 1) % BATCH]);
  }
  assertSame(seen, length);
  return (performance.now() - start) * 1e6;
}

function joined(source: Iterable<Row[]>): Row[] {
  return ([] as Row[]).concat(...source);
}

function unlimited(definition: AnyDefinition): AnyDefinition {
  return definition.with({ maxValues: Infinity });
}
