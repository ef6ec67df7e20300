import { stem } from "porter2";

/** A number that stands for a word in all its spellings, so that an index holds no text. */
export type Term = number;

const PLAIN_LETTERS: Record<string, string> = {
  ...{ ß: "ss", æ: "ae", œ: "oe", þ: "th", ø: "o" },
  ...{ ł: "l", đ: "d", ð: "d", ı: "i", ς: "σ" },
};
/** The accents of Latin, Greek and Cyrillic, and the vowel points of Hebrew and Arabic. */
const ACCENTS = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|\p{Cf}/gu;
/** No English word is longer. */
const STEMMED = /^[a-z]{3,40}$/;

/** A word without case or accents, with a plain apostrophe, and without `'s` or an elided article. */
export function fold(word: string): string {
  const plain = /^[ -~]*$/.test(word)
    ? word.toLowerCase()
    : word
        .replace(/[’‘ʼ´]/g, "'")
        .normalize("NFKD")
        .toLowerCase()
        .replace(ACCENTS, "")
        .replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
  return plain.replace(/'s$|^(?:[cdjlmnst]|qu)'(?=..)/g, "");
}

/** The term of a word, which it shares with its regular English forms. */
export function termOf(word: string): Term {
  // People leave out this apostrophe. Without the others, "we'll" would be "well".
  const plain = fold(word).replace(/n't$/, "nt");
  return hashOf(STEMMED.test(plain) ? stem(plain) : plain);
}

/** 31 bits for a text, which engines hold as a small integer. */
export function hashOf(text: string): number {
  let hash = 0x243f6a88;
  for (let at = 0; at < text.length; at++) {
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x85ebca6b);
    hash ^= hash >>> 15;
  }
  return hash >> 1;
}

const SIEVE = 4095;

/** A few terms. A sieve of their low bits avoids a look into the set for nearly every other. */
export class TermSet {
  readonly #terms: Set<Term>;
  readonly #sieve = new Uint8Array(SIEVE + 1);

  constructor(terms: Iterable<Term>) {
    this.#terms = new Set(terms);
    for (const term of this.#terms) this.#sieve[term & SIEVE] = 1;
  }

  has(term: Term): boolean {
    return this.#sieve[term & SIEVE] === 1 && this.#terms.has(term);
  }
}
