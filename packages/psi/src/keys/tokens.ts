/** Where a key starts and ends in a text. */
export type Span = readonly [start: number, end: number];

const { raw } = String;

/** An escape that ends in a letter or digit, and yet parts two words: `\n`, `%20`, a colour. */
const ESCAPE = raw`\\(?:[a-z]|x\w\w|u\w{4}|\d{1,3})|(?:%(?:25)?|=)[\dA-Fa-f]{2}|\[[\d;?]{0,30}[A-Za-z]|\x1b\(B`;

/** A place where a word can start. */
export const WORD_START = `(?<=^|[^A-Za-z\\d]|${ESCAPE})`;

/** A prefix that other words end in. It is matched first, since looking behind every letter is slow. */
function word(prefix: string): string {
  return `${prefix}(?<=${WORD_START}${prefix})`;
}

/** Markdown editors put a backslash before an underscore. */
const BAR = raw`\\?_`;
const URL_SAFE = raw`(?:[\w-]|\\_)`;
const PLAIN = raw`[A-Za-z\d]`;
/** What words joined by hyphens lack: a long run with a digit, or jumbled cases and digits. */
const RANDOM =
  raw`(?:(?=[\w-]{0,99}\d)(?=[\w-]{0,99}${PLAIN}{20})|(?=[\w\\-]{0,99}[a-z][A-Z])` +
  raw`(?=[\w\\-]{0,99}(?:[A-Za-z]\d[A-Za-z]|[A-Z]{2}[a-z]{1,2}[A-Z])))`;

/** Not a run of one letter, which is how base64 spells the zeros of a binary file. */
export const AWS_ID = raw`A[KS]IA(?!\w{0,10}A{6})[A-Z\d]{16}(?![A-Z\d])`;

/**
 * Keys that announce themselves by their first letters. A password cannot be told from prose.
 * Every run has a bound, since a very long one would overflow the stack.
 */
const TOKEN = new RegExp(
  [
    raw`sk-ant-[a-z]{3,8}\d\d-${URL_SAFE}{32,999}`, // Anthropic
    raw`sk-(?:ant|proj|svcacct|admin|None|or-v1)-${RANDOM}${URL_SAFE}{32,999}`, // OpenAI, OpenRouter
    raw`sk-${PLAIN}{48}(?!${PLAIN})(?<=[A-Z]${PLAIN}{0,47})`, // OpenAI's first form
    raw`${word("sk-")}${RANDOM}${URL_SAFE}{32,999}`, // The many that copy that form
    raw`[sr]k${BAR}live${BAR}${PLAIN}{24,999}|whsec${BAR}${PLAIN}{32,999}`, // Stripe
    raw`${word(`[sr]k${BAR}test${BAR}`)}${PLAIN}{24,999}`,
    raw`gh[opsur]${BAR}${PLAIN}{36,999}|github${BAR}pat${BAR}(?:\w|\\_){60,999}`,
    raw`glpat-${URL_SAFE}{20,999}(?:\.\w\w\.\w{9})?`, // GitLab
    raw`(?:xox[abceprs]|xapp)-\d{1,20}-[A-Za-z\d-]{20,999}`, // Slack
    raw`hooks\.slack\.com/services/T\w{8,12}/B\w{8,12}/${PLAIN}{24}`,
    raw`${AWS_ID}(?:(?![a-z+/=\r\n])|(?<=${WORD_START}\w{20}))(?<![A-Za-z\d+/]{50})`,
    raw`(?:AIzaSy${URL_SAFE}{33}|${word("AIza")}(?<![A-Za-z\d+/]{50})${URL_SAFE}{35})`, // Google
    raw`ya29\.(?:\w\.)?${URL_SAFE}{30,4000}(?:\.${URL_SAFE}{20,4000}){0,3}`,
    raw`GOCSPX-${URL_SAFE}{28}|${word("1//0")}${RANDOM}${URL_SAFE}{40,999}`,
    raw`hf${BAR}${PLAIN}{34}(?!${PLAIN})(?<=[A-Z]${PLAIN}{0,33}|${WORD_START}hf_\w{34})`, // Hugging Face
    raw`gsk${BAR}${PLAIN}{52}|xai-${PLAIN}{80}|pplx-${PLAIN}{48}`, // Groq, xAI, Perplexity
    raw`npm${BAR}${PLAIN}{36}(?!${PLAIN})|pypi-AgE${URL_SAFE}{50,999}`,
    raw`AGE-SECRET-KEY-1[A-Z\d]{58}`,
  ].join("|"),
  "g",
);

/** The API keys and tokens in a text, in order. */
export function tokensIn(text: string): Span[] {
  const spans: Span[] = [];
  // `matchAll` would copy the pattern for each text.
  for (let match; (match = TOKEN.exec(text));) spans.push([match.index, TOKEN.lastIndex]);
  return spans;
}
