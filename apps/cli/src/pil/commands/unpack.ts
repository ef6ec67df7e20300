import { parseFileName, unpackFiles, type UnpackFilesOptions } from "@pilpack/convert";
import { printNote } from "../faults.js";
import { beforePacs, openFiles } from "../input/arguments.js";
import { advising, failOnGaps } from "../input/binary.js";
import { refuseKeyboard } from "../input/source.js";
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
  const { definition, files, sources } = await openFiles(paths, flags, beforePacs);
  refuseKeyboard(files, "read");
  const format = flags.to ?? parseFileName(output).format;
  const content = format === "arrow" || format === "parquet" ? format : "text";
  // What reads stdout can start on a stream of Arrow before its end.
  const to = content === "arrow" && output === "-" ? "arrows" : flags.to;
  const unpacked = await advising(files, () =>
    new Destination(output, content, sources).run(files, (sink, signal) =>
      unpackFiles(files, sink, { ...flags, definition, to, signal, onNote: printNote }),
    ),
  );
  failOnGaps(unpacked);
}
