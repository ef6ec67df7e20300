import { deepStrictEqual as same } from "node:assert";
import { Readable } from "node:stream";
import { cut, drain, hex, unhex } from "@pilpack/testing";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { decodeStream, encodeStream } from "../index.js";
import { FrameScanner } from "../frame/scan.js";
import { samples } from "../testing/arbitraries.js";
import { definitionOf, single } from "../testing/examples.js";

const flags = single("BOOL");

test("records survive chunks cut anywhere", async () => {
  const property = fc.asyncProperty(
    samples,
    fc.integer({ min: 1, max: 99 }),
    async (sample, size) => {
      const definition = definitionOf(sample.types, {}, sample.policy);
      const { items: chunks } = await drain(encodeStream(definition, sample.records.values()));
      const { items, error } = await drain(
        decodeStream(definition, cut(Buffer.concat(chunks), size)),
      );
      same([items.flat(), error], [sample.records, undefined]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 80 });
});

test.each([
  ["a Node stream", (chunks) => Readable.from(chunks)],
  ["a web stream", (chunks) => Readable.toWeb(Readable.from(chunks))],
  ["an array", (chunks) => chunks],
  ["a whole file", (chunks) => Buffer.concat(chunks)],
])("%s is read", async (_, streamOf) => {
  const { items } = await drain(decodeStream(flags, streamOf([unhex("80"), unhex("0140")])));
  expect(items).toEqual([[{ x: true }, { x: null }]]);
});

test.each([
  ["80", { kind: "truncated", record: 3, offset: 7 }],
  ["8002", { code: "bool", record: 3, offset: 7 }],
  ["01", { code: "mask-padding", record: 3, offset: 6 }],
])("the good frames come before the error for %s", async (tail, expected) => {
  for (const size of [1, 3, 99]) {
    const { items, error } = await drain(
      decodeStream(flags, cut(unhex(`800180018001${tail}`), size)),
    );
    expect(items.flat()).toHaveLength(3);
    expect(error).toMatchObject(expected);
  }
});

test("input is pulled only as output is, and leaving cancels it", async () => {
  const source = {
    pull: vi.fn((controller) => controller.enqueue(unhex("8001"))),
    cancel: vi.fn(),
  };
  const stream = decodeStream(flags, new ReadableStream(source, { highWaterMark: 0 }));
  await stream.next();
  await stream.next();
  await stream.return();
  expect([source.pull.mock.calls.length, source.cancel.mock.calls.length]).toEqual([2, 1]);
});

test("a long frame in small chunks is not scanned again for each", async () => {
  const definition = single("BYTES");
  const scan = vi.spyOn(FrameScanner.prototype, "scan");
  const { items } = await drain(
    decodeStream(definition, cut(definition.encode({ x: new Uint8Array(1 << 22) }), 1024)),
  );
  expect(items[0][0].x).toHaveLength(1 << 22);
  expect(scan.mock.calls.length).toBeLessThan(10);
});

test("a declared length past the limit is refused before its bytes arrive", async () => {
  const { error } = await drain(decodeStream(single("BYTES"), [unhex("c0 ffff 00000010")]));
  expect(error.code).toBe("frame-limit");
});

test("the budget applies to each batch", async () => {
  const small = single("BOOL", { maxValues: 50 });
  const { items, error } = await drain(decodeStream(small, [unhex("8001".repeat(25))]));
  expect([items.map((batch) => batch.length), error]).toEqual([[10, 10, 5], undefined]);
});

test("writing passes on each batch at once, and what came before a bad record", async () => {
  const { items, error } = await drain(
    encodeStream(flags, [{ x: true }, [{}, {}], [{ x: false }, { x: 1 }]].values()),
  );
  expect(items.map(hex)).toEqual(["8001", "0000", "8000"]);
  expect(error).toMatchObject({ code: "value", record: 4 });
});

test("the writer refuses a frame that the reader would", async () => {
  const small = single("CBOR", { maxValues: 1000 });
  const { items, error } = await drain(encodeStream(small, [{ x: 1 }, { x: Array(100).fill({}) }]));
  expect([items.map(hex), error.code, error.record]).toEqual([["c0010001"], "value-limit", 1]);
});
