import { readFileSync } from "node:fs";
import { datasetUrl } from "../shapes/files.js";
import type { Workspace } from "./workspace.js";

type Row = Record<string, unknown>;

/** The rows of a file of vega-datasets. */
export function dataset(name: string): Row[] {
  return JSON.parse(readFileSync(datasetUrl(name), "utf8")) as Row[];
}

/** The 20,000 flights over and over, a year later each time so that the dates do not repeat. */
export function flights(count: number): Row[] {
  const rows = dataset("flights-20k");
  return Array.from({ length: count }, (_, index) => {
    const row = rows[index % rows.length]!;
    const year = 2001 + Math.floor(index / rows.length);
    return { ...row, date: String(year) + String(row.date).slice(4) };
  });
}

/** Records in which most values need converting: a UUID, a time, a long fraction, accented text. */
export function events(count: number): Row[] {
  return Array.from({ length: count }, (_, index) => ({
    id: `018f3c1e-7a2b-7c3d-8e4f-${(index * 2_654_435).toString(16).padStart(12, "0")}`,
    at: new Date(1.7e12 + index * 7919).toISOString(),
    state: ["pending", "paid", "void"][index % 3],
    amount: Math.sqrt(index),
    note: `Größe ${index}`,
  }));
}

/** Writes `NAME.jsonl`, and makes `NAME.def` and `NAME.pac` from it as a user would. */
export function prepare(workspace: Workspace, name: string, rows: Row[]): void {
  workspace.write(`${name}.jsonl`, rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
  workspace.pil(`infer ${name}.jsonl`, `${name}.def`);
  workspace.pil(`pack ${name}.def ${name}.jsonl`, `${name}.pac`);
}
