import { remember } from "../collections.js";
import { isIn, type Period } from "../messages/period.js";
import type { Holders } from "./matches.js";
import { ASKS, TELLS_TIME } from "./passages.js";
import { NONE, type Past } from "./past.js";
import type { Question } from "./question.js";
import { termsOf } from "./words.js";

// BM25, in which a passage also counts the words of its neighbours: a reply seldom repeats what
// it replies to. Both constants are lower than is usual for documents, as messages are short.
const SATURATION = 0.7;
const LENGTH_EFFECT = 0.3;
/** What a word counts for in the passages after its own, and in those before it. */
const CARRIED_ON = [0.35, 0.25, 0.1];
const CARRIED_BACK = [0.25, 0.2, 0.1];

/** The weight of a speaker's name as a word. It is mostly the others who say it. */
const NAME_AS_WORD = 0.2;
/** What a passage gets for its date alone, which answers "What happened on Monday?". */
const DATE_ALONE = 1;

/** What a score is multiplied by, for a passage that… */
const FACTORS = {
  isByNamedSpeaker: 1.6,
  isOfNamedDate: 2,
  tellsTime: 1.2,
  tellsTimeAsked: 1.6,
  endsInQuestion: 0.85,
  /** Someone chose to write it down, and it may be about any speaker. */
  isInSection: 1.3,
};

/** How well each passage answers a question. 0 is not at all. */
export function scoresOf(
  past: Past,
  question: Question,
  holders: readonly Holders[],
  period: Period | undefined,
): Float32Array {
  const speakers = new Map<string | undefined, number[]>();
  for (const { passages } of past.parts) {
    for (const name of passages.names) remember(speakers, name, () => termsOf(name ?? ""));
  }
  const nameTerms = new Set([...speakers.values()].flat());
  const named = new Set<string | undefined>();
  for (const [name, terms] of speakers) {
    if (terms.some((term) => question.terms.has(term))) named.add(name);
  }

  const scores = new Float32Array(past.size);
  const counts = new Float32Array(past.size);
  question.clues.forEach(({ weight, name }, clue) => {
    const isSpeaker = name !== undefined && nameTerms.has(name);
    addClue(past, holders[clue]!, isSpeaker ? NAME_AS_WORD : weight, counts, scores);
  });
  applyFactors(past, question, named, period, scores);
  return scores;
}

/** How much it tells that a passage holds a clue. */
export function rarityOf({ size }: Past, { passages: { length } }: Holders): number {
  return Math.log(1 + (size - length + 0.5) / (length + 0.5));
}

/** Adds one clue's share to the scores. `counts` is room to work in, and is left empty. */
function addClue(
  past: Past,
  holders: Holders,
  weight: number,
  counts: Float32Array,
  scores: Float32Array,
): void {
  const { lengths, usualLength, previous, next, resumes } = past;
  const reached: number[] = [];
  const reach = (passage: number, count: number): void => {
    if (counts[passage] === 0) reached.push(passage);
    counts[passage]! += count;
  };
  holders.passages.forEach((passage, at) => {
    const count = holders.counts[at]! / (1 + LENGTH_EFFECT * (lengths[passage]! / usualLength - 1));
    reach(passage, count);
    let near = passage;
    for (const share of CARRIED_ON) {
      if ((near = next[near]!) === NONE || resumes[near]) break;
      reach(near, share * count);
    }
    near = passage;
    for (const share of CARRIED_BACK) {
      if (resumes[near] || (near = previous[near]!) === NONE) break;
      reach(near, share * count);
    }
  });
  const worth = weight * rarityOf(past, holders) * (SATURATION + 1);
  for (const passage of reached) {
    scores[passage]! += (worth * counts[passage]!) / (counts[passage]! + SATURATION);
    counts[passage] = 0;
  }
}

function applyFactors(
  past: Past,
  { dates, asksWhen }: Question,
  named: ReadonlySet<string | undefined>,
  period: Period | undefined,
  scores: Float32Array,
): void {
  const forTime = asksWhen ? FACTORS.tellsTimeAsked : FACTORS.tellsTime;
  let at = 0;
  for (const { passages, stretch } of past.parts) {
    const { times, speakers, names, traits } = passages;
    const forSpeaker = names.map((name) =>
      !stretch ? FACTORS.isInSection : named.has(name) ? FACTORS.isByNamedSpeaker : 1,
    );
    for (let row = 0; row < times.length; row++, at++) {
      let fit = 0;
      for (const date of dates) fit = Math.max(fit, date.fit(times[row]!));
      if (fit > 0 && period && !isIn(period, times[row]!)) continue;
      scores[at] =
        (scores[at]! + fit * DATE_ALONE) *
        (1 + fit * (FACTORS.isOfNamedDate - 1)) *
        forSpeaker[speakers[row]!]! *
        (traits[row]! & TELLS_TIME ? forTime : 1) *
        (traits[row]! & ASKS ? FACTORS.endsInQuestion : 1);
    }
  }
}
