import { expect, test, vi } from "vitest";
import { Sink } from "./sink.js";

test.each([
  ["one size", () => 200_000],
  ["growing sizes", (i) => 200_000 + 100 * i],
])("a loop over large frames of %s keeps few buffers alive", (_, sizeOf) => {
  // Each WeakRef keeps its target until the event loop turns.
  let held = 0;
  const Real = WeakRef;
  vi.stubGlobal("WeakRef", function (target) {
    held += target.length;
    return new Real(target);
  });
  const sink = new Sink();
  for (let i = 0; i < 2000; i++) {
    sink.reserve(sizeOf(i));
    sink.take(sizeOf(i) - 1);
    sink.release();
  }
  vi.unstubAllGlobals();
  expect(held).toBeLessThan(6 * sizeOf(2000));
});

test("a buffer that is kept for reuse is never handed over", () => {
  const sink = new Sink();
  sink.reserve(5000);
  sink.release();
  sink.reserve(5000);
  const taken = sink.take(5000).fill(1);
  sink.release();
  sink.reserve(5000);
  sink.bytes.fill(2);
  expect(taken[0]).toBe(1);
});
