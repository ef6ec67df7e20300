import type { SoundPac } from "@pilpack/compression";
import { parseFileName, readFrames } from "@pilpack/convert";
import { type Definition, encodeStream } from "@pilpack/core";
import { UsageError } from "../../terminal/exit.js";
import { blaming } from "../faults.js";
import { holdsPacs, type Inputs } from "../input/arguments.js";
import {
  asColumnFormat,
  type ColumnFlags,
  columnFormatOf,
  recordsOfColumns,
} from "../input/columns.js";
import type { Files } from "../input/files.js";
import type { PacReader } from "../input/pacs.js";
import { type ReadFlags, readOptions } from "../input/records.js";
import { type Content, Destination } from "../output/destination.js";
import { withProgress } from "../output/progress.js";

/** Writes what an input turns into, with a progress bar unless the result may be on screen. */
export async function convert(
  { input, sources }: Inputs<unknown>,
  output: string | undefined,
  content: Content,
  chunks: AsyncIterable<string | Uint8Array>,
): Promise<void> {
  const { format, extension } = parseFileName(output ?? "");
  const named =
    format === "pac" || format === "frames" ? "binary" : (asColumnFormat(format) ?? "text");
  // `Destination` has better words for a command that writes no columns at all.
  const isLeftToIt = format === "foreign" || (asColumnFormat(format) && content === "binary");
  if (format && !isLeftToIt && named !== content) {
    throw new UsageError(`the output is ${content}, and a ${extension} file is not`);
  }
  const destination = new Destination(output, content, sources);
  const write = (): Promise<void> =>
    blaming(
      () => input.name,
      () => destination.write(chunks),
    );
  await (destination.mayBeOnScreen ? write() : withProgress(input, write));
}

/** The records of some files, as chunks of whole frames. Given a reader of PACs, it takes those too. */
export async function* framesOf(
  definition: Definition,
  input: Files,
  flags: ReadFlags & ColumnFlags,
  reader?: PacReader,
): AsyncGenerator<Uint8Array, void> {
  async function* ofPacs(pacs: AsyncIterable<SoundPac>): AsyncGenerator<object[], void> {
    for await (const pac of pacs) yield* pac.records();
  }
  for (const source of input) {
    if (!flags.from && (await columnFormatOf(source))) {
      yield* encodeStream(definition, recordsOfColumns(source, definition, flags));
    } else if (flags.fields) {
      throw new UsageError("--fields chooses among the columns of Arrow or Parquet only");
    } else if (reader && !flags.from && (await holdsPacs(source))) {
      yield* encodeStream(definition, reader.guard(ofPacs(reader.of(source))));
    } else {
      yield* readFrames(definition, source.lent(), readOptions(source, flags));
    }
  }
}
