import { blaming } from "../faults.js";
import type { Inputs } from "../input/definition.js";
import { type Content, Destination } from "../output/destination.js";
import { withProgress } from "../output/progress.js";

/** Writes what an input turns into, with a progress bar unless the result may be on screen. */
export async function convert(
  { input, sources }: Inputs,
  output: string | undefined,
  content: Content,
  chunks: AsyncIterable<string | Uint8Array>,
): Promise<void> {
  const destination = new Destination(output, content, sources);
  const write = (): Promise<void> => blaming(input.name, () => destination.write(chunks));
  await (destination.mayBeOnScreen ? write() : withProgress(input, write));
}
