import { compressedPacs, frames, pacs } from "../ours.js";
import { gzipped } from "../peers/gzipped.js";
import { pooledBytes, received, type Codec } from "../peers/peer.js";
import type { Row } from "../shapes/shape.js";
import { job, shapes, SIZES, UNCOPIED, type Entrant, type Heat } from "./heat.js";
import { assertSame } from "./same.js";

const always = (): boolean => true;

const WITH_GZIP = { sizes: [100, 10_000], runsOn: shapes("flights-200k", "movies") };

/** Records to bytes and back. */
export const CODEC_HEATS: Heat[] = [
  {
    sizes: [1],
    runsOn: always,
    ours: { encode: (definition) => writeOne(frames(definition)) },
    peers: { "": writeOne },
  },
  {
    sizes: [1],
    runsOn: always,
    ours: {
      encodeInto: (definition) => writePooled(frames(definition)),
      [UNCOPIED]: (definition) => writeOne(frames(definition)),
    },
    peers: { "": writePooled },
  },
  {
    sizes: [1],
    runsOn: always,
    ours: { decode: (definition) => readOne(frames(definition)) },
    peers: { "": readOne },
  },
  {
    sizes: SIZES,
    runsOn: always,
    ours: {
      encodeAll: (definition) => writeMany(frames(definition)),
      pack: (definition) => writeMany(pacs(definition)),
    },
    peers: { "": writeMany },
  },
  {
    sizes: SIZES,
    runsOn: always,
    ours: {
      decodeAll: (definition) => readMany(frames(definition)),
      unpack: (definition) => readMany(pacs(definition)),
    },
    peers: { "": readMany },
  },
  {
    ...WITH_GZIP,
    ours: { "pack+compress": (definition) => writeMany(compressedPacs(definition)) },
    peers: { " + gzip": (codec) => writeMany(gzipped(codec)) },
  },
  {
    ...WITH_GZIP,
    ours: { "inflate+unpack": (definition) => readMany(compressedPacs(definition)) },
    peers: { " + gzip": (codec) => readMany(gzipped(codec)) },
  },
];

/** Times `encodeAll`, and checks that its bytes are owned and decode to the records. */
export function writeMany(codec: Codec): Entrant {
  return (records) =>
    job(codec.encodeAll, records, (bytes) => {
      assertOwned(bytes);
      assertSame(codec.decodeAll(inputFor(codec, bytes)), records);
    });
}

/** Times `decodeAll`, and checks it against the records or what `expected` makes of them. */
export function readMany(codec: Codec, expected = (records: Row[]): unknown => records): Entrant {
  return (records) => {
    const bytes = inputFor(codec, codec.encodeAll(records));
    return job(codec.decodeAll, bytes, (result) => assertCopied(result, bytes, expected(records)));
  };
}

/** Times `decode`, and checks it against the record or what `expected` makes of it. */
export function readOne(codec: Codec, expected = (record: Row): unknown => record): Entrant {
  return ([record]) => {
    const bytes = inputFor(codec, codec.encode(record!));
    return job(codec.decode, bytes, (result) => assertCopied(result, bytes, expected(record!)));
  };
}

function writeOne(codec: Codec): Entrant {
  return ([record]) =>
    job(codec.encode, record!, (bytes) => {
      assertOwned(bytes);
      assertSame(codec.decode(inputFor(codec, bytes)), record);
    });
}

function writePooled(codec: Codec): Entrant {
  return ([record]) =>
    job(codec.encodeInto, record!, (result) =>
      assertSame(codec.decode(inputFor(codec, pooledBytes(result))), record),
    );
}

function inputFor({ view }: Codec, bytes: Uint8Array): Uint8Array {
  return view ? view(received(bytes)) : received(bytes);
}

function assertOwned(bytes: Uint8Array): void {
  if (bytes.length !== bytes.buffer.byteLength) throw new Error("the bytes share their buffer");
}

/** Compares while the input is wiped, which catches a result that borrows from it. */
function assertCopied(result: unknown, input: Uint8Array, expected: unknown): void {
  const saved = new Uint8Array(input);
  input.fill(0);
  assertSame(result, expected);
  input.set(saved);
}
