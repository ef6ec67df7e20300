import fc from "fast-check";
import { expect, test } from "vitest";
import { formatTimestamp, parseTimestamp } from "./timestamp.js";

test("times are written as Date writes them, and read back in every unit", () => {
  const [min, max] = [new Date("0000-01-01T00:00:00Z"), new Date("9999-12-31T23:59:59.999Z")];
  fc.assert(
    fc.property(fc.date({ min, max, noInvalidDate: true }), fc.nat(999_999), (date, finer) => {
      const ms = BigInt(date.getTime());
      expect(formatTimestamp(ms, "TIMESTAMP_MS")).toBe(date.toISOString());
      expect(parseTimestamp(date.toISOString(), "TIMESTAMP_US")).toBe(ms * 1000n);
      const ns = ms * 1_000_000n + BigInt(finer);
      expect(parseTimestamp(formatTimestamp(ns, "TIMESTAMP_NS"), "TIMESTAMP_NS")).toBe(ns);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
