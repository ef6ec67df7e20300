import { parseFileName, writeRecords } from "@pilpack/convert";
import { UsageError } from "../../terminal/exit.js";
import { blaming } from "../faults.js";
import { beforePacs, openFiles } from "../input/arguments.js";
import { asColumnFormat } from "../input/columns.js";
import { type PacFlags, PacReader } from "../input/pacs.js";
import { columnsOfPacs, latestDefinition } from "../output/columns.js";
import { textOfPacs, type WriteFlags, writeOptions } from "../output/text.js";
import { convert } from "./convert.js";

/** `pil unpack`: PACs, plain or compressed, to records. */
export async function unpack(
  paths: string[],
  options: WriteFlags & PacFlags & { definition?: string; limit?: number },
): Promise<void> {
  const inputs = await openFiles(paths, options, beforePacs);
  const { definition, input, sources } = inputs;
  if (input.isKeyboard) throw new UsageError("name the file to read, or pipe it in");
  const format = asColumnFormat(options.to ?? parseFileName(options.output ?? "").format);
  if (format) {
    const reader = new PacReader(input, definition ?? (await latestDefinition(input)), options);
    await convert(
      inputs,
      options.output,
      format,
      reader.guard(columnsOfPacs(reader, format, options)),
    );
    reader.finish();
    return;
  }
  // A mistake in the flags is refused before anything is read.
  if (definition)
    await blaming(sources[0]!.name, () =>
      writeRecords(definition, [], writeOptions(definition, options)),
    );
  const reader = new PacReader(input, definition, options);
  await convert(
    inputs,
    options.output,
    "text",
    reader.guard(textOfPacs(reader, definition, options)),
  );
  reader.finish();
}
