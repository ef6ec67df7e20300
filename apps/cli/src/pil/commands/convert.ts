import type { SoundPac } from "@pilpack/compression";
import { parseFileName, readRecords, type Records } from "@pilpack/convert";
import { type Definition, PilError } from "@pilpack/core";
import { UsageError } from "../../terminal/exit.js";
import { blaming } from "../faults.js";
import { holdsPacs, type Inputs } from "../input/arguments.js";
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
  const isNamedBinary = format === "pac" || format === "frames";
  if (format && format !== "foreign" && isNamedBinary !== (content === "binary")) {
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

/**
 * Runs the records of some files through a stream encoder, and names the line of any that it
 * refuses. Given a reader of PACs, it takes those too.
 */
export async function* encodeRecords(
  definition: Definition,
  input: Files,
  flags: ReadFlags,
  encode: (records: AsyncIterable<object[]>) => AsyncIterable<Uint8Array>,
  reader?: PacReader,
): AsyncGenerator<Uint8Array> {
  let text: Records | undefined;
  let [count, before] = [0, 0];
  async function* ofPacs(pacs: AsyncIterable<SoundPac>): AsyncGenerator<object[], void> {
    for await (const pac of pacs) yield* pac.records();
  }
  async function* records(): AsyncGenerator<object[], void> {
    for (const source of input) {
      [text, before] = [undefined, count];
      const isPacs = reader && !flags.from && (await holdsPacs(source));
      const batches = isPacs
        ? reader.guard(ofPacs(reader.of(source)))
        : (text = readRecords(definition, source, readOptions(source, flags)));
      for await (const batch of batches) {
        count += batch.length;
        yield batch;
      }
    }
  }
  try {
    yield* encode(records());
  } catch (error) {
    throw text && error instanceof PilError
      ? text.locate(error, (error.record ?? NaN) - before)
      : error;
  }
}
