import type { Holders } from "./matches.js";
import type { Past } from "./past.js";
import type { Question } from "./question.js";

/** A passage that is given as a hit. */
export interface Chosen {
  readonly passage: number;
  readonly score: number;
}

/** How many of the newest good answers are moved up when the latest is asked for. */
const MOST_LATEST = 5;
/** With fewer places than this, none is set aside. */
const ROOM_FOR_NEWEST = 5;

/**
 * The best passages, one for each message or paragraph. Things change, so the newest that holds
 * the question's words is among them however many older ones score higher.
 */
export function choose(
  past: Past,
  question: Question,
  holders: readonly Holders[],
  scores: Float32Array,
  limit: number,
): Chosen[] {
  const newest = newestHolders(past, question, holders);
  if (question.asksLatest) {
    const top = scores.reduce((a, b) => Math.max(a, b), 0);
    newest.forEach((passage, at) => (scores[passage] = top * (1 + 1 / (at + 1))));
  }
  const best = bestOf(past, scores, limit);
  const [passage] = newest;
  if (passage !== undefined && limit >= ROOM_FOR_NEWEST) {
    if (!best.some((other) => past.isSameEntry(other.passage, passage))) {
      best[best.length - 1] = { passage, score: scores[passage]! };
    }
  }
  return best;
}

/** The newest passages that hold every word of the subject that the pack holds at all. */
function newestHolders(past: Past, { clues }: Question, holders: readonly Holders[]): number[] {
  const wanted = holders.filter(({ passages }, at) => clues[at]!.weight === 1 && passages.length);
  const held = new Uint16Array(past.size);
  for (const { passages } of wanted) for (const passage of passages) held[passage]!++;
  const holdAll = wanted[0]?.passages.filter((passage) => held[passage] === wanted.length) ?? [];
  return holdAll.slice(-MOST_LATEST).reverse();
}

function bestOf(past: Past, scores: Float32Array, limit: number): Chosen[] {
  let best: Chosen[] = [];
  let least = 0;
  const trim = (): void => {
    best = best.sort((a, b) => b.score - a.score || b.passage - a.passage).slice(0, limit);
    least = best[limit - 1]?.score ?? 0;
  };
  // From the newest, which wins a tie.
  for (let passage = past.size - 1; passage >= 0; passage--) {
    const score = scores[passage]!;
    if (score <= least) continue;
    const last = best.at(-1);
    if (last && past.isSameEntry(last.passage, passage)) {
      if (score > last.score) best[best.length - 1] = { passage, score };
      continue;
    }
    if (best.length >= 2 * limit) trim();
    best.push({ passage, score });
  }
  trim();
  return best;
}
