import { compress } from "@pilpack/compression";
import type { Definition } from "@pilpack/core";
import type { PackStreamOptions } from "@pilpack/pac";
import { inOrder } from "@pilpack/pac/scan";
import { isFaultOfData } from "../errors.js";
import { chunksIn, type Stretch } from "../file/reel.js";
import { Misfit } from "../fit/misfit.js";
import type { Packable, Target } from "../formats/format.js";
import { type Mark, NO_QUOTE_YET } from "../formats/text/bookmark.js";
import { headChunks, type LargeText } from "../formats/text/large.js";
import { StretchReader } from "../formats/text/stretch-reader.js";
import type { Job } from "../job.js";
import type { TextOptions } from "../options.js";
import { received, sendable, type SentDefinition } from "./definitions.js";
import type { Workers } from "./workers.js";

// A worker takes only what is ordinary. At anything else it gives nothing, and the main thread's own
// reader, which has been moved along, reads that stretch. So all faults and notes come from one reader.

/** A stretch of text to pack, with all that a worker needs if it is the first that it sees of the file. */
export interface PackTask {
  /** The same for all tasks of one reading. */
  readonly reading: number;
  readonly definition: SentDefinition;
  readonly options: TextOptions;
  readonly head: Uint8Array;
  readonly stretch: Stretch;
  readonly pacs: PackStreamOptions | undefined;
  readonly gzip: Target["gzip"];
}

/** What a worker made of a stretch, if it was ordinary. */
export type PackResult = { readonly chunks: Uint8Array[]; readonly mark: Mark } | undefined;

/** The Definition is carried by one stretch in so many, for each of its bytes: about 1% of a file. */
const CARRY_EVERY = 100 / 2 ** 20;

let readings = 0;

/** Packs a large file of text, each stretch in PACs of its own, which are the same whoever makes them. */
export async function* packLargeText(
  text: LargeText,
  { definition, pacs, gzip }: Target,
  options: TextOptions,
  job: Job,
  workers: Workers | undefined,
): AsyncGenerator<Packable, void> {
  const reader = new StretchReader(definition, options, (count) => void (job.records += count));
  const sent = sendable(definition);
  const period = Math.ceil(CARRY_EVERY * sent.bytes.length);
  const pacsAt = (index: number): PackStreamOptions | undefined =>
    pacs && { ...pacs, carryDefinition: pacs.carryDefinition && index % period === 0 };
  const setup = {
    reading: readings++,
    definition: sent,
    options: settingsIn(options),
    head: text.head,
    gzip,
  };

  let [started, finished] = [0, 0];
  async function start(stretch: Stretch): Promise<{ stretch: Stretch; made: PackResult }> {
    const task: PackTask = { ...setup, stretch, pacs: pacsAt(++started) };
    return { stretch, made: (await workers?.run("pack", task)) as PackResult };
  }
  const results = inOrder(job.unlessStopped(text.stretches()), workers?.mostTasks ?? 1, start);
  let range = { start: 0, end: text.head.length };
  async function* readHere(
    chunks: ReturnType<typeof chunksIn> | undefined,
  ): AsyncGenerator<Packable, void> {
    for await (const bytes of reader.read(chunks, pacsAt(finished), finished++ === 0))
      yield { bytes, stage: pacs && "packed" };
  }

  try {
    yield* readHere(headChunks(text.head));
    for await (const { stretch, made } of results) {
      range = { start: stretch.start, end: stretch.end };
      if (made && reader.bookmark.pass(made.mark)) {
        finished++;
        for (const bytes of made.chunks) yield { bytes, stage: pacs && "finished" };
      } else yield* readHere(chunksIn(stretch));
    }
    yield* readHere(undefined);
  } catch (error) {
    throw options.guessed && isFaultOfData(error) ? new Misfit(range) : error;
  }
}

/** The options that can be sent. */
function settingsIn(options: TextOptions): TextOptions {
  const { format, encoding, delimiter, quotes, header, headerLine, decimal, keepBlankRows } =
    options;
  const { verbatim, fileName, isAsWritten, guessed } = options;
  return {
    format,
    encoding,
    delimiter,
    quotes,
    header,
    headerLine,
    decimal,
    keepBlankRows,
    verbatim,
    fileName,
    isAsWritten,
    guessed,
  };
}

/** In a worker: its reader of the latest file, which stands between two records. */
let current: { reading: number; reader: StretchReader } | undefined;

/** Runs in a worker. */
export async function packStretch(task: PackTask): Promise<PackResult> {
  const { reading, stretch, pacs, gzip } = task;
  const known = current?.reading === reading ? current.reader : undefined;
  current = undefined;
  try {
    const reader = known ?? (await readerOf(received(task.definition), task));
    const start = reader.bookmark.mark();
    if (!start) return undefined;
    const chunks = [];
    for await (const bytes of reader.read(chunksIn(stretch), pacs))
      chunks.push(pacs && gzip ? compress(bytes, gzip) : bytes);
    const mark = reader.bookmark.since(start);
    if (mark ?? (start.state === NO_QUOTE_YET && reader.bookmark.mark()))
      current = { reading, reader };
    return mark && { chunks, mark };
  } catch (error) {
    if (isFaultOfData(error)) return undefined;
    throw error;
  }
}

async function readerOf(
  definition: Definition,
  { options, head }: PackTask,
): Promise<StretchReader> {
  // With a listener, changes are counted.
  const reader = new StretchReader(definition, { ...options, onNote: () => undefined });
  for (const frames = reader.frames(headChunks(head)); !(await frames.next()).done;);
  return reader;
}
