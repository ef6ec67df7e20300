import type { SoundPac } from "@pilpack/compression";
import { isCompressed } from "@pilpack/pac/scan";
import type { InputFile } from "./file/input.js";
import type { Target, Writing } from "./formats/format.js";
import type { WriterName } from "./formats/formats.js";
import { PacInput } from "./formats/pac/input.js";
import { type PacJob, PacReading } from "./formats/pac/reading.js";
import { Job } from "./job.js";
import {
  type GroupLimits,
  Groups,
  type Part,
  type Rows,
  type Selection,
  selectRows,
} from "./rows.js";
import { SIZES } from "./workers/sizes.js";

// The ways in which an unpacking job comes by its rows.

export type Unpacking = Job<PacJob["options"] & Writing["job"]["options"] & Selection>;

/** The same as `rowsOf` gives, for a job of its own, so that nothing is counted or reported twice. */
export function rowsAgain(
  { options, files, definitions }: Unpacking,
  target: Target | undefined,
): AsyncIterable<Rows> {
  const job = new Job<Unpacking["options"]>({ ...options, onNote: undefined });
  job.files.push(...files);
  for (const entry of definitions) job.definitions.set(...entry);
  return rowsOf(job, new Map(files.map((file) => [file, new PacInput(file, job)])), target);
}

/** The wanted rows of all the files, which are counted once they have been written. */
export async function* rowsOf(
  job: Unpacking,
  inputs: ReadonlyMap<InputFile, PacInput>,
  target: Target | undefined,
): AsyncGenerator<Rows, void> {
  const files = new WeakMap<SoundPac, InputFile>();
  async function* pacs(): AsyncGenerator<SoundPac, void> {
    for (const file of job.each()) {
      for await (const pac of inputs.get(file)!.pacs(target, job.options.last)) {
        files.set(pac, file);
        yield pac;
      }
    }
  }
  for await (const rows of selectRows(pacs(), job.options)) {
    job.current = files.get(rows.pac);
    yield rows;
    job.records += rows.to - rows.from;
  }
  job.options.filter?.check(job.records !== (job.options.limit ?? job.options.last));
}

/** The same for all rows, where workers may write those of large files. */
export async function* sharedRowsOf(
  inputs: ReadonlyMap<InputFile, PacInput>,
  target: Target | undefined,
  limits: GroupLimits | undefined,
  writing: Writing & { to: WriterName; job: Unpacking },
): AsyncGenerator<Rows | Part, void> {
  const job: Unpacking = writing.job;
  const groups = limits && { limits, soFar: new Groups(limits) };
  for (const file of job.each()) {
    const input = inputs.get(file)!;
    const isLarge = file.size > SIZES.pacs && (await file.ranges()) !== undefined;
    const workers = isLarge && (await job.workersFor(await weightOf(file, writing.to)));
    const all = workers
      ? (await import("./workers/unpack.js")).unpackLarge(file, input, {
          target,
          writing,
          workers,
          groups,
        })
      : selectRows(input.pacs(target), {});
    for await (const rows of all) {
      yield rows;
      if (!("pac" in rows)) continue;
      job.records += rows.to - rows.from;
      groups?.soFar.add(rows.to - rows.from, rows.pac.pac.length);
    }
  }
  job.options.filter?.check(true);
}

/** About how many bytes of JSON would take as long to pack as these PACs take to write out. */
async function weightOf(file: InputFile, to: WriterName): Promise<number> {
  // Text takes about three times the bytes of PACs, and gzip about a third.
  const textBytes = file.size * (isCompressed(await file.start()) ? 9 : 3);
  return to === "parquet" ? textBytes : textBytes / 2;
}

/** The wanted rows of the file at a path, and then all that are appended to it. */
export async function* followedRowsOf(
  job: Unpacking,
  path: string,
  target: Target | undefined,
): AsyncGenerator<Rows, void> {
  const { last, limit, filter } = job.options;
  // The follower opens the file for itself, and one that is held cannot be replaced on Windows.
  for (const file of job.files) file.close();
  const { Follower } = await import("./formats/pac/follow.js");
  const follower = job.own(new Follower(path, new PacReading(job, path), target));
  async function* all(): AsyncGenerator<SoundPac, void> {
    if (last === undefined) yield* follower.present();
    yield* follower.later();
  }
  const runs = [selectRows(all(), { limit })];
  if (last !== undefined)
    runs.unshift(selectRows(follower.present(filter ? undefined : last), { last }));
  for (const run of runs) {
    for await (const rows of run) {
      filter?.check(false);
      yield rows;
      job.records += rows.to - rows.from;
    }
  }
}
