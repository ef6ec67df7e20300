/** The parts as one array. A single part is returned as it is. */
export function concat(parts: readonly Uint8Array[]): Uint8Array {
  if (parts.length === 1 && parts[0]) return parts[0];
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Whether two arrays hold the same bytes. */
export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** Whether two files of one size, cut into chunks alike, hold the same bytes. */
export async function sameContent(
  a: AsyncIterable<Uint8Array>,
  b: AsyncGenerator<Uint8Array, void>,
): Promise<boolean> {
  try {
    for await (const chunk of a) {
      const { value } = await b.next();
      if (!value || !sameBytes(chunk, value)) return false;
    }
    return true;
  } finally {
    await b.return();
  }
}
