import type { Definition, RecordStream } from "@pilpack/core";
import {
  batchesIn,
  batchOf,
  FrameWriter,
  layoutOf,
  wholeNumber,
  type OwnedBytes,
} from "@pilpack/core/scan";
import { MAX_PAC_BYTES } from "./envelope.js";
import { Packer, type PackOptions } from "./pack.js";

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
  records: RecordStream<NoInfer<Write>>,
  options?: PackStreamOptions<keyof NoInfer<Read> & string>,
): AsyncGenerator<OwnedBytes, void> {
  const { maxRecords = 1 << 16, maxBytes = 1 << 20, maxPacBytes = MAX_PAC_BYTES } = options ?? {};
  if (maxRecords !== Infinity) wholeNumber("maxRecords", maxRecords, 1, Infinity);
  if (maxBytes !== Infinity) wholeNumber("maxBytes", maxBytes, 1, Infinity);
  const layout = layoutOf(definition);
  const packer = new Packer(layout, options);
  const writer = new FrameWriter(layout);
  const room = Math.max(Math.min(maxBytes, maxPacBytes) - packer.headerLength, 1);
  let packed = 0;

  /** Packs the frames that wait, but for a last one that overflows, which opens the next PAC. */
  function cut(): OwnedBytes {
    const { sink, at, lastStart } = writer;
    const overflows = at > room && lastStart > 0;
    const end = overflows ? lastStart : at;
    const count = writer.count - packed - (overflows ? 1 : 0);
    // Cleared first, so that frames which `pack` refuses are not offered again.
    writer.at = writer.lastStart = 0;
    const pac = packer.pack({ sink, start: 0, end, count }, packed);
    packed += count;
    sink.bytes.copyWithin(0, end, at);
    writer.at = at - end;
    return pac;
  }

  try {
    for await (const item of batchesIn(records)) {
      const batch = batchOf(item);
      for (let next = 0; next < batch.length;) {
        const last = Math.min(batch.length, next + maxRecords - (writer.count - packed));
        next = writer.write(batch, next, last, room);
        while (writer.at >= room || writer.count - packed === maxRecords) yield cut();
      }
    }
  } catch (error) {
    if (writer.at > 0) yield cut();
    throw error;
  }
  if (writer.at > 0 || packed === 0) yield cut();
}
