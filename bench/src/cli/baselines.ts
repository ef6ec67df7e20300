import assert from "node:assert/strict";
import { count, duration } from "../format.js";
import { type Contender, race } from "../race.js";
import type { Findings } from "../suite.js";
import { script, type Workspace } from "./workspace.js";

/** How many times as long as its baseline a command may take. */
const TARGET = 2;

type Run = Omit<Contender<string>, "name">;

interface Match {
  work: string;
  against: string;
  ours: Run;
  baseline: Run;
  rounds: number;
  hasTarget: boolean;
}

/** Times whole processes beside scripts that do only the JSON half of the work. */
export async function raceBaselines(workspace: Workspace, records: number): Promise<Findings> {
  const text = (file: string): string => workspace.read(file).toString();
  const sameAs = (expected: string) => (file: string) =>
    assert(workspace.read(file).equals(workspace.read(expected)));

  const conversions = (name: string, rounds: number, hasTarget: boolean): Match[] => [
    {
      work: `\`pil pack\`, ${count(records)} ${name}`,
      against: "a script that only parses",
      ours: {
        run: () => workspace.pil(`pack ${name}.def ${name}.jsonl`),
        check: sameAs(`${name}.pac`),
      },
      baseline: {
        run: () => workspace.node([script("only-parse"), `${name}.jsonl`]),
        check: (file) => assert.equal(Number(text(file)), records),
      },
      rounds,
      hasTarget,
    },
    {
      work: `\`pil unpack\`, ${count(records)} ${name}`,
      against: "a script that only prints",
      ours: {
        run: () => workspace.pil(`unpack ${name}.def ${name}.pac`),
        check: sameAs(`${name}.jsonl`),
      },
      baseline: {
        run: () => workspace.node([script("only-print"), `${name}.jsonl`, String(records)]),
        check: (file) => assert.equal(text(file).split("\n").length, records + 1),
      },
      rounds,
      hasTarget,
    },
  ];

  workspace.write("empty.cjs", "");
  const version: Match = {
    work: "`pil --version`",
    against: "an empty Node program",
    ours: {
      run: () => workspace.pil("--version"),
      check: (file) => assert.match(text(file), /^\d+\./),
    },
    baseline: {
      run: () => workspace.node(["empty.cjs"]),
      check: (file) => assert.equal(text(file), ""),
    },
    rounds: 9,
    hasTarget: true,
  };

  const findings: Required<Omit<Findings, "chart">> = { tables: [], verdicts: [] };
  const rows: string[][] = [];
  for (const match of [
    version,
    ...conversions("flights", 3, true),
    ...conversions("events", 1, false),
  ]) {
    const { work, against, rounds } = match;
    const contenders = [
      { name: "ours", ...match.ours },
      { name: "baseline", ...match.baseline },
    ];
    const { ours = NaN, baseline = NaN } = await race(contenders, { warmUp: 0, sample: 0, rounds });
    // Rounded up, since less is better here.
    const measured = `${(Math.ceil((100 * ours) / baseline) / 100).toFixed(2)}×`;
    rows.push([work, duration(ours), against, duration(baseline), measured]);
    const target = `at most ${TARGET}× the time of ${against}`;
    if (match.hasTarget)
      findings.verdicts.push({ work, target, measured, met: ours <= TARGET * baseline });
  }
  findings.tables.push({
    title: "`pil` beside scripts that do half of its work",
    note: "Whole processes, writing to a file. Flights are short text and numbers; events have a UUID, a time, a long fraction and accented text.",
    header: ["Command", "Time", "Baseline", "Its time", "Ratio"],
    rows,
  });
  return findings;
}
