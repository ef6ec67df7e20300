import { phrase, seeded } from "./generated.js";

const BLOCK = 10_000;

/** A log in blocks of JSON Lines, up to a number of records or bytes. No line repeats. */
export function eventLines(records: number, bytes: number): Buffer[] {
  const below = seeded();
  const hex = (digits: number): string =>
    below(16 ** digits)
      .toString(16)
      .padStart(digits, "0");
  const line = (id: number): string =>
    `${JSON.stringify({
      id: `${hex(8)}-${hex(4)}-4${hex(3)}-8${hex(3)}-${hex(6)}${hex(6)}`,
      at: new Date(1.76e12 + 977 * id).toISOString(),
      app: "shop",
      user: `user_${below(40_000)}`,
      kind: phrase(below, 1),
      seconds: below(2 ** 32) / 3e8,
      bytes: below(1e6),
      cached: below(2) === 0,
      message: `"${phrase(below, 2)}" ${below(1e6)} ${phrase(below, 3)}`,
    })}\n`;
  const blocks: Buffer[] = [];
  for (let id = 0, length = 0; id < records && length < bytes; id += BLOCK) {
    const lines = Array.from({ length: Math.min(BLOCK, records - id) }, (_, at) => line(id + at));
    length += blocks[blocks.push(Buffer.from(lines.join(""))) - 1]!.length;
  }
  return blocks;
}
