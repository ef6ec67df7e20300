import type { ReadOptions } from "@pilpack/convert";
import { note } from "../../terminal/print.js";
import { printNote } from "../faults.js";
import type { Source } from "./source.js";

/** The flags that say how to read a file of records. Most have the names of the library's options. */
export interface ReadFlags extends Omit<ReadOptions, "format" | "fileName" | `on${string}`> {
  from?: ReadOptions["format"];
}

/** The library's options for reading `source`. Someone at the keyboard is told what to do. */
export function readOptions(source: Source, flags: ReadFlags): Omit<ReadOptions, "onBadRecord"> {
  if (source.isKeyboard) note("Reading records from the keyboard; end with Ctrl-D.");
  const { from, encoding, path, delimiter, quotes, headerLine, decimal, keepBlankRows, verbatim } =
    flags;
  return {
    ...{ encoding, path, delimiter, quotes, headerLine, decimal, keepBlankRows, verbatim },
    format: from,
    // Commander makes this true unless --no-header is given, which is not the user's word for it.
    header: flags.header === false ? false : undefined,
    fileName: source.isStdin ? undefined : source.name,
    onNote: printNote,
  };
}
