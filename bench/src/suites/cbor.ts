import { define } from "@pilpack/core";
import { assertSame } from "../calls/same.js";
import type { Row } from "../data/dataset.js";
import { NESTED_DATA, parseData, readData } from "../data/datasets.js";
import { seeded } from "../data/generated.js";
import { median, timeInTurns } from "../measure/time.js";
import { duration, times } from "../report/format.js";
import type { Findings, Options } from "../suite.js";

const RECORDS = 2000;

/** Decoding whole records from one CBOR field, beside `JSON.parse` of the same values. */
export async function run({ quick }: Options): Promise<Findings> {
  const fields = [{ name: "value", type: "CBOR" }] as const;
  const { encode, decode } = define({ pil: 0, definition: "cbor", version: 0, fields });
  const rows = [];
  for (const data of [...NESTED_DATA, "keyed"]) {
    const all = data === "keyed" ? keyedMaps() : parseData(data, readData(data)).records;
    const values = all.slice(0, RECORDS);
    const frames = values.map((value) => encode({ value }));
    const texts = values.map((value) => Buffer.from(JSON.stringify(value)).toString());
    const check = (result: unknown[]): void => assertSame(result, values);
    const samples = await timeInTurns(
      [
        { name: "ours", run: () => frames.map((frame) => decode(frame).value), check },
        { name: "JSON", run: () => texts.map((text) => JSON.parse(text) as unknown), check },
      ],
      { sample: 20, warmUps: 15, rounds: quick ? 3 : 9 },
    );
    const ours = median(samples.ours!);
    rows.push([data, duration(ours / values.length), times(median(samples.JSON!) / ours)]);
  }
  return { tables: [{ header: ["Data", "Our time a record", "Ratio to `JSON.parse`"], rows }] };
}

function keyedMaps(): Row[] {
  const below = seeded();
  const entry = (): [string, number] => [`user${below(1e5)}`, below(100)];
  return Array.from({ length: RECORDS }, () =>
    Object.fromEntries(Array.from({ length: 8 }, entry)),
  );
}
