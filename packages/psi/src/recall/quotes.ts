import { excerpt } from "../reading/excerpt.js";
import { matcherFor } from "./matches.js";
import type { Clue } from "./question.js";
import { eachWord } from "./words.js";

/** Picks the one of an entry's texts that bears most on a question, and an excerpt of a length. */
export type Quoter = <Text extends { readonly text: string }>(
  texts: readonly Text[],
  length: number,
) => Text & { excerpt: string };

/** Characters that are looked through at once. It avoids holding all the words of a book. */
const PIECE = 16_384;

/** Makes a quoter. `worths` says how much each clue tells. */
export function quoterFor(clues: readonly Clue[], worths: readonly number[]): Quoter {
  const match = matcherFor(clues);

  /** Where the span of `width` characters that holds the most starts, and what it is worth. */
  const bestSpan = (text: string, width: number): { start: number; worth: number } => {
    const [terms, starts]: [number[], number[]] = [[], []];
    eachWord(text, (term, start) => {
      terms.push(term);
      starts.push(start);
    });
    let best = { start: 0, worth: 0 };
    const found: { clue: number; start: number }[] = [];
    const counts = clues.map(() => 0);
    let [first, worth] = [0, 0];
    match(new Int32Array(terms), (clue, _form, at) => {
      found.push({ clue, start: starts[at]! });
      if (counts[clue]!++ === 0) worth += worths[clue]!;
      for (; found[first]!.start < starts[at]! - width; first++) {
        const passed = found[first]!.clue;
        if (--counts[passed]! === 0) worth -= worths[passed]!;
      }
      if (worth > best.worth + 1e-9) best = { start: found[first]!.start, worth };
    });
    return best;
  };

  return (texts, length) => {
    let best = { given: texts[0]!, start: 0, worth: 0 };
    for (const given of texts) {
      for (let at = 0; at < given.text.length; at += PIECE) {
        const { start, worth } = bestSpan(given.text.slice(at, at + PIECE + length), length / 2);
        if (worth > best.worth) best = { given, start: at + start, worth };
      }
    }
    const { given, start } = best;
    const from = Math.max(0, Math.min(start - length / 4, given.text.length - length));
    return { ...given, excerpt: excerpt(given.text, from, from + length) };
  };
}
