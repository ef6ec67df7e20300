import { libraryOf } from "../cells/leagues.js";
import { figure } from "../format.js";
import { compressedPacs, definitionOf, frames, pacs } from "../ours.js";
import { gzipped } from "../peers/gzipped.js";
import { PEERS } from "../peers/index.js";
import type { Codec } from "../peers/peer.js";
import { loadDataset } from "../shapes/files.js";
import { SHAPES } from "../shapes/index.js";
import type { Dataset } from "../shapes/shape.js";
import { selects, type Findings, type Options } from "../suite.js";

const LIBRARIES = ["JSON", "avsc", "protobufjs", "msgpackr", "cbor-x"];
const MOST_RECORDS = 2000;

/** Bytes for each record in one batch, plain and gzipped. */
export async function run({ shapes }: Options): Promise<Findings> {
  const rows = [];
  for (const { name, kind } of SHAPES) {
    if (kind === "huge" || !selects(shapes, name)) continue;
    rows.push([name, ...sizesOf(await loadDataset(name))]);
  }
  const table = {
    title: "Bytes for each record",
    note: "One batch of up to 2,000 distinct records, plain and then gzipped. A peer's figure is that of its smallest set-up. Definitions, schemas and shared structures are not counted, which flatters msgpackr where keys vary: it shares a structure for each set of keys.",
    header: ["Shape", "PIL frames", "PAC", ...LIBRARIES],
    rows,
  };
  return { tables: [table] };
}

function sizesOf(dataset: Dataset): string[] {
  const records = dataset.records.slice(0, MOST_RECORDS);
  const smallest = (codecs: Codec[]): string =>
    figure(Math.min(...codecs.map((codec) => codec.encodeAll(records).length)) / records.length);
  const both = (codecs: Codec[], zipped = codecs.map(gzipped)): string =>
    `${smallest(codecs)} / ${smallest(zipped)}`;
  const setUps = (library: string): Codec[] =>
    PEERS.filter(({ name }) => libraryOf(name) === library).map((peer) => peer.codecFor(dataset)!);

  const definition = definitionOf(dataset);
  return [
    both([frames(definition)]),
    both([pacs(definition)], [compressedPacs(definition)]),
    ...LIBRARIES.map((library) => both(setUps(library))),
  ];
}
