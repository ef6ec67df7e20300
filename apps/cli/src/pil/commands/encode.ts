import { packFiles } from "@pilpack/convert";
import { openInputs } from "../input/arguments.js";
import { type ReadFlags, readOptions } from "../input/records.js";
import { Destination } from "../output/destination.js";

/** `pil encode`: records to consecutive frames. */
export async function encode(
  definitionPath: string,
  paths: string[],
  flags: ReadFlags & { output?: string },
): Promise<void> {
  const { definition, files, sources } = await openInputs(definitionPath, paths);
  await new Destination(flags.output, "binary", sources).run(files, (sink, signal) =>
    packFiles(files, sink, { ...readOptions(files, flags), definition, to: "frames", signal }),
  );
}
