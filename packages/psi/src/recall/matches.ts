import { remember } from "../collections.js";
import { isIn, type Period } from "../messages/period.js";
import type { Passages } from "./passages.js";
import type { Clue, Phrase } from "./question.js";
import { type Term, TermSet } from "./terms.js";

/** Finds clues among terms, and tells which form of which clue starts at which index. */
export type Matcher = (
  terms: Int32Array,
  visit: (clue: number, form: number, at: number) => void,
) => void;

/** "Rose" may be a form of "rise", but less surely than "rising" is. */
const OTHER_FORM = 0.7;

/** Makes a matcher for some clues. */
export function matcherFor(clues: readonly Clue[]): Matcher {
  const byFirstTerm = new Map<Term, { clue: number; form: number; phrase: Phrase }[]>();
  clues.forEach(({ forms }, clue) =>
    forms.forEach((phrase, form) => {
      remember(byFirstTerm, phrase[0]!, () => []).push({ clue, form, phrase });
    }),
  );
  const firstTerms = new TermSet(byFirstTerm.keys());
  return (terms, visit) => {
    for (let at = 0; at < terms.length; at++) {
      if (!firstTerms.has(terms[at]!)) continue;
      for (const { clue, form, phrase } of byFirstTerm.get(terms[at]!)!) {
        let length = 1;
        while (length < phrase.length && terms[at + length] === phrase[length]) length++;
        if (length === phrase.length) visit(clue, form, at);
      }
    }
  };
}

/** The passages that hold a clue, in order, and how often each does. */
export interface Holders {
  readonly passages: number[];
  readonly counts: number[];
}

/** Gathers the holders of each clue. Passages are numbered on from one part to the next. */
export class Matches {
  readonly holders: Holders[];
  readonly #match: Matcher;
  readonly #period: Period | undefined;
  #first = 0;

  constructor(clues: readonly Clue[], period: Period | undefined) {
    this.holders = clues.map(() => ({ passages: [], counts: [] }));
    this.#match = matcherFor(clues);
    this.#period = period;
  }

  /** Looks through the next part. */
  add({ ends, times }: Passages, terms: Int32Array): void {
    let row = 0;
    this.#match(terms, (clue, form, at) => {
      while (ends[row]! <= at) row++;
      if (this.#period && !isIn(this.#period, times[row]!)) return;
      const { passages, counts } = this.holders[clue]!;
      const count = form === 0 ? 1 : OTHER_FORM;
      if (passages.at(-1) === this.#first + row) counts[counts.length - 1]! += count;
      else {
        passages.push(this.#first + row);
        counts.push(count);
      }
    });
    this.#first += ends.length;
  }
}
