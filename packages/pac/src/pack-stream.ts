import type { ByField, Bytes, Definition, OwnedBytes, RecordStream, StreamOf } from "@pilpack/core";
import { checkOptions, FrameRun, type RunLimits } from "@pilpack/core/scan";
import { MAX_PAC_BYTES } from "./envelope.js";
import { PACK_RULES, Packer, type PackOptions } from "./pack.js";

/** Options of `packStream`. Here `checksum` and `carryDefinition` are on by default. */
export interface PackStreamOptions<Name extends string = string> extends PackOptions<Name> {
  /** The most records in one PAC. 65,536 by default. */
  readonly maxRecords?: number | undefined;
  /**
   * The longest PAC, unless one record alone is longer, or the Definition takes over half of it.
   * 1 MiB by default: gzip gains nothing from more, and a reader holds one PAC at a time.
   */
  readonly maxBytes?: number | undefined;
  /**
   * The most milliseconds that a record waits for its PAC to fill. No limit by default, so that
   * the same records give the same bytes; set it for a live source.
   */
  readonly maxDelay?: number | undefined;
}

const STREAM_RULES = {
  ...PACK_RULES,
  maxRecords: { min: 1 },
  maxBytes: { min: 1 },
  maxDelay: { min: 0 },
};

/** The Definition is carried again once this many times its length has gone by. */
const CARRY_EVERY = 100;

/**
 * PACs, to be written end to end, from a stream of records of any length. If a record is refused or
 * the source fails, the records before it are still delivered, except that a field which is wrongly
 * named as `common` refuses its whole PAC. No records give one empty PAC.
 */
export function packStream<Read, Write, Fields = Read>(
  definition: Definition<Read, Write> & ByField<Fields>,
  records: RecordStream<NoInfer<Write | Read>>,
  options?: PackStreamOptions<keyof NoInfer<Fields> & string>,
): AsyncGenerator<OwnedBytes, void> {
  return packRuns(definition, (limits) => FrameRun.ofStream(definition, records, limits), options);
}

/**
 * The same PACs from frames that are already encoded. Each item holds any number of whole frames,
 * which are validated and copied before the next item is asked for.
 */
export function packFrameStream<Read, Write, Fields = Read>(
  definition: Definition<Read, Write> & ByField<Fields>,
  frames: StreamOf<Bytes>,
  options?: PackStreamOptions<keyof NoInfer<Fields> & string>,
): AsyncGenerator<OwnedBytes, void> {
  return packRuns(
    definition,
    (limits) => FrameRun.ofFrameStream(definition, frames, limits),
    options,
  );
}

async function* packRuns<Read, Write, Fields = Read>(
  definition: Definition<Read, Write> & ByField<Fields>,
  runsOf: (limits: RunLimits) => AsyncIterable<FrameRun>,
  options: PackStreamOptions | undefined,
): AsyncGenerator<OwnedBytes, void> {
  const checked = checkOptions(options, STREAM_RULES);
  const { maxRecords = 1 << 16, maxBytes = 1 << 20, maxDelay = Infinity } = checked;
  const { maxPacBytes = MAX_PAC_BYTES, checksum = true, carryDefinition = true } = checked;
  const withoutDefinition = new Packer(definition, {
    ...checked,
    checksum,
    carryDefinition: false,
  });
  const withDefinition = new Packer(definition, { ...checked, checksum, carryDefinition });
  const cost = withDefinition.headerLength - withoutDefinition.headerLength;
  const room = Math.min(
    maxBytes - (cost > maxBytes / 2 ? withoutDefinition : withDefinition).headerLength,
    maxPacBytes - withDefinition.headerLength,
  );

  let sinceCarried = Infinity;
  for await (const run of runsOf({ maxRecords, maxBytes: Math.max(room, 1), maxDelay })) {
    const isDue = sinceCarried > CARRY_EVERY * cost;
    const pac = (isDue ? withDefinition : withoutDefinition).pack(run);
    sinceCarried = pac.length + (isDue ? -cost : sinceCarried);
    yield pac;
  }
}
