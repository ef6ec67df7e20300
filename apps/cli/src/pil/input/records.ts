import type { PackFilesOptions, ReadOptions } from "@pilpack/convert";
import { note } from "../../terminal/print.js";
import { printNote } from "../faults.js";
import type { Source } from "./source.js";

/** The flags that say how to read files of records. They have the names of the library's options. */
export type ReadFlags = Omit<ReadOptions, "format" | "fileName" | `on${string}`> &
  Pick<PackFilesOptions, "from">;

/** The flags of every command that reads PACs. */
export type PacFlags = Pick<PackFilesOptions, "extensions" | "skipDamaged" | "drop">;

/** The library's options for reading some files. Someone at the keyboard is told what to do. */
export function readOptions(
  files: readonly Source[],
  flags: ReadFlags,
): ReadFlags & Pick<ReadOptions, "onNote"> {
  if (files.some(({ isKeyboard }) => isKeyboard))
    note("Reading records from the keyboard; end with Ctrl-D.");
  const { from, encoding, path, delimiter, quotes, headerLine, decimal, keepBlankRows, verbatim } =
    flags;
  return {
    ...{ from, encoding, path, delimiter, quotes, headerLine, decimal, keepBlankRows, verbatim },
    // Commander makes this true unless --no-header is given, which is not the user's word for it.
    header: flags.header === false ? false : undefined,
    onNote: printNote,
  };
}
