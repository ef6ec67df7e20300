import { constants, gzipSync } from "node:zlib";
import { compress } from "@pilpack/compression";
import { CborRef, define, type Definition, type FieldDocument } from "@pilpack/core";
import { pack } from "@pilpack/pac";
import type { Row } from "../shapes/shape.js";

/** A small file that asks for a great deal. */
export interface HostileInput {
  name: string;
  fields: FieldDocument[];
  build: (definition: Definition) => Uint8Array;
  /** How many records it must give. Without this, it must be refused. */
  records?: number;
}

/** Where the words of a PAC's header and of the gzip wrapper stand. */
const AT = { length: 0, codec: 4, decodedLength: 8, totalLength: 8, count: 24 };
const WRAPPER_BYTES = 16;
const GZIP = 2;

const ONE_BYTE: FieldDocument[] = [{ name: "value", type: "U8" }];
const NULLS = Array.from({ length: 120 }, (_, at): FieldDocument => ({
  name: `n${at}`,
  type: "U8",
}));

/** Every hostile input, and two that only look like one. */
export const INPUTS: HostileInput[] = [
  {
    name: "A PAC that claims 4 GiB",
    fields: ONE_BYTE,
    build: (definition) => claimLength(pack(definition, []), 2 ** 32 - 1),
  },
  {
    name: "A wrapper that claims 4 GiB",
    fields: ONE_BYTE,
    build: (definition) => wrap(gzipSync(pack(definition, [])), 2 ** 32 - 1),
  },
  {
    name: "A gzip bomb of 500 MB that claims 1 MB",
    fields: ONE_BYTE,
    build: () => wrap(gzipSync(new Uint8Array(500e6), { strategy: constants.Z_RLE }), 1e6),
  },
  {
    name: "A count of 2^63",
    fields: ONE_BYTE,
    build: (definition) => claimCount(pack(definition, [{ value: 1 }]), 2n ** 63n),
  },
  {
    name: "30 million empty CBOR maps",
    fields: [{ name: "value", type: "CBOR" }],
    build: (definition) => compress(pack(definition, [{ value: emptyMaps(30e6) }])),
  },
  {
    name: "120 common NULLs under 4 million members",
    fields: NULLS,
    build: (definition) =>
      inCommon(definition, Object.fromEntries(NULLS.map(({ name }) => [name, null])), 4e6),
  },
  {
    name: "1 MB of common BYTES under 4 million members",
    fields: [{ name: "value", type: "BYTES" }],
    build: (definition) => inCommon(definition, { value: new Uint8Array(1e6) }, 4e6),
  },
  {
    name: "1 MB of common text under 1 million members",
    fields: [{ name: "value", type: "STRING" }],
    build: (definition) => inCommon(definition, { value: "x".repeat(1e6) }, 1e6),
    records: 1e6,
  },
  {
    name: "2 million empty records after a few wide ones",
    fields: NULLS.slice(0, 48),
    build(definition) {
      const wide = Object.fromEntries(NULLS.slice(1, 48).map(({ name }) => [name, null]));
      const records = Array.from({ length: 2e6 }, (_, at) => (at < 100 ? wide : {}));
      return compress(pack(definition, records), { level: 1 });
    },
    records: 2e6,
  },
];

/** The Definition that an input is written and read with, under the default limits. */
export function definitionFor({ fields }: HostileInput): Definition {
  return define({ pil: 0, definition: "hostile", version: 0, fields });
}

/** A compressed PAC in which all of `record` is common, so that every member is zeros. */
function inCommon(definition: Definition, record: Row, members: number): Uint8Array {
  const one = pack(definition, [record], { common: Object.keys(record) });
  const pac = new Uint8Array(one.length + (members - 1) * definition.encode({}).length);
  pac.set(one);
  return compress(claimCount(claimLength(pac, pac.length), BigInt(members)), { level: 1 });
}

function emptyMaps(length: number): CborRef {
  const item = new Uint8Array(5 + length).fill(0xa0);
  item[0] = 0x9a;
  new DataView(item.buffer).setUint32(1, length);
  return CborRef.from(item);
}

function claimLength(pac: Uint8Array, length: number): Uint8Array {
  const view = new DataView(pac.buffer);
  view.setUint32(AT.length, length, true);
  view.setBigUint64(AT.totalLength, BigInt(length), true);
  return pac;
}

function claimCount(pac: Uint8Array, count: bigint): Uint8Array {
  new DataView(pac.buffer).setBigUint64(AT.count, count, true);
  return pac;
}

function wrap(member: Uint8Array, decodedLength: number): Uint8Array {
  const wrapper = Buffer.concat([new Uint8Array(WRAPPER_BYTES), member]);
  wrapper.writeUInt32LE(wrapper.length, AT.length);
  wrapper.writeUInt32LE(GZIP, AT.codec);
  wrapper.writeUInt32LE(decodedLength, AT.decodedLength);
  return wrapper;
}
