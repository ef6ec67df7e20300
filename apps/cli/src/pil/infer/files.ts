import { type Inference, inferDefinition, type InferOptions } from "@pilpack/convert";
import { blaming } from "../faults.js";
import type { Files } from "../input/files.js";
import { type ReadFlags, readOptions } from "../input/records.js";
import { withProgress } from "../output/progress.js";

/** A Definition for the first file, extended to hold each of the others. */
export function inferFrom(
  input: Files,
  flags: ReadFlags,
  options: InferOptions,
): Promise<Inference> {
  async function inferAll(): Promise<Inference> {
    let inference: Inference | undefined;
    for (const source of input) {
      const extend = inference?.definition ?? options.extend;
      const next = await inferDefinition(source.lent(), {
        ...readOptions(source, flags),
        onNote: undefined,
        ...options,
        extend,
      });
      const choices = [...(inference?.choices ?? []), ...next.choices];
      inference = { ...next, choices, records: next.records + (inference?.records ?? 0) };
    }
    return inference!;
  }
  return blaming(
    () => input.name,
    () => withProgress(input, inferAll),
  );
}
