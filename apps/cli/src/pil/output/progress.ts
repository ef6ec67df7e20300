import { withProgressBar } from "../../terminal/progress.js";
import type { Source } from "../input/source.js";

/** Runs `work` with a bar for how much of some files is read, unless someone is typing one. */
export function withProgress<Result>(
  files: readonly Source[],
  work: () => Promise<Result>,
): Promise<Result> {
  if (files.length === 0 || files.some(({ isKeyboard }) => isKeyboard)) return work();
  const sum = (measure: "bytesRead" | "size"): number =>
    files.reduce((total, file) => total + file[measure], 0);
  return withProgressBar(() => ({ read: sum("bytesRead"), size: sum("size") }), work);
}
