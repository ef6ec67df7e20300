import { encodeStream } from "@pilpack/core";
import { openInputs } from "../input/arguments.js";
import type { ReadFlags } from "../input/records.js";
import { convert, encodeRecords } from "./convert.js";

/** `pil encode`: records to consecutive frames. */
export async function encode(
  definitionPath: string,
  paths: string[],
  options: ReadFlags & { output?: string },
): Promise<void> {
  const inputs = await openInputs(definitionPath, paths);
  const frames = encodeRecords(inputs.definition, inputs.input, options, (records) =>
    encodeStream(inputs.definition, records),
  );
  await convert(inputs, options.output, "binary", frames);
}
