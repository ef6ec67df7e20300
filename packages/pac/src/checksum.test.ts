import { crc32 } from "node:zlib";
import { all, refusalOf } from "@pilpack/testing";
import { expect, test } from "vitest";
import { bytesByField, explainPac } from "./explain/index.js";
import * as pacs from "./index.js";
import { definitionOf } from "./testing/examples.js";

const { carriedDefinition, digestOf, pack, packStream, readHeader, unpack } = pacs;
const payments = definitionOf({ id: "U8", cents: "U32", site: "STRING" });
const records = [1, 2].map((id) => ({ id, cents: 100 * id, site: "north" }));

const READERS = [
  (pac) => unpack(payments, pac),
  (pac) => pacs.openPac(payments, pac),
  (pac) => pacs.readColumns(payments, pac, ["id"]),
  (pac) => bytesByField(payments, pac),
];

/** Sets the checksum at `at` to what it should be. */
function withChecksum(pac, at = 76) {
  const copy = Buffer.from(pac).fill(0, at, at + 4);
  copy.writeUInt32LE(crc32(copy), at);
  return new Uint8Array(copy);
}

test("a stream has both extensions by default, and one PAC has neither", async () => {
  const [pac] = await all(packStream(payments, records));
  expect(readHeader(pac)).toMatchObject({ hasChecksum: true, hasDefinition: true, extensions: [] });
  expect(Buffer.from(pac.subarray(64, 76)).toString("hex")).toBe("0200026c6970000000000400");
  expect(pac).toEqual(withChecksum(pac));
  expect(digestOf(carriedDefinition(pac))).toBe(digestOf(payments));

  const bare = { checksum: false, carryDefinition: false };
  expect(await all(packStream(payments, records, bare))).toEqual([pack(payments, records)]);
  expect(carriedDefinition(pack(payments, records))).toBeUndefined();
});

test.each([{}, { carryDefinition: true }, { source: "till", common: "none" }])(
  "every flipped bit is noticed, with %o",
  (options) => {
    const pac = pack(payments, records, { checksum: true, ...options });
    expect(unpack(payments, pac)).toEqual(records);
    for (let bit = 0; bit < 8 * pac.length; bit++) {
      const damaged = pac.with(bit >> 3, pac[bit >> 3] ^ (1 << (bit & 7)));
      refusalOf(() => READERS[bit % READERS.length](damaged));
    }
  },
);

test("an explanation shows a damaged PAC's records, and its fault", () => {
  const damaged = pack(payments, records, { checksum: true }).with(-1, 9);
  const { parts, fault } = explainPac(damaged, { definition: payments });
  expect([parts.at(-1).section, fault.code]).toEqual(["frame", "pac-checksum"]);
  expect(explainPac(damaged).fault.code).toBe("pac-checksum");
});

test("a checksum is verified wherever another writer put it", () => {
  const extensions = [{ type: 0x70696c03, bytes: new Uint8Array(4) }];
  const pac = withChecksum(pack(payments, records, { source: "a", extensions }).with(77, 2), 87);
  expect(unpack(payments, pac)).toEqual(records);
  for (const read of READERS) {
    expect(refusalOf(() => read(pac.with(-1, 1))).code).toBe("pac-checksum");
  }
});

test("an application's extension of a checksum's shape is not taken for one", () => {
  const extensions = [{ type: 0x70696c03, bytes: Uint8Array.of(1, 2, 3, 4) }];
  expect(unpack(payments, pack(payments, records, { extensions }))).toEqual(records);
});

test("a carried Definition must have the header's digest", () => {
  const pac = pack(payments, records, { checksum: true, carryDefinition: true });
  const forged = withChecksum(pac.with(Buffer.from(pac).indexOf("cents"), 0x64));
  expect(refusalOf(() => carriedDefinition(forged)).code).toBe("pac-definition");
  expect(refusalOf(() => unpack(payments, forged)).code).toBe("pac-definition");
});

test("the Definition is carried again when that costs under a hundredth", async () => {
  const many = Array.from({ length: 9000 }, (_, cents) => ({ cents }));
  const headers = (await all(packStream(payments, many, { maxRecords: 100 }))).map((pac) =>
    readHeader(pac),
  );
  const cost = payments.bytes.length + 10;
  const period = Math.floor((100 * cost) / headers[1].length) + 1;
  expect(headers.length).toBeGreaterThan(2 * period);
  expect(headers.map((each) => each.hasDefinition)).toEqual(
    headers.map((_, i) => i % period === 0),
  );
});
