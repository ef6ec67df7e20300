import { existsSync } from "node:fs";
import { identifyFile, packFiles, type PackFilesOptions } from "@pilpack/convert";
import { DataError, UsageError } from "../../terminal/exit.js";
import { advising, failOnGaps } from "../input/binary.js";
import { beforeRecords, type Inputs, openFiles } from "../input/arguments.js";
import { readOptions } from "../input/records.js";
import { refuseKeyboard, Source } from "../input/source.js";
import { Destination } from "../output/destination.js";
import { withProgress } from "../output/progress.js";

type PackFlags = Omit<PackFilesOptions, "definition"> & { definition?: string; output?: string };

/** `pil pack`: records, or PACs of any version, to PACs end to end. */
export async function pack(paths: string[], flags: PackFlags): Promise<void> {
  const { output, ...rest } = flags;
  if (flags.append && (output ?? "-") === "-")
    throw new UsageError("--append needs a file of PACs, named by -o");
  const inputs = await openFiles(paths, flags, async (first, others) => {
    if (flags.merge || !(await beforeRecords(first, flags.path))) return false;
    if (await first.holdsPacs()) refuseLeavingOut(first, others, flags);
    return true;
  });
  const { definition, files } = inputs;
  if (!definition) await checkInferable(inputs, flags);

  const options = { ...rest, ...readOptions(files, flags), definition };
  const packed = await advising(files, () =>
    // The Definition may well have come from the file that is appended to.
    flags.append
      ? withProgress(files, () => packFiles(files, output!, options))
      : new Destination(output, "binary", inputs.sources).run(files, (sink, signal) =>
          packFiles(files, sink, { ...options, signal }),
        ),
  );
  failOnGaps(packed);
}

/** A first file of PACs stands for its Definition, which is safe only where its records are not lost. */
function refuseLeavingOut(
  first: Source,
  others: readonly Source[],
  { append, output }: PackFlags,
): void {
  const target = append && existsSync(output!) ? [new Source(output)] : [];
  if (first.identity && [...others, ...target].some(({ identity }) => identity === first.identity))
    return;
  throw new UsageError(
    `the records of ${first.label} would be left out: --merge packs those of every file, and --definition takes only a file's Definition`,
  );
}

async function checkInferable({ files }: Inputs<unknown>, { bare }: PackFlags): Promise<void> {
  if (bare)
    throw new UsageError("--bare would lose an inferred Definition; keep one with `pil infer`");
  refuseKeyboard(files, "pack");
  for (const file of files.length > 1 ? files : []) {
    if (!identifyFile(await file.start()).endsWith("-definition")) continue;
    throw new DataError(
      `${file.label} is a Definition. If ${files[0]!.label} is the data, name the Definition before it.`,
    );
  }
}
