import type { SoundPac } from "@pilpack/compression";
import { parseFileName } from "@pilpack/convert";
import { printNote } from "../faults.js";
import type { ColumnFormat } from "../input/columns.js";
import type { PacReader } from "../input/pacs.js";
import { chosenKeys } from "./text.js";

/** The records of PACs as Arrow or Parquet. Arrow is a stream unless it goes to a file. */
export async function* columnsOfPacs(
  reader: PacReader,
  format: ColumnFormat,
  flags: { output?: string; fields?: string[]; limit?: number; last?: number },
): AsyncGenerator<Uint8Array, void> {
  const rest = reader.pacs();
  try {
    const first = (await rest.next()).value;
    async function* pacs(): AsyncGenerator<SoundPac, void> {
      if (first) yield first;
      yield* rest;
    }
    const { output = "-", limit } = flags;
    const fields = first && flags.fields ? chosenKeys(first.definition, flags.fields) : undefined;
    const skip = flags.last === undefined ? 0 : reader.surplus;
    const options = { fields, skip, limit, onNote: printNote };
    if (format === "parquet") {
      yield* (await import("@pilpack/convert/parquet")).writeParquet(pacs(), options);
    } else {
      const isStream = output === "-" || parseFileName(output).extension === ".arrows";
      const { writeArrow } = await import("@pilpack/convert/arrow");
      yield* writeArrow(pacs(), { ...options, format: isStream ? "stream" : "file" });
    }
  } finally {
    await rest.return();
  }
}
