import { cellTable, summaryOf, timeCells } from "../calls/cells.js";
import { HEADLINE_DATA, NESTED_DATA } from "../data/datasets.js";
import { median } from "../measure/time.js";
import { barChart } from "../report/chart.js";
import { versionsOf } from "../report/page.js";
import type { Findings, Options } from "../suite.js";

/** The headline: encoding and decoding flat and nested records in Node, beside the fastest peer. */
export async function run(options: Options): Promise<Findings> {
  const cells = await timeCells(
    HEADLINE_DATA.map((data) => ({ data })),
    options,
  );
  // Ten thousand webhooks are 100 MB, and mostly a test of the collector.
  const nested = await timeCells(
    NESTED_DATA.map((data) => ({ data, calls: ["encodeAll", "decodeAll"], batches: [100, 1000] })),
    options,
  );
  const peers = await versionsOf("avsc", "protobufjs", "msgpackr", "cbor-x");
  const bars = [...cells, ...nested].map(({ data, call, overPeer }) => ({
    label: `${data}: ${call}`,
    ratio: median(overPeer),
    lowest: Math.min(...overPeer),
    highest: Math.max(...overPeer),
  }));
  return {
    tables: [
      { ...cellTable(cells), summary: summaryOf(cells) },
      { ...cellTable(nested), summary: `${summaryOf(nested)}\nPeers: JSON, ${peers}.` },
    ],
    chart: barChart("Speed as a multiple of the fastest peer's", bars),
  };
}
