import { cellTable, timeCells, type Group } from "../calls/cells.js";
import type { Findings, Options } from "../suite.js";

const GROUPS: Group[] = [
  {
    data: "movies",
    calls: ["encode", "view", "pack", "unpack", "readColumns"],
    batches: [100, 100_000],
  },
  { data: "flights", calls: ["pack"], batches: [1] },
  { data: "movies", calls: ["encodeInto", "decode"], noCodegen: true },
  { data: "orders", calls: ["encodeInto", "decode"], noCodegen: true },
];

/** The calls that the headline leaves out, and the places where we are weakest. */
export async function run(options: Options): Promise<Findings> {
  return { tables: [cellTable(await timeCells(GROUPS, options))] };
}
