import { existsSync } from "node:fs";
import { identifyFile, isText, packFiles, type PackFilesOptions } from "@pilpack/convert";
import { DataError, UsageError } from "../../terminal/exit.js";
import { advising, failOnGaps } from "../input/binary.js";
import { beforeRecords, openFiles } from "../input/arguments.js";
import { readOptions } from "../input/records.js";
import { refuseKeyboard, Source } from "../input/source.js";
import { Destination } from "../output/destination.js";
import { withProgress } from "../output/progress.js";
import { untilSignal } from "../output/signals.js";

type PackFlags = Omit<PackFilesOptions, "definition"> & { definition?: string; output?: string };

/** `pil pack`: records, or PACs of any version, to PACs end to end. */
export async function pack(paths: string[], flags: PackFlags): Promise<void> {
  const { output, ...rest } = flags;
  if (flags.append && (output ?? "-") === "-")
    throw new UsageError("--append needs a file of PACs, named by -o");
  if (!flags.append && paths.length === 1 && paths[0] === output && output?.endsWith(".pac"))
    throw new UsageError(
      `the output would overwrite ${output}; \`pil compact\` rewrites a file in place`,
    );
  const inputs = await openFiles(paths, flags, async (first, others) => {
    if (flags.merge || (await startsWithRecord(first))) return false;
    if (!(await beforeRecords(first, flags.path))) return false;
    if (await first.holdsPacs()) refuseLeavingOut(first, others, flags);
    return true;
  });
  const { definition, files } = inputs;
  if (!definition) await checkInferable(files, flags);

  const options = { ...rest, ...readOptions(files, flags), definition };
  // Only a lone pipe can be stopped while it is silent.
  const dies = files.length > 1 && files.some(({ isLive }) => isLive) ? "at once" : "afterwards";
  const packed = await advising(files, () =>
    // The Definition may well have come from the file that is appended to.
    flags.append
      ? untilSignal(dies, (signal) =>
          withProgress(files, () => packFiles(files, output!, { ...options, signal })),
        )
      : new Destination(output, "binary", inputs.sources).run(files, (sink, signal) =>
          packFiles(files, sink, { ...options, signal }),
        ),
  ).finally(() => {
    // A read of a silent pipe would keep the process from ending.
    if (files.some(({ isStdin }) => isStdin)) process.stdin.destroy();
  });
  failOnGaps(packed);
}

/** Whether a pipe is data. Its second line, which tells a file from a Definition, may be long in coming. */
async function startsWithRecord(first: Source): Promise<boolean> {
  if (!first.isLive || !isText(await first.start())) return false;
  const start = await first.peek((bytes) => bytes.includes(0x0a) || bytes.length > 2 ** 16);
  const [line] = new TextDecoder().decode(start).split("\n");
  return /^\{.*\}\s*$/.test(line!) && !/"(pil|fields)"\s*:/.test(line!);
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

async function checkInferable(files: readonly Source[], { bare }: PackFlags): Promise<void> {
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
