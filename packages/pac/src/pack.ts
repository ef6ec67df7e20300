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
  viewOf,
  writeExtended,
  writeFrames,
  type Frames,
  type Layout,
  type OwnedBytes,
  type Sink,
} from "@pilpack/core/scan";
import { checkPacSize, HAS_COMMON, SMALLEST_PAC, type PacLimits } from "./envelope.js";
import { encodeExtensions, EXTENSIONS_START, type Extension } from "./extensions.js";
import { commonFields, factor, type CommonChoice } from "./factor.js";
import { fitsWith, sharedBy } from "./shared.js";
import { merger } from "./splice.js";
import { templateOf } from "./template.js";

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

const NO_COMMON: Uint8Array = new Uint8Array(0);
const NO_EXTENSIONS = new Uint8Array(2);
/** Where the length of a common frame is put together. */
const lengthBytes = new Uint8Array(6);
const lengthView = viewOf(lengthBytes);

/** Turns frames into PACs, under options that are checked once. */
export class Packer {
  /** The length of a header with no common frame. */
  readonly headerLength: number;
  readonly choice: CommonChoice;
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
    this.choice = options?.common ?? "auto";
  }

  /** Where the members start behind a common frame this long. Frames written there need not be moved. */
  membersStart(length: number): number {
    return this.headerLength - 2 + extendedSize(length) + length;
  }

  /** Whether so many records are sure to shrink by a common value. */
  repays(count: number): boolean {
    // Each member after the first saves a byte or more; the common frame costs its masks and length.
    return count - 1 > 2 * this.#layout.maskBytes + 4;
  }

  /**
   * The PAC of some frames, which it may write over, and of the `shared` fields that they lack.
   * Errors number them from `first`.
   */
  pack(frames: Frames, first = 0, shared: Uint8Array = NO_COMMON): OwnedBytes {
    const fields = commonFields(this.#layout, frames, this.choice, first);
    const pac = fields ? this.#factored(frames, fields, shared) : this.#assemble(frames, shared);
    checkPacSize(pac.length, this.#options);
    return pac;
  }

  #factored(frames: Frames, fields: number[], shared: Uint8Array): OwnedBytes {
    const inDoubt = this.choice === "auto" && !this.repays(frames.count);
    const plain = inDoubt ? this.#assemble(frames, NO_COMMON, "copy") : undefined;
    const [found, end] = factor(this.#layout, frames, fields);
    const common = shared.length > 0 ? merger(this.#layout, shared, 0)(found, 0) : found;
    const factored = this.#assemble({ ...frames, end }, common);
    return plain && plain.length <= factored.length ? plain : factored;
  }

  /** It may hand over the sink's own buffer, unless the frames are still needed. */
  #assemble({ sink, start, end, count }: Frames, common: Uint8Array, how?: "copy"): OwnedBytes {
    const membersStart = this.membersStart(common.length);
    const inPlace = start === membersStart && how !== "copy";
    const pac = inPlace ? sink.take(end) : allocate(membersStart + end - start);
    if (!inPlace) copyBytes(sink.bytes, start, end, pac, membersStart);
    const flags = common.length > 0 ? HAS_COMMON : 0;
    pac.set(templateOf(this.#layout).fill(pac.length, count, membersStart, flags).bytes);
    if (membersStart === SMALLEST_PAC) return pac;
    pac.set(this.#extensions, EXTENSIONS_START);
    const lengthEnd = writeExtended(lengthView, 0, common.length);
    pac.set(common, copyBytes(lengthBytes, 0, lengthEnd, pac, this.headerLength - 2));
    return pac;
  }
}

/** One PAC of some records, in their order. */
export function pack<Read, Write>(
  definition: Definition<Read, Write>,
  records: Iterable<NoInfer<Write>>,
  options?: PackOptions<keyof NoInfer<Read> & string>,
): OwnedBytes {
  const layout = layoutOf(definition);
  const packer = new Packer(layout, options);
  const many = Array.isArray(records) && packer.repays(records.length);
  const shared = many ? sharedBy(layout, records, packer.choice) : undefined;
  const sink = borrowSink();
  try {
    if (shared) {
      const start = packer.membersStart(shared.frame.length);
      const members = writeFrames(layout, records, sink, start, shared.omitted);
      if (fitsWith(layout, members, shared)) return packer.pack(members, 0, shared.frame);
    }
    return packer.pack(writeFrames(layout, records, sink, packer.headerLength));
  } finally {
    sink.release();
  }
}

/** One PAC of existing frames, consecutive or in a list. They are validated, then copied as bytes. */
export function packFrames<Read, Write>(
  definition: Definition<Read, Write>,
  frames: Uint8Array | Iterable<Uint8Array>,
  options?: PackOptions<keyof NoInfer<Read> & string>,
): OwnedBytes {
  const layout = layoutOf(definition);
  const packer = new Packer(layout, options);
  const sink = borrowSink();
  try {
    return packer.pack(copyFrames(layout, frames, sink));
  } finally {
    sink.release();
  }
}

function copyFrames(layout: Layout, frames: Uint8Array | Iterable<Uint8Array>, sink: Sink): Frames {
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
  return { sink, start: 0, end, count };
}
