import { gzipSync } from "node:zlib";
import { compress } from "@pilpack/compression";
import type { Inference } from "@pilpack/convert";
import { recordToJson } from "@pilpack/core/json";
import { pack } from "@pilpack/pac";

/** Bytes a record in each format. */
export interface Sizes {
  /** How many records were measured. */
  records: number;
  definitionBytes: number;
  json: { plain: number; gzipped: number };
  /** With each record's share of the Definition, which is never compressed. */
  pac: { plain: number; gzipped: number };
}

/** Really writes the sample in both formats. All the file's records share the Definition. */
export async function measureSizes({
  definition,
  sample,
  records: total,
}: Inference): Promise<Sizes | undefined> {
  let records: object[] = [];
  for await (const batch of sample) records = batch;
  if (records.length === 0) return undefined;
  let pac: Uint8Array;
  try {
    pac = pack(definition, records);
  } catch (error) {
    throw sample.locate(error);
  }
  const json = Buffer.from(
    records.map((record) => `${recordToJson(definition, record)}\n`).join(""),
  );

  const each = (bytes: Uint8Array): number => bytes.length / records.length;
  const share = definition.bytes.length / total;
  return {
    records: records.length,
    definitionBytes: definition.bytes.length,
    json: { plain: each(json), gzipped: each(gzipSync(json)) },
    pac: { plain: each(pac) + share, gzipped: each(compress(pac)) + share },
  };
}
