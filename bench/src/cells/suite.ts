import { RUNTIMES } from "../runtimes/runtime.js";
import { SHAPES } from "../shapes/index.js";
import { selects, type Findings, type Options } from "../suite.js";
import { chartOf } from "./chart.js";
import type { Cell } from "./heat.js";
import { describe, tablesOf } from "./tables.js";
import { verdictsOn } from "./targets.js";

/** Times every call on every shape in every runtime, and prints each cell as it comes. */
export async function run({ runtimes, shapes, ...plan }: Options): Promise<Findings> {
  const cells: Cell[] = [];
  for (const { name: runtime, codegen, start } of RUNTIMES) {
    const engine = selects(runtimes, runtime) ? await start() : undefined;
    if (!engine) continue;
    try {
      for (const { name: shape } of SHAPES.filter(({ name }) => selects(shapes, name))) {
        const measured = await engine.measure({ ...plan, runtime, codegen, shape });
        for (const cell of measured) console.error(describe(cell));
        cells.push(...measured);
      }
    } finally {
      await engine.close?.();
    }
  }
  if (cells.length === 0) throw new Error("The filters select no cell.");
  return { tables: tablesOf(cells), verdicts: verdictsOn(cells), chart: chartOf(cells) };
}
