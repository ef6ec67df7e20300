import { quantityOf } from "@pilpack/core/forms";
import { SEED } from "@pilpack/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scanMeant, scanned } from "./meanings.js";

test.each([
  ["date", "2024-02-29"],
  ["date", "2024/12/31"],
  ["time", "23:59:59.125"],
  ["local_datetime", "1969-12-31 23:59:59.5"],
  ["offset_datetime", "2024-01-31T03:04-03:30"],
  ["decimal", "-100.250"],
])("a %s that is read from its bytes has the value that the core gives it", (kind, model) => {
  const edit = fc.tuple(fc.nat(model.length), fc.nat(3), fc.constantFrom(..."01369:.-/+TZ ", ""));
  let taken = 0;
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 2 }), (edits) => {
      const text = edits.reduce(
        (old, [at, cut, added]) => old.slice(0, at) + added + old.slice(at + cut),
        model,
      );
      // The view ends with the text, so that reading past it throws.
      if (!scanMeant(kind, new DataView(new TextEncoder().encode(text).buffer), 0, text.length))
        return;
      taken++;
      const { whole, fraction, places } = scanned;
      const count = BigInt(whole) * 10n ** BigInt(places) + BigInt(fraction);
      expect(quantityOf(kind, text)).toEqual({ count, places });
    }),
    { seed: SEED, numRuns: 3000 },
  );
  expect(taken).toBeGreaterThan(500);
});
