import { FORGOTTEN, redactor } from "../forget/redaction.js";
import type { Pair } from "./sides.js";

// A pack keeps nothing from which a forgotten text could be told. But a copy that has not forgotten
// it has the same message or version, with the text where the other has the mark.

/** After a mark, this much of what follows is compared to find where the text ends. */
const CONTEXT = 200;
/** How far that end is looked for, unless the match is perfect. */
const REACH = 4096;

/**
 * The texts that each of two holds where the other has a mark. Undefined if they differ in any other
 * way, and so are not one text.
 */
export function hiddenTexts(texts: Pair<string>): Pair<string[]> | undefined {
  const found: Pair<string[]> = [[], []];
  const at: [number, number] = [0, 0];
  while (at[0] < texts[0].length || at[1] < texts[1].length) {
    const isMark = (side: 0 | 1): boolean => texts[side].startsWith(FORGOTTEN, at[side]);
    if (isMark(0) !== isMark(1)) {
      const [marked, plain] = isMark(0) ? ([0, 1] as const) : ([1, 0] as const);
      at[marked] += FORGOTTEN.length;
      const known = found[plain].find((text) => texts[plain].startsWith(text, at[plain]));
      const end = known
        ? at[plain] + known.length
        : endOfHidden(
            texts[plain],
            at[plain],
            texts[marked].slice(at[marked], at[marked] + CONTEXT),
          );
      if (end === undefined) return undefined;
      if (!known) found[plain].push(texts[plain].slice(at[plain], end));
      at[plain] = end;
    } else if (texts[0][at[0]++] !== texts[1][at[1]++]) return undefined;
  }
  const all = found.flat();
  if (all.some((text) => text.trim() === "" || FORGOTTEN.includes(text) || !text.isWellFormed()))
    return undefined;
  // Forgetting leaves none of a text, so one that is also outside the marks is not what was forgotten.
  const isGone = (side: 0 | 1): boolean =>
    found[side].every((text) => !texts[side ? 0 : 1].includes(text));
  const redact = redactor(all);
  return isGone(0) && isGone(1) && redact(texts[0]) === redact(texts[1]) ? found : undefined;
}

/** Where in `text`, after `from`, the most of `following` stands. */
function endOfHidden(text: string, from: number, following: string): number | undefined {
  if (following === "") return text.length > from ? text.length : undefined;
  // A short `following` is the very end of its text.
  const exact =
    following.length < CONTEXT ? text.length - following.length : text.indexOf(following, from + 1);
  const wanted = following.split(FORGOTTEN)[0]!;
  if (wanted === following && exact > from && text.startsWith(following, exact)) return exact;
  let [best, most]: [number | undefined, number] = [undefined, 0];
  for (let end = from; (end = text.indexOf(following[0]!, end + 1)) >= 0 && most < wanted.length;) {
    if (end > from + REACH) {
      const far = text.indexOf(wanted, end);
      return best ?? (far < 0 ? undefined : far);
    }
    let length = 0;
    while (length < wanted.length && text[end + length] === wanted[length]) length++;
    if (length > most) [best, most] = [end, length];
  }
  return best;
}
