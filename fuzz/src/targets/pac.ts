import { Buffer } from "node:buffer";
import { PilError } from "@pilpack/core";
import { openPac, pack, packFrames, readColumns, readHeader, unpack } from "@pilpack/pac";
import { explainPac, identify } from "@pilpack/pac/explain";
import type { Codecs } from "../codecs.js";
import { boundSeeds } from "../fixtures.js";
import { attempt, hold, outcomeOf, holdOffsetInside, same } from "../invariants.js";
import type { Target } from "../target.js";

function probe(pac: Uint8Array, codecs: Codecs, supportedExtensions?: readonly number[]): string {
  const { compiled, plain } = codecs;
  const options = { supportedExtensions };
  const records = attempt(() => unpack(compiled, pac, options));
  same(
    "both code paths unpack alike",
    records,
    attempt(() => unpack(plain, pac, options)),
  );
  holdOffsetInside(records, pac);
  identify(pac);

  const opened = attempt(() => openPac(compiled, pac, options));
  const { fault } = explainPac(pac, { definition: plain, ...options });
  if (records instanceof PilError) {
    hold(opened instanceof PilError, "openPac refuses what unpack refuses", records);
    attempt(() => readHeader(pac));
    return records.code;
  }
  hold(!(opened instanceof PilError), "openPac accepts what unpack accepts", opened);
  same("explainPac finds no fault in a valid PAC", fault, undefined);
  same("the header counts the records", readHeader(pac).count, records.length);

  const frames = records.map((_, index) => opened.frame(index));
  same(
    "each record is found by its index",
    records.map((_, index) => opened.at(index)),
    records,
  );
  same("a standalone frame holds its record", frames.map(plain.decode), records);
  const names = compiled.fields.map(({ name }) => name);
  const columns = (codec: typeof plain): unknown => readColumns(codec, pac, names, options);
  same("both code paths read the same columns", columns(compiled), columns(plain));

  same("accepted records pack to the same value", unpack(plain, pack(compiled, records)), records);
  const repacked = openPac(plain, packFrames(plain, frames));
  same(
    "frames pack to the same bytes",
    frames.map((_, index) => repacked.frame(index)),
    frames,
  );
  return outcomeOf(records);
}

/** Plain PACs. */
export const target: Target = {
  seeds: boundSeeds(["pac"], (pac, codecs, { supported }) => probe(pac, codecs, supported)),
  repair(input) {
    if (input.length < 16) return;
    const pac = Buffer.from(input.buffer, input.byteOffset, input.length);
    pac.writeUInt32LE(pac.length, 0);
    pac.writeBigUInt64LE(BigInt(pac.length), 8);
  },
};
