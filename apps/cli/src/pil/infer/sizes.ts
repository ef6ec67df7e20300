import { gzipSync } from "node:zlib";
import { compress } from "@pilpack/compression";
import { type Definition, PilError } from "@pilpack/core";
import { Cell, type SurveyedRecord } from "@pilpack/core/infer";
import { jsonColumns, type JsonObject, recordFromJson, recordToJson } from "@pilpack/core/json";
import { pack } from "@pilpack/pac";
import { faultOnLine } from "../faults.js";
import type { Batch } from "../input/batch.js";

/** Bytes a record in each format. */
export interface Sizes {
  /** How many records were measured. */
  records: number;
  definitionBytes: number;
  json: { plain: number; gzipped: number };
  /** With each record's share of the Definition, which is never compressed. */
  pac: { plain: number; gzipped: number };
}

/** Really writes a sample in both formats. `total` records share the Definition. */
export function measureSizes(
  definition: Definition,
  { items, lines }: Batch<SurveyedRecord>,
  total: number,
): Sizes | undefined {
  if (items.length === 0) return undefined;
  const toObject = settler(definition);
  const records = items.map((item, index) => {
    try {
      return recordFromJson(definition, toObject(item));
    } catch (error) {
      throw faultOnLine(error, lines[index]);
    }
  });
  let pac: Uint8Array;
  try {
    pac = pack(definition, records);
  } catch (error) {
    throw faultOnLine(error, error instanceof PilError ? lines[error.record ?? -1] : undefined);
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

/** Now that the types are known, each cell of a table is either its text or its value. */
function settler(definition: Definition): (item: SurveyedRecord) => JsonObject {
  const columns = jsonColumns(definition);
  const textKeys = new Set(columns.filter(({ type }) => type === "STRING").map(({ key }) => key));
  return (item) =>
    Object.fromEntries(
      Object.entries(item).map(([key, entry]) => {
        if (!(entry instanceof Cell)) return [key, entry];
        return [key, textKeys.has(key) && entry.value !== null ? entry.text : entry.value];
      }),
    );
}
