import type { Definition } from "@pilpack/core";
import {
  allocate,
  borrowSink,
  checkValues,
  copyBytes,
  expectBytes,
  expectIterable,
  extendedSize,
  layoutOf,
  placed,
  scanWhole,
  Source,
  writeExtended,
  writeFrames,
  type Frames,
  type Layout,
  type OwnedBytes,
  type Sink,
} from "@pilpack/core/scan";
import { digestBytes } from "./digest.js";
import { checkPacSize, HAS_COMMON, type PacLimits } from "./envelope.js";
import { encodeExtensions, EXTENSIONS_START, type Extension } from "./extensions.js";
import { commonFields, factor, type CommonChoice } from "./factor.js";
import { DIGEST_START } from "./header.js";

/** Options of every call that writes a PAC. */
export interface PackOptions<Name extends string = string> extends PacLimits {
  /** A name for where the records came from. None by default. */
  readonly source?: string | undefined;
  readonly extensions?: readonly Extension[] | undefined;
  /**
   * Which fields to store once for all records. "auto", the default, finds those that are the same
   * throughout, and uses them if the PAC shrinks. A named field that is not the same is an error.
   */
  readonly common?: CommonChoice<Name> | undefined;
}

const NO_COMMON = new Uint8Array(0);
const NO_EXTENSIONS = new Uint8Array(2);
/** Where a header's numbers are put together. */
const numbers = new DataView(new ArrayBuffer(DIGEST_START));
const numberBytes = new Uint8Array(numbers.buffer);

/** Turns frames into PACs, under options that are checked once. */
export class Packer {
  /** The length of a header with no common frame. */
  readonly headerLength: number;
  readonly #layout: Layout;
  readonly #options: PackOptions | undefined;
  readonly #extensions: Uint8Array;

  constructor(layout: Layout, options: PackOptions | undefined) {
    const { source, extensions } = options ?? {};
    this.#layout = layout;
    this.#options = options;
    this.#extensions =
      source === undefined && !extensions ? NO_EXTENSIONS : encodeExtensions(source, extensions);
    this.headerLength = EXTENSIONS_START + this.#extensions.length + 2;
  }

  /** The PAC of some frames, which it may write over. Errors number them from `first`. */
  pack(frames: Frames, first = 0): OwnedBytes {
    const choice = this.#options?.common ?? "auto";
    const fields = commonFields(this.#layout, frames, choice, first);
    const pac = this.#smallest(frames, fields, choice === "auto");
    checkPacSize(pac.length, this.#options);
    return pac;
  }

  #smallest(frames: Frames, fields: number[], onlyIfSmaller: boolean): OwnedBytes {
    if (fields.length === 0) return this.#assemble(frames, NO_COMMON);
    // Each member after the first saves a byte or more; the common frame costs its masks and length.
    const inDoubt = onlyIfSmaller && frames.count - 1 <= 2 * this.#layout.maskBytes + 4;
    const plain = inDoubt ? this.#assemble(frames, NO_COMMON) : undefined;
    const [common, end] = factor(this.#layout, frames, fields);
    const factored = this.#assemble({ ...frames, end }, common);
    return plain && plain.length <= factored.length ? plain : factored;
  }

  #assemble({ sink, end, count }: Frames, common: Uint8Array): OwnedBytes {
    const lengthSize = extendedSize(common.length);
    const membersStart = this.headerLength - 2 + lengthSize + common.length;
    const pac = allocate(membersStart + end);
    numbers.setUint32(0, pac.length, true);
    numbers.setUint32(4, common.length > 0 ? HAS_COMMON : 0, true);
    numbers.setUint32(8, pac.length, true);
    numbers.setUint32(16, membersStart, true);
    numbers.setUint32(24, count, true);
    pac.set(numberBytes);
    pac.set(digestBytes(this.#layout), DIGEST_START);
    pac.set(this.#extensions, EXTENSIONS_START);
    copyBytes(numberBytes, 0, writeExtended(numbers, 0, common.length), pac, this.headerLength - 2);
    pac.set(common, membersStart - common.length);
    copyBytes(sink.bytes, 0, end, pac, membersStart);
    return pac;
  }
}

function packWith(
  layout: Layout,
  options: PackOptions | undefined,
  write: (sink: Sink) => Frames,
): OwnedBytes {
  const packer = new Packer(layout, options);
  const sink = borrowSink();
  try {
    return packer.pack(write(sink));
  } finally {
    sink.release();
  }
}

/** One PAC of some records, in their order. */
export function pack<Read, Write>(
  definition: Definition<Read, Write>,
  records: Iterable<NoInfer<Write>>,
  options?: PackOptions<keyof NoInfer<Read> & string>,
): OwnedBytes {
  const layout = layoutOf(definition);
  return packWith(layout, options, (sink) => writeFrames(layout, records, sink));
}

/** One PAC of existing frames, consecutive or in a list. They are validated, then copied as bytes. */
export function packFrames<Read, Write>(
  definition: Definition<Read, Write>,
  frames: Uint8Array | Iterable<Uint8Array>,
  options?: PackOptions<keyof NoInfer<Read> & string>,
): OwnedBytes {
  const layout = layoutOf(definition);
  return packWith(layout, options, (sink) => {
    let source = new Source(sink.bytes);
    let count = 0;
    let end = 0;
    for (const run of ArrayBuffer.isView(frames) ? [frames] : expectIterable(frames)) {
      const start = end;
      sink.reserve(start + expectBytes(run).length);
      if (source.capacity < sink.room) source = new Source(sink.bytes);
      const runEnd = copyBytes(run, 0, run.length, sink.bytes, start);
      try {
        for (; end < runEnd; count++) {
          end = scanWhole(layout, sink.bytes, end, runEnd);
          checkValues(layout, source);
        }
      } catch (error) {
        throw placed(error, { record: count }, -start);
      }
    }
    return { sink, end, count };
  });
}
