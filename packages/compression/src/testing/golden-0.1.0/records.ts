import { CborRef } from "@pilpack/core";

/** What the files beside this one hold. */
export const RECORDS = Array.from({ length: 12 }, (_, i) => ({
  site: "north",
  fault: null,
  ok: i % 2 === 0,
  small: 0 - i,
  count: 3 ** (i + 8),
  wide: 2n ** 64n - 1n - BigInt(i) * 2n ** 60n,
  ratio: i / 4,
  level: i / 3,
  id: `0190b5a2-7c3e-7abc-8def-0123456789${(16 + i).toString(16)}`,
  at: 1_798_761_600_000_000_000n + BigInt(i),
  link: 65_535 - i,
  state: ["open", "shut", "ajar"][i % 3],
  ...(i % 4 !== 0 && { note: `\ufeffcafé 語 😀 ${i}` }),
  raw: Uint8Array.of(0, 255, i),
  tags: ["", "a", "é"].slice(i % 4),
  samples: [-1, i],
  extra: i === 5 ? CborRef.from(Uint8Array.of(0xc1, 0x05)) : { n: [i, 1.5, null] },
  ...(i % 6 === 0 && { "@fields": i ? { colour: "red" } : {} }),
}));
