import { extname } from "node:path";
import { type Definition, PilError } from "@pilpack/core";
import { type JsonObject, recordFromJson } from "@pilpack/core/json";
import { DataError } from "../../terminal/exit.js";
import { faultOnLine, inSentence } from "../faults.js";
import { counted } from "../wording.js";
import { type BinaryFormat, decodeRecords, isPac, peekBytes } from "./binary.js";
import { FORMATS, type OpenedText, openText, type ReadOptions, readObjects } from "./objects.js";
import type { Source } from "./source.js";
import { isText } from "./text.js";

/** How to read data of any kind. */
export interface ValidateOptions extends ReadOptions {
  extensions?: number[];
}

/** Bad records past this many are only counted. */
const MAX_LISTED = 20;

/** Validates records, frames or PACs, and returns how many records there are if all are valid. */
export async function validate(
  definition: Definition,
  input: Source,
  options: ValidateOptions,
): Promise<number> {
  const { start, all } = await peekBytes(input);
  const format = binaryFormatOf(input, start, options);
  if (!format) return validateText(definition, await openText(input, options, all));
  let count = 0;
  for await (const batch of decodeRecords(definition, all, format, options.extensions)) {
    count += batch.length;
  }
  return count;
}

function binaryFormatOf(
  input: Source,
  start: Uint8Array,
  { from, encoding }: ReadOptions,
): BinaryFormat | undefined {
  if (from) return from === "frames" || from === "pac" ? from : undefined;
  const extension = extname(input.name).toLowerCase();
  if (isPac(start) || extension === ".pac") return "pac";
  return encoding !== undefined || FORMATS[extension] || isText(start) ? undefined : "frames";
}

/** Unlike bytes, text can be read on past a bad record, so all of them are counted. */
async function validateText(definition: Definition, text: OpenedText): Promise<number> {
  const bad = new BadRecords();
  let valid = 0;
  function check(object: JsonObject, line: number | undefined): void {
    try {
      definition.encode(recordFromJson(definition, object));
      valid++;
    } catch (error) {
      bad.add(faultOnLine(error, line));
    }
  }

  try {
    for await (const { items, lines } of readObjects(definition, text, bad.add)) {
      items.forEach((object, index) => check(object, lines[index]));
    }
  } catch (error) {
    if (bad.count === 0 || !(error instanceof DataError || error instanceof PilError)) throw error;
    throw new DataError(`${bad.describe(valid)}\nReading stopped at ${inSentence(error.message)}`);
  }
  if (bad.count > 0) throw new DataError(bad.describe(valid));
  return valid;
}

/** Counts bad records, and keeps the messages of those that come first in the file. */
class BadRecords {
  count = 0;
  readonly #first: { line: number; message: string }[] = [];

  /** A table's cells are read a batch ahead of their encoding, so faults arrive out of order. */
  readonly add = (error: unknown): void => {
    if (!(error instanceof DataError)) throw error;
    this.count++;
    this.#first.push({ line: Number(/\d+/.exec(error.message)), message: error.message });
    this.#first.sort((a, b) => a.line - b.line).splice(MAX_LISTED);
  };

  describe(valid: number): string {
    const lines = this.#first.map(({ message }) => message);
    if (this.count > MAX_LISTED) lines.push(`and ${this.count - MAX_LISTED} more`);
    return [`${counted(this.count, "bad record")} of ${valid + this.count}:`, ...lines].join(
      "\n  ",
    );
  }
}
