import { assetIdOf } from "../formats/chatgpt-assets.js";
import type { SourceFile } from "./file.js";

/** A lone file is known by its content alone. Among many, only those with a likely ending are opened. */
export function candidates(files: readonly SourceFile[], ending: RegExp): readonly SourceFile[] {
  return files.filter(({ path }) => files.length === 1 || (ending.test(path) && !assetIdOf(path)));
}
