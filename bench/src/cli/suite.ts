import type { Findings, Options } from "../suite.js";
import { raceBaselines } from "./baselines.js";
import { timeCommands } from "./commands.js";
import { measureEndurance } from "./endurance.js";
import { events, flights, prepare } from "./inputs.js";
import { measureSizes } from "./sizes.js";
import { Workspace } from "./workspace.js";

/** Measures the `pil` command as its users run it: sizes, times and memory. */
export async function run({ quick }: Options): Promise<Findings> {
  const records = quick ? 100_000 : 1_000_000;
  const workspace = new Workspace();
  try {
    prepare(workspace, "flights", flights(records));
    prepare(workspace, "events", events(records));
    const all = [
      measureSizes(workspace),
      await raceBaselines(workspace, records),
      timeCommands(workspace, records),
      await measureEndurance(workspace, records),
    ];
    return {
      tables: all.flatMap(({ tables }) => tables),
      verdicts: all.flatMap(({ verdicts = [] }) => verdicts),
    };
  } finally {
    workspace.remove();
  }
}
