import { gzipSync } from "node:zlib";
import { count } from "../format.js";
import type { Findings } from "../suite.js";
import { dataset, prepare } from "./inputs.js";
import type { Workspace } from "./workspace.js";

const DATASETS = [
  { name: "movies", target: 80 },
  { name: "flights-20k", rows: 5000, target: 27 },
  { name: "cars" },
  { name: "football" },
];

/** Bytes a record under the Definitions that `pil infer` proposes. */
export function measureSizes(workspace: Workspace): Findings {
  const measured = DATASETS.map(({ name, rows, target }) => {
    const records = dataset(name).slice(0, rows);
    prepare(workspace, name, records);
    const json = workspace.read(`${name}.jsonl`);
    const definition = workspace.read(workspace.pil(`compile ${name}.def`)).length;
    const pac = workspace.read(`${name}.pac`).length;
    const gzipped = workspace.read(workspace.pil(`pack ${name}.def ${name}.jsonl --gzip`)).length;
    const totals = [json.length, pac + definition, gzipSync(json).length, gzipped + definition];
    const label = `${name}, ${rows ? "first " : ""}${count(records.length)} records`;
    return { label, target, sizes: totals.map((total) => total / records.length) };
  });
  return {
    tables: [
      {
        title: "Bytes a record with `pil infer`",
        note: "A PAC's figures include its Definition, uncompressed. gzip takes away most of the lead.",
        header: ["Data", "JSON Lines", "PAC", "JSON Lines, gzip", "PAC, gzip"],
        rows: measured.map(({ label, sizes }) => [label, ...sizes.map((size) => size.toFixed(1))]),
      },
    ],
    verdicts: measured.flatMap(({ label, target, sizes: [, size = NaN] }) =>
      target
        ? {
            work: `Inferred PAC of ${label}`,
            target: `at most ${target} bytes a record`,
            measured: size.toFixed(1),
            met: size <= target,
          }
        : [],
    ),
  };
}
