import { encodeStream } from "@pilpack/core";
import { openInputs } from "../input/definition.js";
import type { ReadOptions } from "../input/objects.js";
import { encodeRecords } from "../input/records.js";
import { convert } from "./convert.js";

/** `pil encode`: records to consecutive frames. */
export async function encode(
  definitionPath: string,
  inputPath: string | undefined,
  options: ReadOptions & { output?: string },
): Promise<void> {
  const inputs = await openInputs(definitionPath, inputPath);
  const { definition, input } = inputs;
  const frames = encodeRecords(definition, input, options, (records) =>
    encodeStream(definition, records),
  );
  await convert(inputs, options.output, "binary", frames);
}
