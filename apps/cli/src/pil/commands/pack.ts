import { UsageError } from "../../terminal/exit.js";
import { note } from "../../terminal/print.js";
import { inferForPacking } from "../infer/packing.js";
import { beforeRecords, holdsPacs, openFiles } from "../input/arguments.js";
import type { ColumnFlags } from "../input/columns.js";
import { type PacFlags, PacReader } from "../input/pacs.js";
import type { ReadFlags } from "../input/records.js";
import { appendTarget, type PacOutputFlags, writePacs } from "../output/pacs.js";
import { packUnderSourceNames } from "../output/source-names.js";
import { framesOf } from "./convert.js";

interface PackOptions extends ReadFlags, ColumnFlags, PacFlags, PacOutputFlags {
  definition?: string;
  source?: string;
  maxRecords?: number;
  maxDelay?: number;
  bare?: boolean;
}

/** How long records from a pipe wait to be appended or passed on, in milliseconds. */
const LIVE_DELAY = 1000;

const LONE_PACS =
  "a first file of PACs gives only the Definition; name it again to pack its records, or add - to pack stdin";

/** `pil pack`: records, or PACs of any version, to PACs end to end. */
export async function pack(paths: string[], options: PackOptions): Promise<void> {
  const { output, append, bare, source, maxRecords } = options;
  const target = append ? appendTarget(options) : undefined;
  const inputs = await openFiles(paths, options, (first) => beforeRecords(first, options.path));
  const { input, sources } = inputs;
  const definition = inputs.definition ?? (await inferForPacking(input, target, options));
  if (inputs.definition && options.definition === undefined && (await holdsPacs(sources[0]!))) {
    const [first, ...rest] = paths;
    if (rest.length === 0) throw new UsageError(LONE_PACS);
    if (!rest.includes(first!))
      note(`Only the Definition of ${sources[0]!.name} is used, and none of its records.`);
  }

  // A file that -o replaces appears only at the end, so a delay would do nothing but cut it up.
  const isSeenAtOnce = append ?? (output === undefined || output === "-");
  const isLive = isSeenAtOnce && !bare && input.all.some(({ isPipe }) => isPipe);
  const maxDelay = options.maxDelay ?? (isLive ? LIVE_DELAY : undefined);
  const settings = { source, maxRecords, maxDelay, checksum: !bare, carryDefinition: !bare };

  const reader = new PacReader(input, definition, options);
  const frames = framesOf(definition, input, options, reader);
  await writePacs(inputs, options, packUnderSourceNames(definition, frames, reader, settings));
  reader.finish();
}
