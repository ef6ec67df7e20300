import { packStream } from "@pilpack/pac";
import { cut, drain } from "@pilpack/testing";
import { expect, test } from "vitest";
import { compress, compressStream, splitPacs, unpackStream } from "./index.js";
import { notes, pacOf, recordsOf } from "./testing/examples.js";

const mixed = [pacOf(3), compress(pacOf(50)), pacOf(0), compress(pacOf(60))];
const mixedLength = Buffer.concat(mixed).length;

test.each([1, 7, 1e6])("plain and compressed PACs are read from chunks of %i", async (size) => {
  const { items, error } = await drain(unpackStream(notes, cut(Buffer.concat(mixed), size)));
  expect([items.flat(), error]).toEqual([[3, 50, 60].flatMap(recordsOf), undefined]);
  const { items: split } = await drain(splitPacs(cut(Buffer.concat(mixed), size)));
  expect(split[1]).toEqual({
    pac: pacOf(50),
    index: 1,
    offset: mixed[0].length,
    storedLength: mixed[1].length,
    compressed: true,
  });
});

test("what the writers emit, the reader reads, whether in many PACs or one large one", async () => {
  const records = recordsOf(220_000);
  for (const options of [{}, { maxRecords: Infinity, maxBytes: Infinity }]) {
    const { items } = await drain(
      unpackStream(notes, compressStream(packStream(notes, records, options), { level: 1 })),
    );
    expect(items.length).toBeGreaterThan(3);
    expect(JSON.stringify(items.flat()) === JSON.stringify(records)).toBe(true);
  }
});

const sound = pacOf(50);
const spoilt = sound.with(-1, 0xff);

test.each([
  ["a bad member", spoilt, { code: "utf8", record: 49, offset: mixedLength + sound.length - 1 }],
  ["a bad member in gzip", compress(spoilt), { code: "utf8", record: 49, offset: mixedLength }],
  [
    "a bad checksum",
    compress(sound).with(-6, 0),
    { code: "wrapper-gzip", offset: mixedLength + 16 },
  ],
  ["a cut PAC", sound.subarray(0, 99), { kind: "truncated", offset: mixedLength + 99 }],
  ["a stray newline", Uint8Array.of(10), { kind: "truncated", offset: mixedLength + 1 }],
])("%s is reported by number and offset, after the PACs before it", async (_, last, expected) => {
  const { items, error } = await drain(
    unpackStream(notes, cut(Buffer.concat([...mixed, last]), 64)),
  );
  expect(items.flat()).toHaveLength(113);
  expect(error).toMatchObject({ pac: 4, ...expected });
});
