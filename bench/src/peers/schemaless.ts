import * as cborX from "cbor-x";
import * as msgpackr from "msgpackr";
import type { Dataset } from "../data/dataset.js";
import { asBuffer, copyOf, IN_NODE, owned, TARGET, type Codec, type Peer } from "./codec.js";

/** What msgpackr and cbor-x have in common. */
interface Encoder {
  encode: (value: unknown, mode?: number) => Uint8Array;
  decode: (bytes: Uint8Array) => unknown;
}

const HAS_ADD_ONS = msgpackr.isNativeAccelerationEnabled && cborX.isNativeAccelerationEnabled;

export const SCHEMALESS: Peer[] = [
  { name: "JSON", codecFor: json },
  ...setUps("msgpackr", 8160, (options) => new msgpackr.Packr(options)),
  ...setUps("cbor-x", 128, (options) => new cborX.Encoder(options)),
];

/** The runtime's own JSON, by its quickest way to and from UTF-8. It has no bigints and no bytes. */
function json({ fields }: Dataset): Codec | undefined {
  if (fields.some(({ isBigint, type }) => isBigint || type === "BYTES")) return undefined;
  const [encoder, decoder, target] = [new TextEncoder(), new TextDecoder(), asBuffer(TARGET)];
  const encodeInto = IN_NODE
    ? (value: unknown) => target.write(JSON.stringify(value))
    : (value: unknown) => encoder.encodeInto(JSON.stringify(value), TARGET).written;
  const encode = (value: unknown): Uint8Array => copyOf(TARGET, encodeInto(value));
  const decode = (bytes: Uint8Array): unknown =>
    JSON.parse(IN_NODE ? (bytes as Buffer).toString() : decoder.decode(bytes));
  return { encode, encodeInto, decode, encodeAll: encode, decodeAll: decode };
}

/** A library with shared structures, with bundled strings too, and with neither. */
function setUps(
  library: string,
  mostStructures: number,
  create: (options: object) => Encoder,
): Peer[] {
  const setUp = (name: string, optionsFor: (dataset: Dataset) => object | false): Peer => ({
    name,
    codecFor(dataset) {
      if (IN_NODE && !HAS_ADD_ONS) throw new Error("msgpackr or cbor-x lacks its native add-on.");
      const options = optionsFor(dataset);
      if (!options) return undefined;
      const encoder = create({ ...options, copyBuffers: true, mapsAsObjects: true });
      const encode = (value: unknown): Uint8Array => owned(encoder.encode(value));
      const decode = (bytes: Uint8Array): unknown => encoder.decode(bytes);
      // Both libraries give this mode one value: the result is their pool, with no view made.
      const encodeInto = (value: unknown): Uint8Array =>
        encoder.encode(value, msgpackr.REUSE_BUFFER_MODE);
      return { encode, encodeInto, decode, encodeAll: encode, decodeAll: decode };
    },
  });
  // Past 32 structures msgpackr spends two bytes on each, so ask for more only where keys vary.
  const shared = ({ records }: Dataset): object => {
    const keysVary = shapesIn(records) > 32;
    return { structures: [], ...(keysVary && { maxSharedStructures: mostStructures }) };
  };
  return [
    setUp(library, shared),
    // Once it runs out of structures, cbor-x gives wrong values for bundled strings.
    setUp(
      `${library}, bundled`,
      (dataset) =>
        shapesIn(dataset.records) <= mostStructures && { ...shared(dataset), bundleStrings: true },
    ),
    setUp(`${library}, maps`, () => ({ useRecords: false })),
  ];
}

/** How many lists of keys the objects of the first records have, at any depth. */
function shapesIn(records: Dataset["records"]): number {
  const shapes = new Set<string>();
  (function visit(value: unknown): void {
    if (value?.constructor === Object) shapes.add(Object.keys(value).join());
    if (Array.isArray(value) || value?.constructor === Object) Object.values(value).forEach(visit);
  })(records.slice(0, 500));
  return shapes.size;
}
