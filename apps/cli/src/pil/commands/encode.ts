import { openInputs } from "../input/arguments.js";
import type { ReadFlags } from "../input/records.js";
import { convert, framesOf } from "./convert.js";

/** `pil encode`: records to consecutive frames. */
export async function encode(
  definitionPath: string,
  paths: string[],
  options: ReadFlags & { output?: string },
): Promise<void> {
  const inputs = await openInputs(definitionPath, paths);
  const frames = framesOf(inputs.definition, inputs.input, options);
  await convert(inputs, options.output, "binary", frames);
}
