import assert from "node:assert/strict";
import { constants, gzipSync } from "node:zlib";
import { compress, inflate } from "@pilpack/compression";
import { CborRef, define, PilError, type Definition, type FieldDocument } from "@pilpack/core";
import { pack, unpack } from "@pilpack/pac";
import type { Row } from "../data/dataset.js";
import { inNewProcess } from "../measure/process.js";
import { byteSize, count, duration } from "../report/format.js";
import type { Findings } from "../suite.js";

/** A small file that asks for a great deal, and the error code or the count that it must give. */
type Input = [
  name: string,
  type: FieldDocument["type"],
  build: (definition: Definition) => Uint8Array,
  gives: string | number,
];

/** Where the words of a PAC's header and of the gzip wrapper stand. */
const AT = { length: 0, codec: 4, decodedLength: 8, totalLength: 8, count: 24 };
const [WRAPPER_BYTES, GZIP] = [16, 2];
const NAMES = Array.from({ length: 120 }, (_, at) => `n${at}`);
const NULLS = Object.fromEntries(NAMES.map((name) => [name, null]));

const INPUTS: Input[] = [
  ["A PAC that claims 4 GiB", "U8", (d) => claiming(pack(d, []), 2 ** 32 - 1, 0n), "pac-limit"],
  ["500 MB of gzip that claims 1 MB", "U8", () => gzipBomb(500e6, 1e6), "wrapper-gzip"],
  ["30 million empty CBOR maps", "CBOR", (d) => emptyMaps(d, 30e6), "value-limit"],
  ["120 common NULLs, 4 million times", "U8", (d) => inCommon(d, NULLS, 4e6), "value-limit"],
  [
    "1 MB of common BYTES, 4 million times",
    "BYTES",
    (d) => inCommon(d, { n0: new Uint8Array(1e6) }, 4e6),
    "value-limit",
  ],
  [
    "1 MB of common text, 1 million times",
    "STRING",
    (d) => inCommon(d, { n0: "x".repeat(1e6) }, 1e6),
    1e6,
  ],
  ["2 million empty records after wide ones", "U8", (d) => wideThenEmpty(d, 2e6), 2e6],
];

/** What each input costs a process that reads it with the default limits. */
export async function run(): Promise<Findings> {
  const rows = [];
  for (const [name, type, build, gives] of INPUTS) {
    const file = Buffer.from(build(definitionOf(type)));
    const request = { type, base64: file.toString("base64") };
    const { result, memory } = await inNewProcess(import.meta.url, read, request);
    assert.equal(result.gives, gives, name);
    const outcome = typeof gives === "string" ? `\`${gives}\`` : `${count(gives)} records`;
    rows.push([
      name,
      byteSize(file.length),
      outcome,
      duration(result.nanoseconds),
      byteSize(memory),
    ]);
  }
  return { tables: [{ header: ["Input", "File", "Result", "Time", "Memory"], rows }] };
}

export function read(request: { type: Input[1]; base64: string }): {
  gives: Input[3];
  nanoseconds: number;
} {
  const [definition, file] = [definitionOf(request.type), Buffer.from(request.base64, "base64")];
  const start = performance.now();
  let gives;
  try {
    gives = unpack(definition, inflate(file)).length;
  } catch (error) {
    if (!(error instanceof PilError)) throw error;
    gives = error.code;
  }
  return { gives, nanoseconds: (performance.now() - start) * 1e6 };
}

/** Many fields of U8, or one of another type. */
function definitionOf(type: Input[1]): Definition {
  const fields = NAMES.slice(0, type === "U8" ? undefined : 1).map((name) => ({ name, type }));
  return define({ pil: 0, definition: "hostile", version: 0, fields });
}

/** A compressed PAC in which all of `record` is common, so that every member is zeros. */
function inCommon(definition: Definition, record: Row, members: number): Uint8Array {
  const one = pack(definition, [record], { common: Object.keys(record) });
  const pac = new Uint8Array(one.length + (members - 1) * definition.encode({}).length);
  pac.set(one);
  return compress(claiming(pac, pac.length, BigInt(members)), { level: 1 });
}

function wideThenEmpty(definition: Definition, length: number): Uint8Array {
  const wide = Object.fromEntries(Object.entries(NULLS).slice(1, 48));
  const records = Array.from({ length }, (_, at) => (at < 100 ? wide : {}));
  return compress(pack(definition, records), { level: 1 });
}

function emptyMaps(definition: Definition, length: number): Uint8Array {
  const item = Buffer.alloc(5 + length, 0xa0);
  item.writeUInt32BE(length, item.writeUInt8(0x9a));
  return compress(pack(definition, [{ n0: CborRef.from(item) }]));
}

function claiming(pac: Uint8Array, length: number, records: bigint): Uint8Array {
  const view = new DataView(pac.buffer);
  view.setUint32(AT.length, length, true);
  view.setBigUint64(AT.totalLength, BigInt(length), true);
  view.setBigUint64(AT.count, records, true);
  return pac;
}

function gzipBomb(length: number, claimedLength: number): Uint8Array {
  const member = gzipSync(new Uint8Array(length), { strategy: constants.Z_RLE });
  const wrapper = Buffer.concat([new Uint8Array(WRAPPER_BYTES), member]);
  wrapper.writeUInt32LE(wrapper.length, AT.length);
  wrapper.writeUInt32LE(GZIP, AT.codec);
  wrapper.writeUInt32LE(claimedLength, AT.decodedLength);
  return wrapper;
}
