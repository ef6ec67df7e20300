import * as cborX from "cbor-x";
import * as msgpackr from "msgpackr";
import type { Dataset } from "../shapes/shape.js";
import { IN_NODE, owned, type Codec, type Peer } from "./peer.js";

/** What msgpackr and cbor-x have in common. */
interface Encoder {
  encode: (value: unknown, mode?: number) => Uint8Array;
  decode: (bytes: Uint8Array) => unknown;
}

/** Both libraries give this mode one value: the result is their pool, with no view made. */
const REUSE_POOL = msgpackr.REUSE_BUFFER_MODE;

/** The most structures that each library will share. */
const MOST_STRUCTURES = { msgpackr: 8160, "cbor-x": 128 };

/** msgpackr and cbor-x, each with shared structures, with bundled strings too, and with neither. */
export const SELF_DESCRIBING: Peer[] = [
  ...setUps("msgpackr", (options) => new msgpackr.Packr(options)),
  ...setUps("cbor-x", (options) => new cborX.Encoder(options)),
];

if (IN_NODE && !(msgpackr.isNativeAccelerationEnabled && cborX.isNativeAccelerationEnabled)) {
  throw new Error("msgpackr or cbor-x lacks its native add-on, so the race would not be fair.");
}

function setUps(
  library: keyof typeof MOST_STRUCTURES,
  create: (options: object) => Encoder,
): Peer[] {
  const setUp = (name: string, optionsFor: (dataset: Dataset) => object): Peer => ({
    name,
    codecFor: (dataset) =>
      codecOf(create({ ...optionsFor(dataset), copyBuffers: true, mapsAsObjects: true })),
  });
  // Past 32 structures msgpackr spends two bytes on each, so ask for more only where keys vary.
  const shared = (dataset: Dataset): object => ({
    structures: [],
    ...(keySets(dataset) > 32 && { maxSharedStructures: MOST_STRUCTURES[library] }),
  });
  return [
    setUp(library, shared),
    setUp(`${library}, bundled`, (dataset) => ({ ...shared(dataset), bundleStrings: true })),
    setUp(`${library}, maps`, () => ({ useRecords: false })),
  ];
}

function codecOf(encoder: Encoder): Codec {
  const encode = (value: unknown): Uint8Array => owned(encoder.encode(value));
  const decode = (bytes: Uint8Array): unknown => encoder.decode(bytes);
  return {
    encode,
    encodeInto: (record) => encoder.encode(record, REUSE_POOL),
    decode,
    encodeAll: encode,
    decodeAll: decode,
  };
}

function keySets({ records }: Dataset): number {
  const keysOf = (record: object): string =>
    Object.keys({ ...record, ...(record as { "@fields"?: object })["@fields"] }).join();
  return new Set(records.slice(0, 500).map(keysOf)).size;
}
