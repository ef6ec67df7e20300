import { datesIn, type NamedDate } from "./dates.js";
import { ASKS_LATEST, ASKS_WHEN, irregularForms, isCommon } from "./english.js";
import type { Term } from "./terms.js";
import { eachWord, termsOf, UNSPACED } from "./words.js";

/** Terms that stand one after another. */
export type Phrase = readonly Term[];

/** Something to look for. */
export interface Clue {
  /** As the question has it, and then in any other forms. */
  readonly forms: readonly Phrase[];
  /** 1 for a word of the subject. */
  readonly weight: number;
  /** Set if it may be a name: it has a capital, or the question was typed without any. */
  readonly name?: Term;
}

/** What a question asks for. */
export interface Question {
  readonly clues: readonly Clue[];
  readonly dates: readonly NamedDate[];
  /** Its words but the common ones, among which a speaker's name may be. */
  readonly terms: ReadonlySet<Term>;
  readonly asksWhen: boolean;
  readonly asksLatest: boolean;
}

interface Word {
  readonly text: string;
  readonly phrase: Phrase;
  readonly weight: number;
  readonly mayBeName: boolean;
}

/** The weight of what helps to choose among hits: words side by side, or part of a word. */
const HINT = 0.3;

const segmenter = new Intl.Segmenter("und", { granularity: "word" });

/** Works out what to look for. */
export function understand(question: string, now: Date): Question {
  const dates = datesIn(question, now);
  const hints = [...dates.map(({ text }) => text), ...(question.match(ASKS_LATEST) ?? [])];
  const hinted = new Set(hints.flatMap(termsOf));
  const texts = wordsOf(question.normalize("NFKC"));
  const hasCapitals = /\p{Lu}/u.test(question.slice(1));
  let words = texts.map((text, at): Word => {
    const phrase = termsOf(text);
    const weight = saysLittle(text, at) ? 0 : hinted.has(phrase[0]!) ? HINT : 1;
    const mayBeName = hasCapitals ? /^\p{Lu}/u.test(text) : text !== "user";
    return { text, phrase, weight, mayBeName };
  });
  const terms = new Set(words.flatMap(({ phrase, weight }) => (weight > 0 ? phrase : [])));
  // Such as "don't", or "to be or not to be".
  if (terms.size === 0) words = words.map((word) => ({ ...word, weight: 1 }));

  const clues = new Map<string, Clue>();
  for (const clue of words.flatMap((word, at) => cluesOf(word, words[at + 1]))) {
    const key = clue.forms[0]!.join();
    if (clue.weight > (clues.get(key)?.weight ?? 0)) clues.set(key, clue);
  }
  const asksLatest = hints.length > dates.length;
  return {
    clues: [...clues.values()],
    dates,
    terms,
    asksWhen: ASKS_WHEN.test(question),
    asksLatest,
  };
}

/** The words of a question. Only in an unspaced script does the platform say where they end. */
function wordsOf(question: string): string[] {
  const words: string[] = [];
  const segments = segmenter.segment(question);
  eachWord(question, (_term, start, end) => {
    const text = question.slice(start, end);
    const continues = UNSPACED.test(text) && segments.containing(start)!.index < start;
    words.push(continues && UNSPACED.test(words.at(-1) ?? "") ? words.pop()! + text : text);
  });
  return words;
}

/** A common word or a Japanese particle. In "the trip with Will", the capital makes a name. */
function saysLittle(word: string, at: number): boolean {
  const isName = /^(Will|May|US|IT)(['’]s)?$/.test(word) && (at > 0 || word.endsWith("s"));
  return !isName && (isCommon(word) || /^\p{sc=Hira}$/u.test(word));
}

function cluesOf({ text, phrase, weight, mayBeName }: Word, next: Word | undefined): Clue[] {
  const others = phrase.length === 1 ? irregularForms(phrase[0]!) : [];
  const name = mayBeName && phrase.length === 1 ? phrase[0] : undefined;
  const clues: Clue[] = [{ forms: [phrase, ...others.map((term) => [term])], weight, name }];
  if (weight === 1 && next?.weight === 1) {
    clues.push({ forms: [[...phrase, ...next.phrase]], weight: HINT });
  }
  // A compound may be said in part, and a Korean word with another ending.
  if (/^[\p{sc=Han}\p{sc=Hang}]{2,}$/u.test(text)) {
    const size = Math.min(2, phrase.length - 1);
    const last = size === 1 && /\p{sc=Hang}/u.test(text) ? 0 : phrase.length - size;
    for (let at = 0; at <= last; at++) {
      clues.push({ forms: [phrase.slice(at, at + size)], weight: HINT });
    }
  }
  return clues;
}
