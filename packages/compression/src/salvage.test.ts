import { define } from "@pilpack/core";
import { pack } from "@pilpack/pac";
import { cut, drain } from "@pilpack/testing";
import { describe, expect, test } from "vitest";
import { compress, readPacs } from "./index.js";
import { checkedPac, flipped } from "./testing/examples.js";

const definitionOf = (type) =>
  define({ pil: 0, definition: "p", version: 0, fields: [{ name: "n", type }] });
const numbers = definitionOf("U32");
const recordsFrom = (n, length = 3) => Array.from({ length }, (_, i) => ({ n: n + (i % 2) }));

async function read(chunks, options) {
  const { items, error } = await drain(readPacs(chunks, options));
  return { records: items.flatMap((pac) => [...pac.records()].flat()), error };
}

async function salvage(chunks, options) {
  const gaps = [];
  const { records, error } = await read(chunks, { ...options, onDamage: (gap) => gaps.push(gap) });
  expect(error).toBeUndefined();
  return { records, gaps: gaps.map(({ offset, length }) => [offset, length]) };
}

describe.each([
  ["plain", 3, (pac) => pac],
  ["gzipped", 60, compress],
])("a %s file", (kind, count, wrap) => {
  const [a, b, c] = [100, 200, 300].map((n) => recordsFrom(n, count));
  const [first, second, third] = [a, b, c].map((records, i) =>
    wrap(checkedPac(numbers, records, { carryDefinition: i !== 1 })),
  );

  test("gives no wrong record for any flipped bit, and loses only the PAC that it hits", async () => {
    expect(first[4]).toBe(kind === "plain" ? 0 : 2);
    for (let bit = 0; bit < 8 * first.length; bit++) {
      const file = [flipped(first, bit), second, third];
      const strict = await read(file);
      // Gzip does not check the time and system in its own header, or its padding.
      const isHarmless = kind === "gzipped" && !strict.error;
      expect(strict.records).toEqual(isHarmless ? [...a, ...b, ...c] : []);
      if (isHarmless || bit % 8 !== (bit >> 3) % 8) continue;
      expect(await salvage(file)).toEqual({ records: [...b, ...c], gaps: [[0, first.length]] });
    }
  });

  test("gives no wrong record for any cut, with or without a PAC appended", async () => {
    for (let length = 1; length < second.length; length++) {
      const torn = second.subarray(0, length);
      for (const file of [
        [first, torn],
        [first, torn, third],
      ]) {
        const { records, error } = await read(file);
        // The bytes that were cut off may happen to be those that the next PAC starts with.
        if (records.length > a.length) expect(records).toEqual([...a, ...b]);
        expect(error).toBeDefined();
      }
      const gaps = [[first.length, length]];
      expect(await salvage(cut(Buffer.concat([first, torn, third]), 50))).toEqual({
        records: [...a, ...c],
        gaps,
      });
    }
  });
});

test("the only copy of the Definition is taken from a damaged PAC", async () => {
  const later = checkedPac(numbers, recordsFrom(2), { carryDefinition: false });
  for (const at of [0, 40, 70, -1]) {
    const damaged = checkedPac(numbers, recordsFrom(1)).with(at, 0x55);
    expect((await salvage([damaged, later])).records).toEqual(recordsFrom(2));
  }
});

test("a bare PAC that was cut is not trusted, and the one appended to it is found", async () => {
  const file = [pack(numbers, recordsFrom(1)).subarray(0, -3), pack(numbers, recordsFrom(5))];
  expect(await salvage(file, { as: numbers })).toEqual({
    records: recordsFrom(5),
    gaps: [[0, file[0].length]],
  });
});

test("a PAC that is a value in a damaged one is not taken for part of the file", async () => {
  const blobs = definitionOf("BYTES");
  const inner = checkedPac(blobs, [{ n: Uint8Array.of(6) }]);
  const last = [{ n: Uint8Array.of(7) }];
  for (const records of [[{ n: inner }], [{ n: inner }, ...last]]) {
    const outer = checkedPac(blobs, records);
    for (const bit of [3, 8 * 9, 8 * 77]) {
      expect((await salvage([flipped(outer, bit), checkedPac(blobs, last)])).records).toEqual(last);
    }
  }
});

test("a sound PAC is found behind thousands of false starts", async () => {
  const long = checkedPac(numbers, recordsFrom(1, 40_000), { carryDefinition: false });
  const file = [
    ...Array(6000).fill(long.subarray(0, 90)),
    checkedPac(numbers, recordsFrom(7, 40_000)),
  ];
  const { records, gaps } = await salvage([Buffer.concat(file)]);
  expect([records.length, records[0], gaps]).toEqual([40_000, { n: 7 }, [[0, 6000 * 90]]]);
});
