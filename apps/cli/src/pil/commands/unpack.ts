import { parseFileName, unpackFiles, type UnpackFilesOptions } from "@pilpack/convert";
import type { Definition } from "@pilpack/core";
import { UsageError } from "../../terminal/exit.js";
import { printNote } from "../faults.js";
import { beforePacs, type Inputs, openFiles } from "../input/arguments.js";
import { advising, failOnGaps } from "../input/binary.js";
import { readDefinition } from "../input/definition.js";
import { refuseKeyboard, Source } from "../input/source.js";
import { Destination } from "../output/destination.js";

type UnpackFlags = Omit<UnpackFilesOptions, "definition"> & {
  definition?: string;
  output?: string;
};

/** `pil unpack`: PACs, plain or compressed, to records. */
export async function unpack(
  paths: string[],
  { output = "-", ...flags }: UnpackFlags,
): Promise<void> {
  const { definition, files, sources } = flags.follow
    ? await beforeFollowed(paths, flags.definition)
    : await openFiles(paths, flags, beforePacs);
  refuseKeyboard(files, "read");
  const format = flags.to ?? parseFileName(output).format;
  const content = format === "arrow" || format === "parquet" ? format : "text";
  // What reads stdout can start on a stream of Arrow before its end.
  const to = content === "arrow" && output === "-" ? "arrows" : flags.to;
  const unpacked = await advising(files, () =>
    new Destination(output, content, sources).run(files, (sink, signal) =>
      unpackFiles(flags.follow ? paths.slice(-1) : files, sink, {
        ...flags,
        definition,
        to,
        signal,
        onNote: printNote,
      }),
    ),
  );
  failOnGaps(unpacked);
}

/** The file to follow is the last argument, and need not be there yet. */
async function beforeFollowed(
  paths: string[],
  named: string | undefined,
): Promise<Inputs<Definition | undefined>> {
  const [path, ...others] = [...(named === undefined ? [] : [named]), ...paths.slice(0, -1)];
  const source = path === undefined ? undefined : new Source(path);
  const isData = named === undefined && (await source?.holdsPacs());
  if ((paths.at(-1) ?? "-") === "-" || others.length > 0 || isData)
    throw new UsageError(
      "--follow takes one file, by its name; a pipe is read to its end without it",
    );
  return {
    definition: source && (await readDefinition(source)),
    files: [],
    sources: source ? [source] : [],
  };
}
