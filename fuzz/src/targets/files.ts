import { Buffer } from "node:buffer";
import { crc32 } from "node:zlib";
import { compress, type Gap, readPacs } from "@pilpack/compression";
import { type Definition, definitionFromCbor, PilError } from "@pilpack/core";
import { compare, evolve } from "@pilpack/core/evolve";
import { pack } from "@pilpack/pac";
import { definitionFromJson } from "@pilpack/core/json";
import { attempt, hold, outcomeOf, same } from "../invariants.js";
import type { Target } from "../target.js";

const version = (number: number, ...fields: object[]): Definition =>
  definitionFromJson(
    JSON.stringify({
      pil: 0,
      definition: "a",
      version: number,
      fields: [...fields, { name: "@fields", type: "CBOR" }],
    }),
  );

const v1 = version(
  1,
  { name: "n", type: "U8" },
  { name: "t", type: "TIMESTAMP_MS" },
  { name: "s", type: "STRING", values: ["x"] },
  { name: "l", type: "ARRAY<I16>" },
);
const v2 = version(
  2,
  { name: "t", type: "TIMESTAMP_NS" },
  { name: "m", type: "I64", formerly: ["n"] },
  { name: "s", type: "STRING" },
  { name: "k", type: "F32" },
);
const older = Array.from({ length: 20 }, (_, n) => ({
  n,
  t: 5n,
  s: n % 2 ? "x" : "y",
  l: [n],
  "@fields": { k: 0.5, z: n },
}));
const newer = [
  { m: 7n, t: 2_000_000n, k: 1 },
  { s: "x", "@fields": { l: [1] } },
];
const times = Array.from({ length: 50 }, (_, n) => ({ n, t: BigInt(n) }));

const checksum = true;
const first = pack(v1, older, { checksum, carryDefinition: true });
const second = pack(v2, newer, { checksum, carryDefinition: true });
const later = pack(v1, older.slice(0, 2), { checksum });

interface Reading {
  records: unknown[];
  /** The PACs that were read and the gaps, in their order. */
  parts: { offset: number; length: number }[];
  refusal?: PilError;
}

async function read(chunks: Uint8Array[], skips: boolean, as?: Definition): Promise<Reading> {
  const reading: Reading = { records: [], parts: [] };
  const onDamage = ({ offset, length }: Gap): unknown => reading.parts.push({ offset, length });
  try {
    for await (const pac of readPacs(chunks, { as, onDamage: skips ? onDamage : undefined })) {
      reading.records.push(...[...pac.records()].flat());
      reading.parts.push({ offset: pac.offset, length: pac.storedLength });
    }
  } catch (error) {
    if (!(error instanceof PilError)) throw error;
    reading.refusal = error;
  }
  return reading;
}

async function probeFile(input: Uint8Array): Promise<string> {
  const strict = await read([input], false);
  const salvaged = await read([input], true);
  const cut = crc32(input) % (input.length + 1);
  same(
    "chunks change nothing",
    await read([input.subarray(0, cut), input.subarray(cut)], true),
    salvaged,
  );
  same("a search gives only gaps, and throws nothing", salvaged.refusal, undefined);
  const end = salvaged.parts.reduce(
    (at, { offset, length }) => (at === offset ? at + length : NaN),
    0,
  );
  same("every byte is in one PAC or one gap", end, input.length);
  if (!strict.refusal) same("a sound file has no gaps", salvaged, strict);
  await read([input], false, v2);
  return outcomeOf(strict.refusal);
}

/** Evolves to and from a changed Definition, with and without generated code. */
function probeDefinition(input: Uint8Array): string {
  const other = attempt(() => definitionFromCbor(input));
  if (other instanceof PilError) return other.code;
  const frames = v1.encodeAll(older);
  const [records, plain] = [true, false].map((codegen) =>
    attempt(() => evolve(v1, other.with({ codegen })).decodeAll(frames)),
  );
  same("both code paths convert alike", records, plain);
  if (compare(v1, other).every(({ oldAsNew }) => oldAsNew.compatible)) {
    hold(!(attempt(() => evolve(v1, other)) instanceof PilError), "what is compatible evolves");
  }
  if (records instanceof PilError) return records.code;
  const converted = evolve(v1, other).frames(frames);
  same("converted frames hold the converted records", other.decodeAll(converted), records);
  attempt(() => evolve(other, v1, { drop: true }).decodeAll(converted));
  return outcomeOf(records);
}

/** Files that carry their Definitions, the search past damage, and evolution. */
export const target: Target = {
  seeds: [
    { name: "two versions", bytes: Buffer.concat([first, second, later]), probe: probeFile },
    { name: "compressed", bytes: Buffer.concat([compress(first), later, first]), probe: probeFile },
    { name: "torn", bytes: Buffer.concat([second.subarray(0, -4), first]), probe: probeFile },
    {
      name: "no checksum",
      bytes: Buffer.concat([pack(v1, older, { carryDefinition: true }), later]),
      probe: probeFile,
    },
    // A checksum refuses nearly every change, which then never reaches the values or their evolution.
    { name: "mostly values", bytes: pack(v1, times, { carryDefinition: true }), probe: probeFile },
    { name: "version 1", bytes: v1.bytes, probe: probeDefinition },
    { name: "version 2", bytes: v2.bytes, probe: probeDefinition },
  ],
};
