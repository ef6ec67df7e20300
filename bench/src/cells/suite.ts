import { runtimesFor } from "../runtimes/runtime.js";
import { SHAPES } from "../shapes/index.js";
import { selects, type Findings, type Options } from "../suite.js";
import { chartOf } from "./chart.js";
import type { Cell } from "./heat.js";
import type { Plan } from "./meet.js";
import { describe, tablesOf } from "./tables.js";
import { verdictsOn } from "./targets.js";

const MEET = new URL("meet.js", import.meta.url);

/** Times every call on every shape in every runtime, and prints each cell as it comes. */
export async function run({ runtimes, shapes, ...options }: Options): Promise<Findings> {
  const cells: Cell[] = [];
  for await (const [{ name: runtime, codegen }, perform] of runtimesFor(MEET, runtimes)) {
    for (const { name: shape } of SHAPES.filter(({ name }) => selects(shapes, name))) {
      const measured = await perform<Cell[]>({
        ...options,
        runtime,
        codegen,
        shape,
      } satisfies Plan);
      for (const cell of measured) console.error(describe(cell));
      cells.push(...measured);
    }
  }
  if (cells.length === 0) throw new Error("The filters select no cell.");
  return { tables: tablesOf(cells), verdicts: verdictsOn(cells), chart: chartOf(cells) };
}
