// JavaScript lists keys like "2021" first and in rising order, wherever the text had them.
const writtenOrders = new WeakMap<object, readonly string[]>();

/** Whether an object with this key, which it lists first, may have moved some of its keys. */
export function isIndexLike(key: string): boolean {
  const first = key.charCodeAt(0);
  return first >= 0x30 && first <= 0x39;
}

/** Remembers the order in which a parsed object's keys were written, if it lists them otherwise. */
export function rememberOrder(object: object, written: readonly string[]): void {
  if (Object.keys(object).some((key, at) => key !== written[at]))
    writtenOrders.set(object, written);
}

/** Whether a parsed object lists its keys in another order than its text had. */
export function isReordered(object: object): boolean {
  return writtenOrders.has(object);
}

/** An object's keys, in the order of its text if it was parsed and has kept those keys. */
export function keysAsWritten(object: object): readonly string[] {
  const keys = Object.keys(object);
  const written = keys.length > 1 && isIndexLike(keys[0]!) && writtenOrders.get(object);
  if (!written || written.length !== keys.length) return keys;
  return written.every((key) => Object.hasOwn(object, key)) ? written : keys;
}

/**
 * Remembers the order of every object in what `JSON.parse` made of `text`. Parsing it again with a
 * mark before such keys shows it, in a fraction of the time that our exact parser would take.
 */
export function recoverOrder(parsed: unknown, text: string): void {
  compareOrder(parsed, JSON.parse(text.replace(/([{,]\s*")(?=[\d_]|\\u003\d|\\u005[fF])/g, "$1_")));
}

function compareOrder(parsed: unknown, marked: unknown): void {
  if (typeof parsed !== "object" || parsed === null) return;
  const [object, twin] = [parsed, marked] as [Record<string, unknown>, Record<string, unknown>];
  if (Array.isArray(parsed)) {
    parsed.forEach((item, at) => compareOrder(item, twin[at]));
    return;
  }
  const written = Object.keys(twin).map((markedKey) => {
    const key = markedKey.startsWith("_") ? markedKey.slice(1) : markedKey;
    compareOrder(object[key], twin[markedKey]);
    return key;
  });
  rememberOrder(object, written);
}
