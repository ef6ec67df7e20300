import { writeRecords } from "@pilpack/convert";
import type { AnyRecord } from "@pilpack/core";
import { UsageError } from "../../terminal/exit.js";
import { blaming } from "../faults.js";
import { openInputs } from "../input/arguments.js";
import { decodeFrames } from "../input/binary.js";
import { type WriteFlags, writeOptions } from "../output/text.js";
import { convert } from "./convert.js";

/** `pil decode`: consecutive frames to records. */
export async function decode(
  definitionPath: string,
  paths: string[],
  options: WriteFlags,
): Promise<void> {
  const inputs = await openInputs(definitionPath, paths);
  if (inputs.input.isKeyboard) throw new UsageError("name the file to read, or pipe it in");
  const definition = inputs.definition.with({ exact: true });
  async function* records(): AsyncGenerator<AnyRecord[], void> {
    for (const source of inputs.input) yield* decodeFrames(definition, source);
  }
  const text = await blaming(definitionPath, () =>
    writeRecords(definition, records(), writeOptions(definition, options)),
  );
  await convert(inputs, options.output, "text", text);
}
