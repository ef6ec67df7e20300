import { hasInterop, interop, unhex } from "@pilpack/testing";
import { expect, test } from "vitest";
import { pack } from "../index.js";
import { definitionOf, forSamples } from "../testing/examples.js";
import { bytesByField, explainPac, identify } from "./index.js";

const leaves = (parts) => parts.flatMap((part) => (part.children ? leaves(part.children) : part));

/** The bit at which the leaves end, or -1 if they leave a gap or overlap. */
function coveredBits(parts) {
  return leaves(parts).reduce((next, { start, end, bits }) => {
    if (next !== 8 * start + (bits?.offset ?? 0)) return -1;
    return bits ? next + bits.count : 8 * end;
  }, 0);
}

test("every byte is explained and counted once, with the Definition or without", () => {
  forSamples(({ definition, records }) => {
    const pac = pack(definition, records, {
      source: "a",
      extensions: [{ type: 9, bytes: Uint8Array.of(1) }],
    });
    for (const { parts, fault } of [explainPac(pac), explainPac(pac, { definition })]) {
      expect([coveredBits(parts), fault]).toEqual([8 * pac.length, undefined]);
    }
    const { header, masks, fields } = bytesByField(definition, pac);
    expect(fields.reduce((sum, { bytes }) => sum + bytes, header + masks)).toBe(pac.length);
  }, 100);
});

const definition = definitionOf({ site: "STRING", ok: "BOOL" });
const records = Array.from({ length: 300 }, (_, i) => ({ site: "north", ok: i % 2 === 0 }));

test("a page of records is shown, with inherited fields marked, and a bad record beyond it", () => {
  const pac = pack(definition, records);
  pac[pac.length - 1] = 2;
  const { parts, fault } = explainPac(pac, { definition, firstRecord: 10, maxRecords: 2 });
  expect(parts.flatMap(({ record }) => record ?? [])).toEqual([10, 11, 299]);
  expect(
    leaves(parts)
      .filter((part) => part.inherited)
      .map(({ field }) => field),
  ).toEqual(["site", "site", "site"]);
  expect(fault).toMatchObject({ code: "bool", record: 299, offset: pac.length - 1 });
});

test("a PAC that is cut short, or runs on, is read as far as it goes", () => {
  const pac = pack(definition, records.slice(0, 3));
  const cut = explainPac(pac.subarray(0, -1), { definition });
  expect(cut.parts.flatMap(({ record }) => record ?? [])).toEqual([0, 1, 2]);
  expect(cut).toMatchObject({ header: { count: 3 }, fault: { code: "pac-truncated", record: 2 } });
  const long = explainPac(Uint8Array.of(...pac, 0), { definition });
  expect([coveredBits(long.parts), long.fault.code]).toEqual([8 * pac.length, "trailing-bytes"]);
});

test("no damage and no cut makes it throw, or point past the input", () => {
  const pac = pack(definition, records.slice(0, 3), { source: "a" });
  for (let at = 0; at < pac.length; at++) {
    for (const bytes of [
      pac.subarray(0, at),
      pac.with(at, 0xff),
      pac.with(at, 0),
      pac.with(at, 2),
    ]) {
      expect(
        leaves(explainPac(bytes, { definition }).parts).every(({ end }) => end <= bytes.length),
      ).toBe(true);
    }
  }
});

test.runIf(hasInterop)("bytes are told apart, even when cut short or of a later format", () => {
  const { goWritten, laterFormat } = interop("go-written.json");
  for (const { definition, pac, compressed } of [goWritten, laterFormat]) {
    const inputs = [definition, pac, pac.slice(0, 80), compressed, "b00102004f4b", "a0"];
    expect(inputs.map((each) => identify(unhex(each)))).toEqual([
      "definition",
      "pac",
      "pac",
      "compressed",
      "frames",
      "frames",
    ]);
  }
});
