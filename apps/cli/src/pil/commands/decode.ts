import { parseFileName, splitNames, type TextFormat, writeRecords } from "@pilpack/convert";
import type { AnyRecord } from "@pilpack/core";
import { jsonColumns } from "@pilpack/core/json";
import { blame, printNote } from "../faults.js";
import { openInputs } from "../input/arguments.js";
import { decodeFrames } from "../input/binary.js";
import { refuseKeyboard } from "../input/source.js";
import { Destination } from "../output/destination.js";

interface DecodeFlags {
  output?: string;
  to?: TextFormat;
  /** Each `--fields` as it was given. */
  fields?: string[];
  verbatim?: boolean;
}

/** `pil decode`: consecutive frames to records. */
export async function decode(
  definitionPath: string,
  paths: string[],
  flags: DecodeFlags,
): Promise<void> {
  const { files, sources, ...given } = await openInputs(definitionPath, paths);
  refuseKeyboard(files, "read");
  const definition = given.definition.with({ exact: true });
  async function* records(): AsyncGenerator<AnyRecord[], void> {
    for (const file of files) {
      try {
        yield* decodeFrames(definition, file);
      } catch (error) {
        throw blame(file.label, error);
      }
    }
  }
  const named = parseFileName(flags.output ?? "").format;
  const keys = jsonColumns(definition).map(({ key }) => key);
  const text = writeRecords(definition, records(), {
    format: flags.to ?? (named === "json" || named === "csv" || named === "tsv" ? named : "jsonl"),
    fields: flags.fields && splitNames(flags.fields, keys),
    verbatim: flags.verbatim,
    onNote: printNote,
  });
  await new Destination(flags.output, "text", sources).write(text, files);
}
