import { createScanner } from "jsonc-parser";
import { awsSecretsIn } from "./aws.js";
import { privateKeysIn } from "./private-keys.js";
import { type Span, tokensIn } from "./tokens.js";

const REMOVED = "[key removed]";

/** Text with each API key, token or private key replaced by `[key removed]`. `found` is called for each. */
export function withoutKeys(text: string, found?: () => void): string {
  return replaced(text, keysIn(text, found));
}

/**
 * JSON without the keys that its strings hold once they are decoded. The strings are searched as one
 * text, since a name can be the label of its value. Those without a key keep their spelling.
 */
export function jsonWithoutKeys(json: string, found?: () => void): string {
  const strings = stringsIn(json);
  const keys = keysIn(strings.map(({ text }) => text).join("\n"), found);
  let [result, copied, offset, next] = ["", 0, 0, 0];
  for (const { text, start, end } of strings) {
    const own: Span[] = [];
    for (let key; (key = keys[next]) && key[0] < offset + text.length; next++) {
      own.push([Math.max(0, key[0] - offset), key[1] - offset]);
      // A private key can go on in the next string.
      if (key[1] > offset + text.length) break;
    }
    offset += text.length + 1;
    if (own.length === 0) continue;
    result += json.slice(copied, start) + JSON.stringify(replaced(text, own));
    copied = end;
  }
  return result + json.slice(copied);
}

function stringsIn(json: string): { text: string; start: number; end: number }[] {
  const strings = [];
  const scanner = createScanner(json);
  while (scanner.getPosition() < json.length) {
    scanner.scan();
    const [start, end] = [scanner.getTokenOffset(), scanner.getPosition()];
    if (json[start] === '"') strings.push({ text: scanner.getTokenValue(), start, end });
  }
  return strings;
}

/** Where the keys are, in order. Those that overlap are one. */
function keysIn(text: string, found?: () => void): Span[] {
  const tokens = tokensIn(text);
  const all = [...tokens, ...awsSecretsIn(text, tokens), ...privateKeysIn(text)];
  const keys: [number, number][] = [];
  for (const [start, end] of all.sort(([a], [b]) => a - b)) {
    const last = keys.at(-1);
    if (last && start < last[1]) last[1] = Math.max(last[1], end);
    else {
      keys.push([start, end]);
      found?.();
    }
  }
  return keys;
}

function replaced(text: string, keys: readonly Span[]): string {
  let [result, copied] = ["", 0];
  for (const [start, end] of keys) {
    result += text.slice(copied, start) + REMOVED;
    copied = end;
  }
  return result + text.slice(copied);
}
