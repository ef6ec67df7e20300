import { withProgressBar } from "../../terminal/progress.js";
import type { Source } from "../input/source.js";

/** Runs `work` with a bar for how much of `source` is read, unless someone is typing that. */
export function withProgress<Result>(
  source: Pick<Source, "isKeyboard" | "bytesRead" | "size">,
  work: () => Promise<Result>,
): Promise<Result> {
  if (source.isKeyboard) return work();
  return withProgressBar(() => ({ read: source.bytesRead, size: source.size }), work);
}
