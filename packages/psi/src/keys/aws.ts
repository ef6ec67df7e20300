import { AWS_ID, type Span, WORD_START } from "./tokens.js";

// AWS's secret key has no prefix. It is known by its label, or by standing near a key's ID.

/** A character of base64, perhaps as a URL or JSON spells it. */
const DIGIT = String.raw`(?:[A-Za-z\d+/]|%2[BFbf]|\\/)`;
/** Not the letter or the digits of an escape. */
const START = String.raw`(?<![\\%+/]|%\w|\\[xu]\w?|\\u\w{2,3})${WORD_START}`;
const SECRET = new RegExp(`${START}${DIGIT}{40}(?![A-Za-z\\d+/])`, "y");
const SESSION_TOKEN = new RegExp(`${START}${DIGIT}{100,4000}={0,2}`, "y");
const LABEL = /secret\\?[ _-]?(?:access\\?[ _-]?)?key|aws\\?[ _-]?secret|session\\?[ _-]?token/gi;
const ID = new RegExp(`^${AWS_ID}`);

/** How far from its label, and from its ID, a secret may start. */
const [AFTER_LABEL, AROUND_ID] = [40, 300];

/** The secret keys and session tokens in a text, whose other keys are `tokens`. */
export function awsSecretsIn(text: string, tokens: readonly Span[]): Span[] {
  const spans: Span[] = [];
  for (const [start, end] of tokens) {
    if (!ID.test(text.slice(start, end))) continue;
    spans.push(...startingIn(text, SECRET, start - AROUND_ID, end + AROUND_ID));
  }
  for (let label; (label = LABEL.exec(text));) {
    const pattern = /^ses/i.test(label[0]) ? SESSION_TOKEN : SECRET;
    spans.push(...startingIn(text, pattern, LABEL.lastIndex, LABEL.lastIndex + AFTER_LABEL));
  }
  return spans;
}

function startingIn(text: string, pattern: RegExp, from: number, to: number): Span[] {
  const spans: Span[] = [];
  for (let at = Math.max(0, from); at < to; at++) {
    pattern.lastIndex = at;
    const [match] = pattern.exec(text) ?? [];
    if (match === undefined || !isJumbled(match)) continue;
    spans.push([at, at + match.length]);
    at += match.length;
  }
  return spans;
}

/** A commit's hash and a path can have forty characters too, but seldom two letters of each case. */
function isJumbled(text: string): boolean {
  return /[A-Z].*[A-Z]/.test(text) && /[a-z].*[a-z]/.test(text);
}
