import { compress, unpackStream } from "@pilpack/compression";
import { define } from "@pilpack/core";
import { parsePastedBytes } from "@pilpack/core/explain";
import { pack } from "@pilpack/pac";
import { describe, expect, test } from "vitest";
import { verdictOf } from "../../inspector/verdict.js";
import { PAGE_BYTES, PAGE_RECORDS } from "../contract.js";
import { loadDefinition } from "../definitions.js";
import { inspect } from "./inspect.js";
import { unexplained } from "./testing/unexplained.js";

describe("many records", () => {
  const definition = define({
    pil: 0,
    definition: "many",
    version: 0,
    fields: [
      { name: "n", type: "U32" },
      { name: "site", type: "STRING" },
      { name: "text", type: "STRING" },
    ],
  });
  const { digest } = loadDefinition({ cbor: definition.bytes }).summary;
  const records = Array.from({ length: 500 }, (_, n) => ({
    n,
    site: "x",
    text: "y".repeat(n % 23),
  }));
  const pac = pack(definition, records);
  const read = (bytes, reading = {}) => inspect(bytes, digest, reading, () => undefined);

  test.each([
    ["frames", definition.encodeAll(records)],
    ["a PAC", pac],
    [
      "PACs",
      new Uint8Array(
        Buffer.concat([0, 250].map((at) => pack(definition, records.slice(at, at + 250)))),
      ),
    ],
  ])("as %s, every page is explained and every record is found", async (name, bytes) => {
    const inspection = read(bytes);
    for (let page = 0; page * PAGE_BYTES < bytes.length; page++)
      expect(unexplained(inspection, page)).toEqual([]);
    for (const { n } of records) {
      const [number, site] = inspection.rows(Math.floor(n / PAGE_RECORDS))[n % PAGE_RECORDS];
      expect([number.text, site.text, site.inherited]).toEqual([String(n), "x", name !== "frames"]);
    }
    expect(parsePastedBytes(inspection.listing())).toEqual(bytes);
  });

  test.each([
    ["plain", (bytes) => bytes],
    ["compressed", compress],
  ])("a fault in a later %s PAC is placed as the library places it", async (_, stored) => {
    const damaged = stored(pac.with(-1, 0xff));
    const file = new Uint8Array(Buffer.concat([pac, compress(pac), damaged, pac]));
    const error = await (async () => {
      for await (const batch of unpackStream(definition, [file])) expect(batch).not.toEqual([]);
    })().catch((thrown) => thrown);
    for (const wrapper of [false, true]) {
      const inspection = read(file, { wrapper });
      expect(inspection.report.fault).toMatchObject({
        code: "utf8",
        record: 1499,
        fileOffset: error.offset,
        pac: { index: error.pac, record: error.record },
      });
      expect(inspection.rows(20)[0][0].text).toBe("140");
    }
  });

  test("a file of more PACs than are kept gives any record, under the Definition that it carries", () => {
    const own = define({
      pil: 0,
      definition: "own",
      version: 0,
      fields: [{ name: "n", type: "U16" }],
    });
    const pacs = records.map(({ n }) => pack(own, [{ n }], { carryDefinition: n === 0 }));
    const inspection = read(new Uint8Array(Buffer.concat(pacs)));
    expect(verdictOf(inspection.report)).toMatchObject({
      state: "Valid",
      facts: expect.stringMatching(/^500 records/),
    });
    expect(inspection.rows(0)[7][0].text).toBe("7");
    expect(inspection.record(7)).toMatchObject([
      { label: "record 7", end: Buffer.concat(pacs.slice(0, 8)).length },
    ]);
  });

  test.each([
    ["a stray newline after it", Uint8Array.of(...pac, 10), "trailing-bytes", 500],
    ["its last byte cut off", pac.subarray(0, -1), "pac-truncated", 499],
    ["all but two records cut off", pac.subarray(0, 90), "pac-truncated", 2],
  ])("a PAC with %s keeps its whole records", async (_, bytes, code, sound) => {
    expect(read(bytes).report).toMatchObject({ fault: { code }, records: { sound } });
  });

  test("no damage to a PAC makes the inspector throw", async () => {
    const small = pack(definition, records.slice(0, 4), { source: "s" });
    let faults = 0;
    for (const at of small.keys()) {
      for (const bytes of [
        small.subarray(0, at),
        ...[0x01, 0x40, 0xff].map((bits) => small.with(at, small[at] ^ bits)),
      ]) {
        const inspection = read(bytes, { readAs: "pac" });
        inspection.rows(0);
        expect(parsePastedBytes(inspection.listing(), "hex")).toEqual(bytes);
        if (inspection.report.fault) faults++;
      }
    }
    expect(faults).toBeGreaterThan(2 * small.length);
  });
});
