import { compress, compressStream, inflate, splitPacs, unpackStream } from "@pilpack/compression";
import { decodeStream, encodeStream } from "@pilpack/core";
import { packStream, unpack } from "@pilpack/pac";
import { frames, pacs, type AnyDefinition } from "../ours.js";
import { received, type Codec } from "../peers/peer.js";
import type { Row } from "../shapes/shape.js";
import { readMany, writeMany } from "./codec.js";
import { job, shapes, SIZES, type Entrant, type Heat } from "./heat.js";
import { onPac } from "./other-calls.js";
import { assertSame } from "./same.js";

const CHUNK_BYTES = 64 * 1024;
const BATCH_RECORDS = 1000;

const STREAMED = {
  sizes: SIZES,
  runsOn: shapes("flights-200k", "movies", "accented", "requests"),
  rotation: 1,
};

/** Each stream beside the call that does the same work at once. Both keep all that they make. */
export const STREAM_HEATS: Heat[] = [
  writing("encodeStream", frames, encodeStream, (definition, chunks) =>
    chunks.flatMap((chunk) => definition.decodeAll(chunk)),
  ),
  reading("decodeStream", frames, decodeStream),
  writing("packStream", pacs, packStream, (definition, chunks) =>
    chunks.flatMap((pac) => unpack(definition, pac)),
  ),
  reading("unpackStream", pacs, unpackStream),
  compressing(
    "compressStream",
    (_, pac) =>
      job(
        (one) => collect(compressStream(deliver([one]))),
        pac,
        ([bytes]) => assertSame(inflate(bytes!), pac),
      ),
    (_, pac) => job(compress, pac, (bytes) => assertSame(inflate(bytes), pac)),
  ),
  compressing(
    "splitPacs",
    (_, pac) =>
      job(
        (chunks) => collect(splitPacs(deliver(chunks))),
        chunksOf(compress(pac)),
        ([split]) => assertSame(split?.pac, pac),
      ),
    (_, pac) => job(inflate, compress(pac), (bytes) => assertSame(bytes, pac)),
  ),
];

type PacJob = Parameters<typeof onPac>[0];

function compressing(call: string, ours: PacJob, baseline: PacJob): Heat {
  const runsOn = shapes("flights-200k");
  return { ...STREAMED, runsOn, ours: { [call]: onPac(ours) }, baseline: onPac(baseline) };
}

function chunksOf(bytes: Uint8Array): Uint8Array[] {
  return cut(bytes.length, CHUNK_BYTES, (start, end) => received(bytes.subarray(start, end)));
}

type Stream<In, Out> = (definition: AnyDefinition, source: AsyncIterable<In>) => AsyncIterable<Out>;

function writing(
  call: string,
  codecOf: (definition: AnyDefinition) => Codec,
  stream: Stream<Row[], Uint8Array>,
  readBack: (definition: AnyDefinition, chunks: Uint8Array[]) => Row[],
): Heat {
  const ours =
    (definition: AnyDefinition): Entrant =>
    (records) =>
      job(
        (batches) => collect(stream(definition, deliver(batches))),
        cut(records.length, BATCH_RECORDS, (start, end) => records.slice(start, end)),
        (chunks) => assertSame(readBack(definition, chunks), records),
      );
  return {
    ...STREAMED,
    ours: { [call]: ours },
    baseline: (definition) => writeMany(codecOf(definition)),
  };
}

function reading(
  call: string,
  codecOf: (definition: AnyDefinition) => Codec,
  stream: Stream<Uint8Array, Row[]>,
): Heat {
  const ours =
    (definition: AnyDefinition): Entrant =>
    (records) =>
      job(
        (chunks) => collect(stream(definition, deliver(chunks))),
        chunksOf(codecOf(definition).encodeAll(records)),
        (batches) => assertSame(batches.flat(), records),
      );
  return {
    ...STREAMED,
    ours: { [call]: ours },
    baseline: (definition) => readMany(codecOf(definition)),
  };
}

function cut<Piece>(
  length: number,
  step: number,
  piece: (start: number, end: number) => Piece,
): Piece[] {
  return Array.from({ length: Math.ceil(length / step) }, (_, at) =>
    piece(at * step, (at + 1) * step),
  );
}

// eslint-disable-next-line @typescript-eslint/require-await -- a source that never has to wait
async function* deliver<T>(pieces: T[]): AsyncGenerator<T> {
  for (const piece of pieces) yield piece;
}

async function collect<T>(stream: AsyncIterable<T>): Promise<T[]> {
  const pieces: T[] = [];
  for await (const piece of stream) pieces.push(piece);
  return pieces;
}
