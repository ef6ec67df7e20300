import { Buffer } from "node:buffer";
import { register } from "node:module";
import { crc32, gunzipSync, inflateRawSync } from "node:zlib";
import * as onZlib from "@pilpack/compression";
import { PilError } from "@pilpack/core";
import { boundSeeds } from "../fixtures.js";
import { attempt, hold, outcomeOf, holdOffsetInside, same } from "../invariants.js";
import type { Target } from "../target.js";

register("../web-conditions.js", import.meta.url);
const WEB_COPY = "@pilpack/compression?web";
const onPako = (await import(WEB_COPY)) as typeof onZlib;

const WRAPPER_BYTES = 16;
const GZIP = 2;

function probe(input: Uint8Array): string {
  const pac = attempt(() => onZlib.inflate(input));
  const other = attempt(() => onPako.inflate(input));
  holdOffsetInside(pac, input);
  holdOffsetInside(other, input);
  if (pac instanceof PilError) {
    // Damaged deflate data can be both unsound and too long, and each may notice either first.
    hold(other instanceof PilError, "pako refuses what node:zlib refuses", pac);
    same("both back ends refuse with one kind", pac.kind, other.kind);
    return pac.code;
  }
  same("both back ends inflate alike", pac, other);
  if (input[4] === GZIP) {
    const plain = gunzipSync(input.subarray(WRAPPER_BYTES));
    hold(plain.equals(pac), "gunzip finds the same PAC", plain, pac);
  }
  const compressed = attempt(() => onZlib.compress(pac, { level: 1 }));
  // Inflating does not look far into a PAC, so compressing may still refuse it.
  if (!(compressed instanceof PilError)) {
    hold(Buffer.compare(onPako.inflate(compressed), pac) === 0, "a PAC survives compression");
  }
  return outcomeOf(pac);
}

/** Makes the lengths and the CRC agree with the data, if the gzip header has no optional fields. */
function repair(input: Uint8Array): void {
  if (input.length < WRAPPER_BYTES + 18) return;
  const wrapper = Buffer.from(input.buffer, input.byteOffset, input.length);
  wrapper.writeUInt32LE(wrapper.length, 0);
  // Half of the inputs keep the trailer that they have, right or wrong.
  if (crc32(wrapper) & 1) return;
  try {
    const pac = inflateRawSync(wrapper.subarray(WRAPPER_BYTES + 10));
    wrapper.writeUInt32LE(pac.length, 8);
    wrapper.writeUInt32LE(crc32(pac), wrapper.length - 8);
    wrapper.writeUInt32LE(pac.length, wrapper.length - 4);
  } catch {
    // The deflate data is unsound, which is worth trying too.
  }
}

/** The compressed wrapper, on node:zlib and on pako. */
export const target: Target = { seeds: boundSeeds(["compression"], probe), repair };
