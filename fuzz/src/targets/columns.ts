import { readdirSync, readFileSync } from "node:fs";
import { ConvertError } from "@pilpack/convert";
import { readArrow } from "@pilpack/convert/arrow";
import { readParquet } from "@pilpack/convert/parquet";
import { attemptConversion } from "../conversions.js";
import { attempt } from "../invariants.js";
import { ACCEPTED, type Target } from "../target.js";

const FOLDER = new URL("../../../packages/convert/src/testing/fixtures/", import.meta.url);

async function probe(input: Uint8Array, read: typeof readArrow): Promise<string> {
  async function readAll(): Promise<void> {
    const { definition, records } = await read(input);
    // A damaged value may not fit its field, which only the encoder can tell.
    for await (const batch of records) attempt(() => definition.encodeAll(batch));
  }
  const refusal = await attemptConversion(readAll());
  return refusal instanceof ConvertError ? refusal.code : ACCEPTED;
}

/** Arrow and Parquet, starting from files that other programs wrote. */
export const target: Target = {
  seeds: readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(parquet|feather|arrows?)$/.test(name))
    .map((name) => ({
      name,
      bytes: readFileSync(new URL(name, FOLDER)),
      probe: (input) => probe(input, name.endsWith(".parquet") ? readParquet : readArrow),
    })),
};
