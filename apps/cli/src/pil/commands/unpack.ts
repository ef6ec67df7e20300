import { parseFileName, writeRecords } from "@pilpack/convert";
import { UsageError } from "../../terminal/exit.js";
import { blaming } from "../faults.js";
import { beforePacs, openFiles } from "../input/arguments.js";
import { asColumnFormat } from "../input/columns.js";
import { latestDefinition, type PacFlags, PacReader } from "../input/pacs.js";
import { columnsOfPacs } from "../output/columns.js";
import { formatOf, textOfPacs, type WriteFlags, writeOptions } from "../output/text.js";
import { convert } from "./convert.js";

/** `pil unpack`: PACs, plain or compressed, to records. */
export async function unpack(
  paths: string[],
  options: WriteFlags & PacFlags & { definition?: string; limit?: number },
): Promise<void> {
  const inputs = await openFiles(paths, options, beforePacs);
  const { definition: given, input, sources } = inputs;
  if (input.isKeyboard) throw new UsageError("name the file to read, or pipe it in");
  const columns = asColumnFormat(options.to ?? parseFileName(options.output ?? "").format);
  // A mistake in the flags is refused before anything is read.
  if (given && !columns)
    await blaming(sources[0]!.name, () => writeRecords(given, [], writeOptions(given, options)));
  const isTable = columns !== undefined || !formatOf(options).startsWith("json");
  const definition = given ?? (isTable ? await latestDefinition(input) : undefined);
  const reader = new PacReader(input, definition, options);
  const chunks = columns
    ? columnsOfPacs(reader, columns, options)
    : textOfPacs(reader, definition, options);
  await convert(inputs, options.output, columns ?? "text", reader.guard(chunks));
  reader.finish();
}
