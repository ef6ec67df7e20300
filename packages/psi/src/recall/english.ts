import { stopwords } from "@orama/stopwords/english";
import verbs from "english-verbs-irregular/dist/verbs.json" with { type: "json" };
import plurals from "irregular-plurals";
import { remember } from "../collections.js";
import { fold, type Term, termOf, TermSet } from "./terms.js";
import { termsOf } from "./words.js";

const COMMON = new Set(["a", ...stopwords].map(fold));

/** Whether a word, such as "the" or "what", says nothing of the subject. */
export function isCommon(word: string): boolean {
  return COMMON.has(fold(word));
}

const IRREGULAR = new Map<Term, Set<Term>>();
for (const family of [...Object.entries(verbs).map((verb) => verb.flat(2)), ...plurals]) {
  const terms = family.map(termOf);
  for (const term of terms) {
    const others = remember(IRREGULAR, term, () => new Set());
    for (const other of terms) if (other !== term) others.add(other);
  }
}

/** The forms of a word that no stem leads to, as "went" and "gone" are of "go". */
export function irregularForms(term: Term): Term[] {
  return [...(IRREGULAR.get(term) ?? [])];
}

/** Words by which a text tells when something happened. */
export const TIME_WORDS = new TermSet(
  termsOf(
    "yesterday today tonight tomorrow ago last next recently week weekend month year " +
      "monday tuesday wednesday thursday friday saturday sunday",
  ),
);

/** A question that asks for a time. */
export const ASKS_WHEN = /\b(when|how long|(what|which) (year|month|day|date))\b/i;

/** Words that ask for the newest of what is known. */
export const ASKS_LATEST =
  /\b(latest|newest|most recent)( news| updates?)?\b|\b(lately|currently|last time)\b/gi;
