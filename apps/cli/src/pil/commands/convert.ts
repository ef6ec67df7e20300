import { parseFileName, readRecords, type Records } from "@pilpack/convert";
import { UsageError } from "../../terminal/exit.js";
import { blaming } from "../faults.js";
import type { Inputs } from "../input/definition.js";
import { type ReadFlags, readOptions } from "../input/records.js";
import { type Content, Destination } from "../output/destination.js";
import { withProgress } from "../output/progress.js";

/** Writes what an input turns into, with a progress bar unless the result may be on screen. */
export async function convert(
  { input, sources }: Inputs,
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
  const write = (): Promise<void> => blaming(input.name, () => destination.write(chunks));
  await (destination.mayBeOnScreen ? write() : withProgress(input, write));
}

/** Runs a file's records through a stream encoder, and names the line of any that it refuses. */
export async function* encodeRecords(
  { definition, input }: Inputs,
  flags: ReadFlags,
  encode: (records: Records) => AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  const records = readRecords(definition, input, readOptions(input, flags));
  try {
    yield* encode(records);
  } catch (error) {
    throw records.locate(error);
  }
}
