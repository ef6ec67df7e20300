import type { Pair } from "./sides.js";

/** A line or a name that is to be placed among those of the other side. */
export interface Item {
  /** The same on both sides for the same thing, and not repeated within one. */
  readonly key: string;
  readonly time: number;
  /** Of two forms of one thing, the longer is taken. */
  readonly size: number;
  /** Tells two forms apart, and decides between equal times. */
  readonly form: string;
}

/** The next item of a side is taken, or is passed over because the other side gives it. */
export type Turn = readonly [side: 0 | 1, isTaken: boolean];

const TAKE: Pair<Turn> = [
  [0, true],
  [1, true],
];
const PASS: Pair<Turn> = [
  [0, false],
  [1, false],
];

/**
 * Unites two sequences by time, and keeps the order within each. The result is the same whichever
 * is given first.
 */
export function interleave(sides: Pair<readonly Item[]>): Turn[] {
  const keys = sides.map((items) => new Set(items.map(({ key }) => key)));
  const given = new Set<string>();
  const turns: Turn[] = [];
  const next = [0, 0];
  let last: { side: 0 | 1; time: number } | undefined;
  const choose = (a: Item, b: Item): 0 | 1 => {
    if (a.key === b.key && a.size !== b.size) return a.size > b.size ? 0 : 1;
    // What both hold waits for what stands before it on either side.
    const [aWaits, bWaits] = [keys[1]!.has(a.key), keys[0]!.has(b.key)];
    if (aWaits !== bWaits) return aWaits ? 1 : 0;
    if (a.time !== b.time) return a.time < b.time ? 0 : 1;
    // A question and its answer may have one time, and stay together.
    if (!aWaits && last?.time === a.time) return last.side;
    return a.form <= b.form ? 0 : 1;
  };
  for (;;) {
    const [a, b] = [sides[0][next[0]!], sides[1][next[1]!]];
    if (!a && !b) return turns;
    const passed = a && given.has(a.key) ? 0 : b && given.has(b.key) ? 1 : undefined;
    const side = passed ?? (a && b ? choose(a, b) : a ? 0 : 1);
    const { key, time } = sides[side][next[side]!++]!;
    turns.push((passed === undefined ? TAKE : PASS)[side]);
    if (passed !== undefined) continue;
    const isShared = keys[1 - side]!.has(key);
    if (isShared) given.add(key);
    last = isShared ? undefined : { side, time };
  }
}

/** Each turn with the item that it is about. */
export function* itemsBy<T>(
  turns: readonly Turn[],
  sides: Pair<readonly T[]>,
): Generator<[T, ...Turn]> {
  const next = [0, 0];
  for (const turn of turns) yield [sides[turn[0]][next[turn[0]]!++]!, ...turn];
}
