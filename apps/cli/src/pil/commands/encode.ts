import { encodeStream } from "@pilpack/core";
import { openInputs } from "../input/definition.js";
import type { ReadFlags } from "../input/records.js";
import { convert, encodeRecords } from "./convert.js";

/** `pil encode`: records to consecutive frames. */
export async function encode(
  definitionPath: string,
  inputPath: string | undefined,
  options: ReadFlags & { output?: string },
): Promise<void> {
  const inputs = await openInputs(definitionPath, inputPath);
  const frames = encodeRecords(inputs, options, (records) =>
    encodeStream(inputs.definition, records),
  );
  await convert(inputs, options.output, "binary", frames);
}
