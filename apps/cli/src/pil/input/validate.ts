import {
  type ByteSource,
  ConvertError,
  counted,
  isText,
  openFile,
  parseFileName,
  type ReadOptions,
  readRecords,
} from "@pilpack/convert";
import type { AnyRecord, Definition } from "@pilpack/core";
import { DataError } from "../../terminal/exit.js";
import { describeRefusal } from "../faults.js";
import { type BinaryFormat, decodeFrames } from "./binary.js";
import { type ReadFlags, readOptions } from "./records.js";
import type { Source } from "./source.js";

/** How to read data of any kind. */
export interface ValidateOptions extends Omit<ReadFlags, "from"> {
  from?: ReadFlags["from"] | BinaryFormat;
}

/** Is shown records once they are known to be valid. CBOR from frames keeps its exact bytes. */
type OnValid = (records: readonly AnyRecord[]) => void;

/** Bad records past this many are only counted. */
const MAX_LISTED = 20;

/** Validates records or frames, and returns how many records there are if all are valid. */
export async function validate(
  definition: Definition,
  input: Source,
  options: ValidateOptions,
  onValid: OnValid,
): Promise<number> {
  const { start, chunks } = await openFile(input);
  const from = options.from ?? binaryFormatOf(input, start, options);
  if (from !== "pac" && from !== "frames") {
    const { from: format, ...settings } = readOptions([input], { ...options, from });
    return validateText(definition, chunks, { ...settings, format, fileName: input.name }, onValid);
  }
  let count = 0;
  for await (const batch of decodeFrames(definition.with({ exact: true }), chunks)) {
    onValid(batch);
    count += batch.length;
  }
  return count;
}

function binaryFormatOf(
  input: Source,
  start: Uint8Array,
  { encoding }: ValidateOptions,
): BinaryFormat | undefined {
  const { format } = parseFileName(input.label);
  const isNamedText = format !== undefined && format !== "frames";
  return encoding !== undefined || isNamedText || isText(start) ? undefined : "frames";
}

/** Unlike bytes, text can be read on past a bad record, so all of them are counted. */
async function validateText(
  definition: Definition,
  source: ByteSource,
  options: ReadOptions,
  onValid: OnValid,
): Promise<number> {
  const bad = new BadRecords();
  const records = readRecords(definition, source, { ...options, onBadRecord: bad.add });
  let [seen, valid] = [0, 0];
  try {
    for await (const batch of records) {
      for (const record of batch) {
        try {
          definition.encode(record);
          valid++;
        } catch (error) {
          bad.add(records.locate(error, seen));
        }
        seen++;
      }
      if (bad.count === 0) onValid(batch as AnyRecord[]);
    }
  } catch (error) {
    if (bad.count === 0 || !(error instanceof ConvertError)) throw error;
    throw new DataError(`${bad.describe(valid)}\nReading stopped at ${describeRefusal(error)}`);
  }
  if (bad.count > 0) throw new DataError(bad.describe(valid));
  return valid;
}

/** Counts bad records, and keeps those that come first in the file. */
class BadRecords {
  count = 0;
  readonly #first: ConvertError[] = [];

  /** A table's cells are read a batch ahead of their encoding, so faults arrive out of order. */
  readonly add = (error: unknown): void => {
    if (!(error instanceof ConvertError)) throw error;
    this.count++;
    this.#first.push(error);
    this.#first.sort((a, b) => a.line! - b.line!).splice(MAX_LISTED);
  };

  describe(valid: number): string {
    const lines = this.#first.map((error) => describeRefusal(error).replaceAll("\n", "\n  "));
    if (this.count > MAX_LISTED) lines.push(`and ${this.count - MAX_LISTED} more`);
    return [`${counted(this.count, "bad record")} of ${valid + this.count}:`, ...lines].join(
      "\n  ",
    );
  }
}
