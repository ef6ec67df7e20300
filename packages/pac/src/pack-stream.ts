import type { Definition, OwnedBytes, RecordStream } from "@pilpack/core";
import { checkOptions, FrameRun } from "@pilpack/core/scan";
import { digestBytes } from "./digest.js";
import { MAX_PAC_BYTES } from "./envelope.js";
import { PACK_RULES, Packer, type PackOptions } from "./pack.js";

/** Options of `packStream`. */
export interface PackStreamOptions<Name extends string = string> extends PackOptions<Name> {
  /** The most records in one PAC. 65,536 by default. */
  readonly maxRecords?: number | undefined;
  /**
   * The longest PAC, unless one record alone is longer. 1 MiB by default: gzip gains nothing from
   * more, and a reader holds one PAC at a time.
   */
  readonly maxBytes?: number | undefined;
}

/**
 * PACs, to be written end to end, from a stream of records of any length. If a record is refused or
 * the source fails, the records before it are still delivered, except that a field which is wrongly
 * named as `common` refuses its whole PAC. No records give one empty PAC.
 */
export async function* packStream<Read, Write>(
  definition: Definition<Read, Write>,
  records: RecordStream<NoInfer<Write | Read>>,
  options?: PackStreamOptions<keyof NoInfer<Read> & string>,
): AsyncGenerator<OwnedBytes, void> {
  const checked = checkOptions(options, {
    ...PACK_RULES,
    maxRecords: { min: 1 },
    maxBytes: { min: 1 },
  });
  const { maxRecords = 1 << 16, maxBytes = 1 << 20, maxPacBytes = MAX_PAC_BYTES } = checked;
  const packer = new Packer(digestBytes(definition), checked);
  const room = Math.max(Math.min(maxBytes, maxPacBytes) - packer.headerLength, 1);
  for await (const run of FrameRun.ofStream(definition, records, { maxRecords, maxBytes: room })) {
    yield packer.pack(run);
  }
}
