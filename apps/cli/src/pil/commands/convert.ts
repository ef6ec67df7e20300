import type { SoundPac } from "@pilpack/compression";
import { parseFileName, readFrames } from "@pilpack/convert";
import { type Definition, encodeStream } from "@pilpack/core";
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

/** The records of some files, as chunks of whole frames. Given a reader of PACs, it takes those too. */
export async function* framesOf(
  definition: Definition,
  input: Files,
  flags: ReadFlags,
  reader?: PacReader,
): AsyncGenerator<Uint8Array, void> {
  async function* ofPacs(pacs: AsyncIterable<SoundPac>): AsyncGenerator<object[], void> {
    for await (const pac of pacs) yield* pac.records();
  }
  for (const source of input) {
    yield* reader && !flags.from && (await holdsPacs(source))
      ? encodeStream(definition, reader.guard(ofPacs(reader.of(source))))
      : readFrames(definition, source, readOptions(source, flags));
  }
}
