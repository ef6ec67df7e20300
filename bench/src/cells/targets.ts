import { count, times } from "../format.js";
import { RUNTIMES } from "../runtimes/runtime.js";
import { REAL_SHAPES } from "../shapes/real.js";
import type { Verdict } from "../suite.js";
import { BASELINE, UNCOPIED, type Cell } from "./heat.js";
import { PROJECTED } from "./leagues.js";
import { compare, kindOf, meanRatio, type Among, type Comparison } from "./ratios.js";

/** The calls that the headline is about. */
export const HEADLINE = ["encodeInto", "decode", "encodeAll", "decodeAll", "pack", "unpack"];

/** Every call that races every peer on every shape. */
export const CODEC_CALLS = ["encode", ...HEADLINE];

interface Target {
  work: string;
  /** Whether it holds with code generation, or without. Both, if it is left out. */
  codegen?: boolean;
  covers: (cell: Cell) => boolean;
  among?: Among;
  mean?: number;
  floor?: number;
}

const typed = (cell: Cell, ...calls: string[]): boolean =>
  kindOf(cell) === "typed" && calls.includes(cell.call);
const ofKind = (kind: string) => (cell: Cell) =>
  kindOf(cell) === kind && CODEC_CALLS.includes(cell.call);
const isLarge = (cell: Cell): boolean => cell.size === 100_000;
const column = (shape: string) => (cell: Cell) =>
  cell.call === "readColumns" && cell.shape === shape && isLarge(cell);
const wholeRows: Among = (peer) => !peer.endsWith(PROJECTED);

const TARGETS: Target[] = [
  {
    work: "`encodeInto`, `decode`, `encodeAll`, `decodeAll`, `pack`, `unpack` on typed fields",
    codegen: true,
    covers: (cell) => typed(cell, ...HEADLINE),
    mean: 3,
    floor: 2,
  },
  {
    work: "The first four of those on the public data",
    codegen: true,
    covers: (cell) =>
      typed(cell, ...HEADLINE.slice(0, 4)) && REAL_SHAPES.some(({ name }) => name === cell.shape),
    mean: 2,
  },
  {
    work: "`encode`, against a copy of the peer's pooled result",
    codegen: true,
    covers: (cell) => typed(cell, "encode"),
    floor: 1.5,
  },
  {
    work: "`encode`, against the pooled result itself",
    codegen: true,
    covers: (cell) => typed(cell, UNCOPIED),
  },
  { work: "One huge value, against a plain copy", covers: ofKind("huge"), floor: 0.9 },
  { work: "Mostly CBOR, against plain cbor-x", covers: ofKind("cbor"), floor: 0.7 },
  {
    work: "Typed fields, against peers that generate no code either",
    codegen: false,
    covers: (cell) => typed(cell, ...CODEC_CALLS),
    mean: 1.5,
    floor: 1,
  },
  {
    work: "Summing one column of 16, against decoding the rows",
    covers: column("movies"),
    among: wholeRows,
    floor: 10,
  },
  {
    work: "Summing one column of 26, against decoding the rows",
    covers: column("earthquakes"),
    among: wholeRows,
    floor: 5,
  },
  {
    work: "One field of 16 through a reused view, against decoding the row",
    covers: (cell) => cell.call.startsWith("moveTo"),
    among: wholeRows,
    floor: 3,
  },
  {
    work: "The same columns and fields, against peers that skip the others",
    covers: (cell) => cell.call.startsWith("moveTo") || isLarge(cell),
    among: (peer) => !wholeRows(peer),
  },
  { work: "Patches of 8 in 512 fields", covers: ofKind("patch"), floor: 1 },
  {
    work: "Streams of 100,000 records in 64 KiB chunks, against one call",
    covers: (cell) => BASELINE in cell.peers && isLarge(cell),
    floor: 1 / 1.2,
  },
];

/** Each target in each runtime, as far as these cells measure it. */
export function verdictsOn(cells: Cell[]): Verdict[] {
  const local = (runtime: string): Cell[] => cells.filter((cell) => cell.runtime === runtime);
  const unpacking: Target = {
    work: "`unpack`, against `decodeAll`",
    covers: isLarge,
    floor: 1 / 1.15,
  };
  return [
    ...TARGETS.flatMap((target) => judge(target, local)),
    ...judge(unpacking, (runtime) => besideDecodeAll(local(runtime))),
  ];
}

function judge(target: Target, cellsIn: (runtime: string) => Cell[]): Verdict[] {
  return RUNTIMES.filter(({ codegen }) => (target.codegen ?? codegen) === codegen).flatMap(
    ({ name }) => {
      const comparisons = compare(cellsIn(name).filter(target.covers), target.among);
      return comparisons.length > 0 ? verdict(target, name, comparisons) : [];
    },
  );
}

function verdict({ work, mean, floor }: Target, runtime: string, all: Comparison[]): Verdict {
  const worst = all.reduce((a, b) => (b.ratio < a.ratio ? b : a));
  const short = all.filter(({ ratio }) => ratio < (floor ?? 0)).length;
  const goals = [mean && `mean ${times(mean)}`, floor && `none under ${times(floor)}`];
  const { call, size, shape } = worst.cell;
  const spread = [
    `mean ${times(meanRatio(all))}`,
    `lowest ${times(worst.ratio)} (${call} of ${count(size)}, ${shape})`,
    short > 0 && `${short} of ${all.length} short`,
  ];
  return {
    work: `${work} (${runtime})`,
    target: goals.filter(Boolean).join(", ") || "none",
    measured: all.length === 1 ? times(worst.ratio) : spread.filter(Boolean).join(", "),
    met: short === 0 && meanRatio(all) >= (mean ?? 0),
  };
}

/** The `unpack` cells, with `decodeAll` from the same race as their only peer. */
function besideDecodeAll(cells: Cell[]): Cell[] {
  return cells
    .filter((cell) => typed(cell, "unpack"))
    .flatMap((unpack) =>
      cells
        .filter(({ call, shape }) => call === "decodeAll" && shape === unpack.shape)
        .filter(({ size }) => size === unpack.size)
        .map(({ ours }) => ({ ...unpack, peers: { decodeAll: ours } })),
    );
}
