import type { Span } from "./tokens.js";

const { raw } = String;

const SPACE = "(?:[ +]|%20)";
const KIND = raw`${SPACE}(?:[A-Z\d]{1,12}${SPACE}){0,3}(?:PRIVATE|SECRET)${SPACE}KEY(?:${SPACE}BLOCK)?`;
/** Word processors turn hyphens into dashes. */
const DASHES = "[-–—]{1,5}";
/** What an encrypted or a PGP key says of itself before its first line. */
const HEADERS = raw`[^]{0,40}?(?:Proc-Type|Version|Comment|Charset|Hash):[^]{0,400}?(?=[A-Za-z\d+/]{40})`;
const BEGIN = new RegExp(raw`BEGIN${KIND} ?${DASHES}(?:${HEADERS})?|Private-Lines: \d{1,4}`, "g");
const END = new RegExp(raw`(?:(?!BEGIN)[^]){0,200}?${DASHES} ?END${KIND} ?${DASHES}`, "y");

/** A character of base64, perhaps as a URL or JSON spells it. */
const DIGIT = raw`(?:[A-Za-z\d+/=]|%(?:2[BF]|3D)|\\/|\\u00(?:2[BFbf]|3[Dd]))`;
/** A line break, with whatever quotes the next line: `> `, a comment's mark, a string's quotes. */
const BREAK = raw`(?:\\[rnt]|%0[ADad]|%20|<br ?/?>|&#?\w{2,4};|\[[\d;]{0,20}m|(?<![%\d])\d{1,5}(?=[\s:|])|[^\p{L}\d]){0,60}?`;
/** A line of a key. After other words, as in a log, only a full one will do. */
const LINE = new RegExp(
  raw`${BREAK}(?:${DIGIT}{40,4000}|(?=${DIGIT}{0,39}(?:[A-Z]{2}|[a-z]\d))${DIGIT}{16,39})` +
    raw`|(?:(?!END${SPACE})[^]){0,80}?(?=[A-Za-z\d+/]{0,60}[a-z][A-Z])[A-Za-z\d+/]{60,4000}`,
  "uy",
);
/** The short line that ends a key, and PGP's checksum. A word is neither. */
const LAST_LINE = new RegExp(
  raw`(?:${BREAK}(?:[A-Za-z\d+/]{2,39}==?(?!\w)|=[A-Za-z\d+/]{4}(?!\w)|` +
    raw`(?=[A-Za-z\d+/]{0,39}(?:[a-z\d][A-Z+/]|[A-Za-z]\d))(?:[A-Za-z\d+/]{4}){1,9}(?![\w+/=]| \p{Ll}))){1,2}`,
  "uy",
);

/** Shorter than any real key. */
const SHORTEST = 40;

/** The private keys in a text: PEM, OpenSSH, PGP and PuTTY, however quoted, and with or without their END line. */
export function privateKeysIn(text: string): Span[] {
  const spans: Span[] = [];
  const after = (pattern: RegExp, at: number): number | undefined => {
    pattern.lastIndex = at;
    return pattern.test(text) ? pattern.lastIndex : undefined;
  };
  for (let begin; (begin = BEGIN.exec(text));) {
    let end = BEGIN.lastIndex;
    for (let next; (next = after(LINE, end));) end = next;
    if (end - BEGIN.lastIndex < SHORTEST) continue;
    const dashes = /[-–—]+ ?$/.exec(text.slice(Math.max(0, begin.index - 5), begin.index));
    BEGIN.lastIndex = after(END, end) ?? after(LAST_LINE, end) ?? end;
    spans.push([begin.index - (dashes?.[0].length ?? 0), BEGIN.lastIndex]);
  }
  return spans;
}
