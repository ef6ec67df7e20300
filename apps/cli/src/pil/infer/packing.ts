import { statSync } from "node:fs";
import { identifyFile, type Note } from "@pilpack/convert";
import type { Definition } from "@pilpack/core";
import { DataError, UsageError } from "../../terminal/exit.js";
import { blaming, printNote } from "../faults.js";
import { type ColumnFlags, columnFormatOf } from "../input/columns.js";
import type { Files } from "../input/files.js";
import { lastDefinition } from "../input/pacs.js";
import type { ReadFlags } from "../input/records.js";
import { Source } from "../input/source.js";
import { inferFromColumns } from "./columns.js";
import { inferFrom } from "./files.js";

/** A Definition for files that are about to be packed, which extends that of a file to append to. */
export async function inferForPacking(
  input: Files,
  target: string | undefined,
  flags: ReadFlags & ColumnFlags & { bare?: boolean },
): Promise<Definition> {
  if (flags.bare) {
    throw new UsageError("--bare would lose an inferred Definition; keep one with `pil infer`");
  }
  if (input.isKeyboard) throw new UsageError("name the file to pack, or pipe it in");
  const exists = target !== undefined && statSync(target, { throwIfNoEntry: false })?.isFile();
  const old = exists ? await blaming(target, () => lastDefinition(new Source(target))) : undefined;
  const first = input.all[0]!;
  if (await blaming(first.name, () => columnFormatOf(first))) {
    return inferFromColumns(input, flags, old);
  }
  for (const source of input) {
    await source.keep();
    if (input.all.length > 1 && identifyFile(await source.start()).endsWith("-definition")) {
      throw new DataError(
        `${source.name} is a Definition. If ${input.all[0]!.name} is the data, name the Definition before it.`,
      );
    }
  }
  // The reading that follows gives its other notes.
  const onNote = (found: Note): unknown => found.code === "respelt" && printNote(found);
  const inference = await inferFrom(input, flags, { extend: old, sampleSize: 1, onNote });
  return old?.version === inference.definition.version ? old : inference.definition;
}
