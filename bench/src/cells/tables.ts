import { count, duration, times } from "../format.js";
import { RUNTIMES } from "../runtimes/runtime.js";
import { SHAPES } from "../shapes/index.js";
import type { Table } from "../suite.js";
import { BASELINE, UNCOPIED, type Cell } from "./heat.js";
import { ANY_CODEC, compare } from "./ratios.js";
import { CODEC_CALLS } from "./targets.js";

/** Every cell, arranged for reading. */
export function tablesOf(cells: Cell[]): Table[] {
  const codec = cells.filter((cell) => CODEC_CALLS.includes(cell.call));
  const others = cells.filter((cell) => !CODEC_CALLS.includes(cell.call) && cell.call !== UNCOPIED);
  return [
    workloads(cells),
    ...RUNTIMES.map(({ name }) => matrix(name, codec)),
    otherCalls(others),
    defeats(cells),
  ].filter((table) => table.rows.length > 0);
}

/** One cell on one line, with its three fastest peers. */
export function describe(cell: Cell): string {
  const peers = Object.entries(cell.peers)
    .sort(([, a], [, b]) => a - b)
    .slice(0, 3)
    .map(([name, time]) => `${name} ${duration(time)}`);
  const ratio = compare([cell]).map(({ ratio }) => times(ratio));
  return [
    cell.runtime,
    cell.shape.padEnd(14),
    cell.call.padEnd(15),
    count(cell.size).padStart(7),
    duration(cell.ours).padStart(8),
    ratio.join().padStart(7),
    peers.join(" | "),
  ].join("  ");
}

function workloads(cells: Cell[]): Table {
  const used = SHAPES.filter(({ name }) => cells.some((cell) => cell.shape === name));
  return {
    title: "Shapes",
    note: "The first four are from vega-datasets; the rest are generated from a seed. A batch that is larger than its data repeats it.",
    header: ["Shape", "Records"],
    rows: used.map(({ name, about }) => [name, about]),
    folded: true,
  };
}

function matrix(runtime: string, cells: Cell[]): Table {
  const local = cells
    .filter((cell) => cell.runtime === runtime)
    .sort((a, b) => CODEC_CALLS.indexOf(a.call) - CODEC_CALLS.indexOf(b.call));
  return {
    title: `Every shape (${runtime})`,
    note: "Our time for each record, and how many times faster that is than the cell's fastest peer. Mostly-CBOR shapes stand beside plain cbor-x, huge values beside a plain copy.",
    ...pivot(local, "Shape", (cell) => cell.shape, work),
    folded: true,
  };
}

function otherCalls(cells: Cell[]): Table {
  const grouped = [...groupBy(cells, (cell) => cell.call).values()].flat();
  return {
    title: "Other calls",
    note: "Our time for each record, and its ratio to the fastest peer where there is one. A stream stands beside the one-call form.",
    ...pivot(
      grouped,
      "Call",
      (cell) => `${work(cell)}, ${cell.shape}`,
      (cell) => cell.runtime,
    ),
    folded: true,
  };
}

function defeats(cells: Cell[]): Table {
  const contested = cells.filter((cell) => cell.call !== UNCOPIED && !(BASELINE in cell.peers));
  const all = compare(contested, ANY_CODEC);
  const lost = all.filter(({ ratio }) => ratio < 1);
  const groups = groupBy(lost, ({ cell }) => `${work(cell)} (${cell.runtime})`);
  return {
    title: `Where a peer wins: ${count(lost.length)} of ${count(all.length)} cells`,
    note: "Against the fastest set-up of any peer, whatever the target of the shape.",
    header: ["Call", "Shape, our speed and the winner"],
    rows: [...groups].map(([call, group]) => [
      call,
      group.map(({ cell, ratio, peer }) => `${cell.shape} ${times(ratio)} (${peer})`).join("; "),
    ]),
    folded: true,
  };
}

function pivot(
  cells: Cell[],
  corner: string,
  rowOf: (cell: Cell) => string,
  columnOf: (cell: Cell) => string,
): Pick<Table, "header" | "rows"> {
  const columns = [...groupBy(cells, columnOf).keys()];
  const rows = [...groupBy(cells, rowOf)].map(([row, group]) => [
    row,
    ...columns.map((column) => entry(group.find((cell) => columnOf(cell) === column))),
  ]);
  return { header: [corner, ...columns], rows };
}

function entry(cell: Cell | undefined): string {
  if (!cell) return "";
  return [duration(cell.ours), ...compare([cell]).map(({ ratio }) => times(ratio))].join(", ");
}

function work({ call, size }: Cell): string {
  return `${call} ${count(size)}`;
}

/** `Map.groupBy`, which Node 20 lacks. */
function groupBy<T>(items: T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map(items.map((item) => [keyOf(item), [] as T[]]));
  for (const item of items) groups.get(keyOf(item))!.push(item);
  return groups;
}
