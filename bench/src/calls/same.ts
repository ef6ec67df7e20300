/**
 * Throws unless a result reads as the expected value. A peer may return instances of its own
 * classes, keep a null on their prototype, and hold `undefined` for a field that is ABSENT.
 */
export function assertSame(actual: unknown, expected: unknown): void {
  const path = difference(actual, expected);
  if (path !== undefined) throw new Error(`result${path} is not the expected value`);
}

function difference(actual: unknown, expected: unknown): string | undefined {
  if (actual === expected) return undefined;
  if (!isObject(actual) || !isObject(expected)) return "";
  if (expected instanceof Uint8Array) {
    if (!(actual instanceof Uint8Array) || actual.length !== expected.length) return "";
    for (let at = 0; at < expected.length; at++) if (actual[at] !== expected[at]) return `[${at}]`;
    return undefined;
  }
  if (Array.isArray(expected)) {
    if (!Array.isArray(actual) || actual.length !== expected.length) return "";
    for (let at = 0; at < expected.length; at++) {
      const path = difference(actual[at], expected[at]);
      if (path !== undefined) return `[${at}]${path}`;
    }
    return undefined;
  }
  for (const key in expected) {
    const path = difference(actual[key], expected[key]);
    if (path !== undefined) return `.${key}${path}`;
  }
  for (const key of Object.keys(actual)) {
    if (!(key in expected) && actual[key] !== undefined) return `.${key}`;
  }
  return undefined;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
