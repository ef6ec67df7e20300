import { shapeNamed } from "../shapes/index.js";
import type { Kind } from "../shapes/shape.js";
import type { Cell } from "./heat.js";
import { PLAIN_CBOR, PLAIN_COPY } from "./leagues.js";

/** A cell beside one of its peers. Above 1, we are faster. */
export interface Comparison {
  cell: Cell;
  peer: string;
  ratio: number;
}

/** Chooses, by name, the peers that count. */
export type Among = (peer: string) => boolean;

/** Every real codec. */
export const ANY_CODEC: Among = (peer) => peer !== PLAIN_COPY;

/** The peers that the target of each kind of shape names. */
const RIVALS: Record<Kind, Among> = {
  typed: ANY_CODEC,
  patch: ANY_CODEC,
  cbor: (peer) => peer === PLAIN_CBOR,
  huge: (peer) => peer === PLAIN_COPY,
};

/** Each cell beside its fastest peer. A cell that has none of these peers is left out. */
export function compare(cells: Cell[], among?: Among): Comparison[] {
  return cells.flatMap((cell) => {
    const counts = among ?? RIVALS[kindOf(cell)];
    return Object.entries(cell.peers)
      .filter(([peer]) => counts(peer))
      .sort(([, a], [, b]) => a - b)
      .slice(0, 1)
      .map(([peer, time]) => ({ cell, peer, ratio: time / cell.ours }));
  });
}

/** The kind of a cell's shape. */
export function kindOf(cell: Cell): Kind {
  return shapeNamed(cell.shape).kind;
}

/** The geometric mean of the ratios. */
export function meanRatio(comparisons: Comparison[]): number {
  const logs = comparisons.reduce((sum, { ratio }) => sum + Math.log(ratio), 0);
  return Math.exp(logs / comparisons.length);
}
