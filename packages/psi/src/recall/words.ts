import { type Term, termOf } from "./terms.js";

/** Told of each word of a text, and of where it is. */
export type WordVisitor = (term: Term, start: number, end: number) => void;

/** A letter of a script that puts no space after a word, or like Korean none before its ending. */
export const UNSPACED =
  /(?=[\p{L}\p{M}])(?![\u0300-\u036f])[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]/u;

const [GAP, LETTER, APOSTROPHE, CHARACTER] = [1, 2, 3, 4];
/** The kind of each code point that has been met. */
const kinds = new Uint8Array(0x110000);

function kindOf(code: number): number {
  return kinds[code] || (kinds[code] = classify(String.fromCodePoint(code)));
}

function classify(character: string): number {
  if (/['’‘ʼ´]/.test(character)) return APOSTROPHE;
  if (/\p{VS}/u.test(character)) return GAP;
  if (UNSPACED.test(character)) return CHARACTER;
  return /[\p{L}\p{N}\p{M}\u00ad]/u.test(character) ? LETTER : GAP;
}

/** The most that is normalised at once, which takes quadratic time on a row of accents. */
const LONGEST_RUN = 256;

/** Two hashes of a spelling, and then its term. It avoids a string and a stemming for each word. */
const SLOT_BITS = 17;
const known = new Int32Array(3 << SLOT_BITS);

/**
 * Goes through the words of a text. In an unspaced script each character counts as a word, and a
 * question's words are looked for as runs of them: `Intl.Segmenter` is too slow for a whole past.
 */
export function eachWord(text: string, visit: WordVisitor): void {
  for (let at = 0; at < text.length;) {
    let code = text.codePointAt(at)!;
    const kind = kindOf(code);
    if (kind === LETTER) {
      const start = at;
      let a = 0x243f6a88;
      let b = 0x13198a2e;
      do {
        a = Math.imul(a ^ code, 0x85ebca6b);
        b = Math.imul(b + code, 0xc2b2ae35) ^ (a >>> 15);
        at += code > 0xffff ? 2 : 1;
        code = at < text.length ? text.codePointAt(at)! : 0;
      } while (kindOf(code) === LETTER || joins(text, at, code));
      const slot = 3 * (a >>> (32 - SLOT_BITS));
      if (known[slot] !== a || known[slot + 1] !== b) {
        known[slot] = a;
        known[slot + 1] = b;
        known[slot + 2] = termOf(text.slice(start, Math.min(at, start + LONGEST_RUN)));
      }
      visit(known[slot + 2]!, start, at);
    } else if (kind === CHARACTER) at = eachCharacter(text, at, visit);
    else at += code > 0xffff ? 2 : 1;
  }
}

/** Whether there is an apostrophe inside a word here, and not a closing quote. */
function joins(text: string, at: number, code: number): boolean {
  return kinds[code] === APOSTROPHE && kindOf(text.codePointAt(at + 1) ?? 0) === LETTER;
}

/** Goes through a run of unspaced characters, each of which is its own term, and gives its end. */
function eachCharacter(text: string, start: number, visit: WordVisitor): number {
  let end = start;
  while (end < start + LONGEST_RUN) {
    const code = text.codePointAt(end) ?? 0;
    if (kindOf(code) !== CHARACTER) break;
    end += code > 0xffff ? 2 : 1;
  }
  const run = text.slice(start, end).normalize("NFKC");
  for (let at = 0; at < run.length;) {
    const code = run.codePointAt(at)!;
    const from = Math.min(start + at, end - 1);
    at += code > 0xffff ? 2 : 1;
    visit(code, from, at < run.length ? Math.min(start + at, end) : end);
  }
  return end;
}

/** The terms of a short text. */
export function termsOf(text: string): Term[] {
  const terms: Term[] = [];
  eachWord(text, (term) => terms.push(term));
  return terms;
}
