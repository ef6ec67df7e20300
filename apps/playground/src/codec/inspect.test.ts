import { compress } from "@pilpack/compression";
import { AREAS, loadCases } from "@pilpack/conformance";
import { define } from "@pilpack/core";
import { parsePastedBytes } from "@pilpack/core/explain";
import { pack } from "@pilpack/pac";
import { describe, expect, test } from "vitest";
import { destinationOf } from "../conformance/open-case.js";
import { unwatched } from "../workers/progress.js";
import { PAGE_BYTES, PAGE_RECORDS } from "./contract.js";
import { loadDefinition } from "./definitions.js";
import { bytesOf } from "./files.js";
import { inspect } from "./inspect.js";

/** The offsets in a page that belong to no part, or to two. */
function unexplained(inspection, page = 0) {
  const { bytes, runs } = inspection.hexPage(page);
  const owners = (at) => runs.filter(({ start, end }) => start <= at && at < end).length;
  return [...bytes.keys()].map((at) => page * PAGE_BYTES + at).filter((at) => owners(at) !== 1);
}

describe("a conformance case, opened in the inspector", () => {
  const cases = loadCases();

  /** What is wrong with the inspector's account of a case, if anything is. */
  async function complaintAbout(given) {
    const { input, definition, reading } = (await destinationOf(given)).bytes;
    const { summary, mistakes } = loadDefinition(definition);
    const inspection = await inspect(await bytesOf(input), summary?.digest, reading, unwatched);
    const { fault, header, definition: used } = inspection.report;
    inspection.rows(0);
    const gaps = unexplained(inspection);

    // An empty file is a valid list of no PACs, in which there is nothing to show.
    if (given.id === "compression/files/empty") return undefined;
    if (!given.refusal)
      return fault?.detail ?? (!used || gaps.length > 0 ? "not all explained" : undefined);
    if (given.bytes === undefined)
      return given.json !== undefined && mistakes.length === 0 ? "accepted" : undefined;
    // A PAC of another Definition is not called malformed: the inspector asks for the right one.
    if (header && header.digest !== summary.digest) return undefined;
    return given.refusal.kinds.includes(fault?.kind) ? undefined : `found ${fault?.code}`;
  }

  test.each(AREAS.filter((area) => area !== "psi"))(
    "gets its verdict: %s",

    async (area) => {
      const complaints = {};
      for (const given of cases.filter((each) => each.area === area)) {
        const complaint = await complaintAbout(given).catch((error) => error.stack);
        if (complaint) complaints[given.id] = complaint;
      }
      expect(complaints).toEqual({});
    },
  );
});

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
  const read = (bytes, reading = {}) => inspect(bytes, digest, reading, unwatched);

  test.each([
    ["frames", definition.encodeAll(records)],
    ["a PAC", pac],
  ])("as %s, every page is explained and every record is found", async (_, bytes) => {
    const inspection = await read(bytes);
    for (let page = 0; page * PAGE_BYTES < bytes.length; page++)
      expect(unexplained(inspection, page)).toEqual([]);
    for (const { n } of records) {
      const [number, site] = inspection.rows(Math.floor(n / PAGE_RECORDS))[n % PAGE_RECORDS];
      expect([number.text, site.text, site.inherited]).toEqual([String(n), "x", bytes === pac]);
    }
    expect(parsePastedBytes(inspection.listing())).toEqual(bytes);
  });

  test("of several PACs, the one with a fault is shown first", async () => {
    const damaged = pac.with(-1, 0xff);
    const file = new Uint8Array(Buffer.concat([pac, compress(pac), damaged, pac]));
    const { place, fault } = (await read(file)).report;
    expect([place, fault.code, fault.record]).toEqual([{ index: 2, count: 4 }, "utf8", 499]);
    expect((await read(file, { pac: 1 })).report).toMatchObject({
      kind: "compressed",
      fault: undefined,
    });
  });

  test.each([
    ["a stray newline after it", Uint8Array.of(...pac, 10), "trailing-bytes", 500],
    ["its last byte cut off", pac.subarray(0, -1), "pac-truncated", 499],
    ["all but two records cut off", pac.subarray(0, 90), "pac-truncated", 2],
  ])("a PAC with %s keeps its whole records", async (_, bytes, code, sound) => {
    expect((await read(bytes)).report).toMatchObject({ fault: { code }, records: { sound } });
  });

  test("no damage to a PAC makes the inspector throw", async () => {
    const small = pack(definition, records.slice(0, 4), { source: "s" });
    let faults = 0;
    for (const at of small.keys()) {
      for (const bytes of [
        small.subarray(0, at),
        ...[0x01, 0x40, 0xff].map((bits) => small.with(at, small[at] ^ bits)),
      ]) {
        const inspection = await read(bytes, { readAs: "pac" });
        inspection.rows(0);
        expect(parsePastedBytes(inspection.listing(), "hex")).toEqual(bytes);
        if (inspection.report.fault) faults++;
      }
    }
    expect(faults).toBeGreaterThan(2 * small.length);
  });
});
