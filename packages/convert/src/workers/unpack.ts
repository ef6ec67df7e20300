import type { PacPlace } from "@pilpack/compression";
import { type Definition, PilError } from "@pilpack/core";
import { digestOf } from "@pilpack/pac";
import { inOrder, NO_LIMIT, sizesOf, SMALLEST_PAC, storedLength } from "@pilpack/pac/scan";
import { ConvertError, isFaultOfData } from "../errors.js";
import { InputFile } from "../file/input.js";
import { chunksIn, openReel, type Reel, type Stretch } from "../file/reel.js";
import type { PartWriter, Target, Writing } from "../formats/format.js";
import { writerNamed, type WriterName } from "../formats/formats.js";
import { PacInput } from "../formats/pac/input.js";
import type { PacJob } from "../formats/pac/reading.js";
import { Job } from "../job.js";
import { type GroupLimits, Groups, type Part, type Rows } from "../rows.js";
import { Filter } from "../where/filter.js";
import { received, sendable, type SentDefinition } from "./definitions.js";
import { SIZES } from "./sizes.js";
import type { Workers } from "./workers.js";

// As in packing, a worker gives nothing for a stretch with any fault, and the main thread reads that.

/** However short its PACs are, a stretch ends with so many records, which bounds what they can become. */
const STRETCH_RECORDS = 2 ** 16;

/** A stretch of whole PACs to write in some format. All tasks of a job differ only in the last two. */
export interface UnpackTask {
  readonly to: WriterName;
  readonly options: Writing["job"]["options"];
  readonly where: Filter["given"] | undefined;
  readonly asJson: Set<string>;
  readonly target:
    { readonly definition: SentDefinition; readonly isInferred: boolean } | undefined;
  /** Those that the main thread has met, by digest. It has to meet any other itself. */
  readonly definitions: readonly [string, SentDefinition][];
  readonly stretch: Stretch;
}

/** What a worker made of a stretch, if it was ordinary. */
export type UnpackResult =
  | (Part & {
      readonly pacs: number;
      readonly records: number;
      readonly suits: boolean[] | undefined;
    })
  | undefined;

type SharedJob = Job<Writing["job"]["options"] & PacJob["options"]>;

/** How a job's output is shared out. */
export interface Sharing {
  readonly target: Target | undefined;
  readonly writing: Writing & { readonly to: WriterName; readonly job: SharedJob };
  readonly workers: Workers;
  /** Set if a part has to be a whole group: their limits, and how far the rows so far have filled one. */
  readonly groups: { readonly limits: GroupLimits; readonly soFar: Groups } | undefined;
}

/** All rows of a large file of PACs, most of them written already. It counts those parts. */
export async function* unpackLarge(
  file: InputFile,
  input: PacInput,
  { target, writing, workers, groups }: Sharing,
): AsyncGenerator<Rows | Part, void> {
  const { to, asJson } = writing;
  const job: SharedJob = writing.job;
  const { fields, verbatim, codec, extensions, drop, skipDamaged, codegen, filter } = job.options;
  const options = { fields, verbatim, codec, extensions, drop, skipDamaged, codegen };
  const limits = groups?.limits ?? { records: STRETCH_RECORDS, bytes: SIZES.pacs };
  // The next file would go on with an unfinished group.
  const takesRest = !groups || file === job.files.at(-1);
  const sent = target && { definition: sendable(target.definition), isInferred: target.isInferred };
  const reel = await openReel(file);
  let place: PacPlace | undefined = { index: 0, offset: 0 };
  /** The main thread reads the PACs that start before this. */
  let ownUntil = 0;
  while (place.offset < reel.size!) {
    const pacs = input.pacs(target, undefined, place);
    place = undefined;
    for await (const pac of pacs) {
      if (pac.offset >= ownUntil && input.reading.passesAllOn && (groups?.soFar.isBetween ?? true))
        place = { index: pac.index, offset: pac.offset };
      yield { pac, from: 0, to: place ? 0 : pac.count };
      if (place) break;
    }
    if (!place) return;

    const definitions = Array.from(job.definitions, ([digest, each]): [string, SentDefinition] => [
      digest,
      sendable(each),
    ]);
    const stretches = job.unlessStopped(stretchesOf(reel, place.offset, limits, takesRest));
    const results = inOrder(stretches, workers.mostTasks, async (stretch) => {
      const task: UnpackTask = {
        to,
        options,
        asJson,
        where: filter?.given,
        target: sent,
        definitions,
        stretch,
      };
      return {
        end: stretch.end,
        part: (await workers.run("unpack", task)) as UnpackResult,
      };
    });
    ownUntil = Infinity;
    for await (const { end, part } of results) {
      // A search for sound PACs has one budget for the whole file.
      if (!part && !skipDamaged) ownUntil = end;
      if (!part) break;
      yield part;
      job.records += part.records;
      part.suits?.forEach((suits, at) => (filter!.suits[at] ||= suits));
      place = { index: place.index + part.pacs, offset: end };
    }
  }
}

/** Cuts by the PACs' headers alone, as far as those make sense. */
async function* stretchesOf(
  reel: Reel,
  start: number,
  limits: GroupLimits,
  takesRest: boolean,
): AsyncGenerator<Stretch, void> {
  const groups = new Groups(limits);
  let end = start;
  let window: Uint8Array = new Uint8Array();
  while (end < reel.size!) {
    if (window.length < SMALLEST_PAC) window = await reel.read(end, end + SIZES.window);
    const length = lengthAt(window);
    if (end + length > reel.size!) return;
    const { count, plainLength } = sizesOf(window);
    window = window.subarray(length);
    end += length;
    if (!groups.add(count, plainLength)) continue;
    yield await reel.take(start, end);
    start = end;
  }
  if (end > start && takesRest) yield await reel.take(start, end);
}

function lengthAt(bytes: Uint8Array): number {
  try {
    return storedLength(bytes, NO_LIMIT);
  } catch (error) {
    if (isFaultOfData(error)) return Infinity;
    throw error;
  }
}

/** In a worker: the job's writer, which keeps the code that it has generated. */
let writePart: PartWriter | undefined;
let ownFilter: Filter | undefined;

/** Runs in a worker. */
export async function unpackStretch(task: UnpackTask): Promise<UnpackResult> {
  const filter = task.where && (ownFilter ??= new Filter(...task.where));
  const job = new Job({ ...task.options, filter });
  const known = new Map(task.definitions.map(([digest, each]) => [digest, received(each)]));
  known.forEach((each, digest) => job.definitions.set(digest, each));
  const target = task.target && { ...task.target, definition: received(task.target.definition) };
  filter?.learn([...known.values(), ...(target ? [target.definition] : [])]);
  const seen = { pacs: 0, records: 0, isOrdinary: true };
  async function* rows(): AsyncGenerator<Rows, void> {
    for await (const pac of new PacInput(new InputFile(chunksIn(task.stretch)), job).pacs(target)) {
      seen.isOrdinary &&= known.has(digestOf(pac.writtenWith));
      seen.pacs++;
      seen.records += pac.count;
      yield { pac, from: 0, to: pac.count };
    }
  }
  try {
    const versions = (): Promise<Definition[]> => Promise.resolve([...known.values()]);
    writePart ??= await (
      await writerNamed(task.to)
    ).partWriter({
      to: task.to,
      definition: target?.definition,
      asJson: task.asJson,
      versions,
      job,
    });
    const part = await writePart(rows());
    return part && seen.isOrdinary && job.gaps === 0
      ? { ...part, pacs: seen.pacs, records: seen.records, suits: filter?.suits }
      : undefined;
  } catch (error) {
    if (error instanceof ConvertError || error instanceof PilError) return undefined;
    throw error;
  }
}
