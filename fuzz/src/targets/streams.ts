import { Buffer } from "node:buffer";
import { crc32 } from "node:zlib";
import { unpackStream } from "@pilpack/compression";
import { decodeStream, PilError } from "@pilpack/core";
import { explain } from "@pilpack/core/explain";
import { inChunks } from "../bytes.js";
import type { Codecs } from "../codecs.js";
import { boundSeeds } from "../fixtures.js";
import { attempt, outcomeOf, same } from "../invariants.js";
import type { Target } from "../target.js";

interface Delivery {
  readonly records: unknown[];
  readonly refusal?: PilError;
}

async function drain(batches: AsyncIterable<unknown[]>): Promise<Delivery> {
  const records = [];
  try {
    for await (const batch of batches) records.push(...batch);
    return { records };
  } catch (error) {
    if (error instanceof PilError) return { records, refusal: error };
    throw error;
  }
}

/** Cuts an input into chunks whose size it decides itself, so that a find can be tried again. */
function chunksOf(input: Uint8Array): Generator<Uint8Array> {
  return inChunks(input, 1 + (input.length >> 5) + (crc32(input) % 24));
}

async function probeFrames(input: Uint8Array, { compiled, plain }: Codecs): Promise<string> {
  const whole = attempt(() => plain.decodeAll(input));
  same(
    "both code paths decode all alike",
    attempt(() => compiled.decodeAll(input)),
    whole,
  );
  const { records, refusal } = await drain(decodeStream(compiled, chunksOf(input)));
  same("a stream reads as decodeAll does", refusal ?? records, whole);
  const { fault } = explain(plain, input, { maxFrames: input.length + 1 });
  if (input.length > 0) same("explain has the same verdict", outcomeOf(fault), outcomeOf(whole));
  return outcomeOf(whole);
}

async function probePacs(input: Uint8Array, { compiled, plain }: Codecs): Promise<string> {
  const whole = await drain(unpackStream(plain, [input]));
  const cut = await drain(unpackStream(compiled, chunksOf(input)));
  same("chunks do not change the records", cut.records, whole.records);
  same("chunks do not change the verdict", cut.refusal?.kind, whole.refusal?.kind);
  return outcomeOf(whole.refusal);
}

const twice = (bytes: Uint8Array): Uint8Array => Buffer.concat([bytes, bytes]);

/** Frames and PACs end to end, cut into chunks. */
export const target: Target = {
  seeds: [
    ...boundSeeds(["frames", "streams"], probeFrames, twice),
    ...boundSeeds(["pac", "compression"], probePacs, twice),
  ],
};
