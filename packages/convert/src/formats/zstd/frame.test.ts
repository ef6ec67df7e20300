import { SEED } from "@pilpack/testing";
import fc from "fast-check";
import { decompress } from "fzstd";
import { expect, test } from "vitest";
import { compressZstd } from "./frame.js";

/** Bytes of an alphabet in which some are far commoner, with copies of earlier stretches. */
function sample({ length, alphabet, skew, copies, longest, seed }) {
  const random = () => (seed = (seed * 48271) % (2 ** 31 - 1)) / (2 ** 31 - 1);
  const bytes = Buffer.alloc(length);
  for (let at = 0; at < length;) {
    const back = 1 + Math.floor(random() ** 4 * at);
    const size = at > 0 && random() < copies ? Math.floor(random() * longest) : 0;
    for (let n = 0; n < size && at < length; n++, at++) bytes[at] = bytes[at - back];
    if (size === 0)
      bytes[at++] = 255 - Math.floor(random() ** skew * alphabet) - (seed % 7 ? 0 : 1);
  }
  return bytes;
}

const comesBack = (bytes) => Buffer.from(decompress(compressZstd(bytes))).equals(bytes);

test("any bytes come back through another's decoder", { timeout: 60_000 }, () => {
  const settings = fc.record({
    length: fc.oneof(fc.nat(300), fc.nat(20_000), fc.nat(300_000)),
    alphabet: fc.constantFrom(1, 2, 16, 100, 256),
    skew: fc.constantFrom(1, 3, 30),
    copies: fc.constantFrom(0, 0.01, 0.3, 0.9),
    longest: fc.constantFrom(6, 40, 200_000),
    seed: fc.integer({ min: 1, max: 2 ** 30 }),
  });
  fc.assert(
    fc.property(settings, (each) => comesBack(sample(each))),
    { seed: SEED, numRuns: Number(process.env.ZSTD_RUNS ?? 150) },
  );
});

test("so do more bytes than its window has, and text shrinks", () => {
  const lines = Array.from({ length: 150_000 }, (_, n) => `GET /orders/${(n * n) % 9973} 200\n`);
  const text = Buffer.from(lines.join(""));
  expect(comesBack(text)).toBe(true);
  expect(compressZstd(text).length).toBeLessThan(text.length / 20);
});
