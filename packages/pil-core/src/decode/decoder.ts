import type { Source } from "../bytes/source.js";
import type { CompileMaker } from "../record/maker.js";
import { type Deferred, isSparse } from "../compile/deferred.js";
import type { Layout } from "../definition/layout.js";
import { malformed, placed, type PilError } from "../errors/pil-error.js";
import { FrameScanner } from "../frame/scan.js";
import type { MakeObject } from "../nesting/nest.js";
import type { Entries } from "../record/objects.js";
import { RecordReader, type Inherited } from "./record.js";
import { fieldReaders, type CborPart, type FieldReader } from "./types.js";
import { inputWindow, sourceOf, WINDOW_BYTES } from "./window.js";

/**
 * Straight-line code that reads ordinary frames from the input window. It holds guards, not rules:
 * at anything unusual it stops, and the plain reader finishes the frame or says what is wrong.
 */
export interface FastReader {
  /** The record of the one frame that fills the window. */
  (at: 0, inherited: Inherited | undefined, records: undefined): Entries | undefined;
  /** Appends records from `at` for as long as it can, and returns where it stopped. */
  (at: number, inherited: Inherited | undefined, records: Entries[]): number;
}

/** Code in pieces for a wide Definition. It reads the frame that `scanner` is on, unless that is unusual. */
export type ScannedReader = (
  scanner: FrameScanner,
  source: Source,
  inherited: Inherited | undefined,
) => Entries | undefined;

/** A Definition's generated code, which is of one kind or the other. */
export interface Generated {
  readonly fast?: Deferred<FastReader>;
  readonly wide?: Deferred<ScannedReader>;
}

/** The part of a reader that generates code. */
export interface CodegenPart {
  readonly defer: (layout: Layout, readers: readonly FieldReader[], eager: boolean) => Generated;
  readonly compileMaker: CompileMaker;
  readonly sharedMakers: () => MakeObject;
}

/** What a reader can be given, beyond the least. */
export interface ReaderParts {
  readonly cbor?: CborPart | undefined;
  readonly codegen?: CodegenPart | undefined;
}

/** How far a call has got among consecutive frames. */
export class Progress {
  /** Where the next frame starts. */
  at: number;
  /** The number of the next record. */
  count: number;
  /** If the input ends inside the frame at `at`, a length that it must at least have; else 0. */
  needed = 0;

  constructor(at = 0, count = 0) {
    this.at = at;
    this.count = count;
  }
}

/** The refusal of bytes that go on after a frame that was to be read alone. */
export function trailingBytes(end: number, length: number): PilError {
  const detail = `Expected one frame, found ${length - end} more bytes after it`;
  return malformed("trailing-bytes", detail, end);
}

/** Turns frames into records, by generated code where it can and otherwise by the plain reader. */
export class Decoder {
  readonly layout: Layout;
  readonly readers: readonly FieldReader[];
  readonly cbor: CborPart | undefined;
  readonly #scanner: FrameScanner;
  readonly #plain: RecordReader;
  readonly #fast: Deferred<FastReader> | undefined;
  readonly #wide: Deferred<ScannedReader> | undefined;

  constructor(layout: Layout, { cbor, codegen }: ReaderParts, eager = false) {
    this.layout = layout;
    const makers = layout.settings.codegen ? codegen : undefined;
    this.readers = fieldReaders(layout, cbor, makers?.compileMaker);
    this.cbor = cbor;
    this.#scanner = new FrameScanner(layout);
    this.#plain = new RecordReader(layout, this.readers, makers?.sharedMakers());
    const generated = codegen?.defer(layout, this.readers, eager);
    this.#fast = generated?.fast;
    this.#wide = generated?.wide;
  }

  /** The end of the frame at `start`, found from its masks and offsets alone. */
  endOf(input: Uint8Array, start: number): number {
    return this.#scanner.scanWhole(input, start, input.length);
  }

  /** The record of the one frame that fills `input[start..end]`. */
  one(input: Uint8Array, start: number, end: number, inherited?: Inherited): Entries {
    const { maxValues } = this.layout.settings;
    const source = sourceOf(input, start, end, maxValues);
    const record = this.#fastFor(source)?.(0, inherited, undefined);
    if (record) return record;

    source.budget = maxValues;
    try {
      const frameEnd = this.#scanner.scanWhole(source.bytes, 0, source.length);
      if (frameEnd < source.length) throw trailingBytes(frameEnd, source.length);
      return this.#readScanned(source, inherited);
    } catch (error) {
      throw placed(error, {}, start);
    }
  }

  /** The records of frames that fill the input. */
  all(input: Uint8Array): Entries[] {
    const records: Entries[] = [];
    const progress = new Progress();
    this.append(records, input, progress, input.length);
    this.refuseRest(input, progress);
    return records;
  }

  /** Refuses the unfinished frame that `append` stopped at, if there is one. */
  refuseRest(input: Uint8Array, { at, count }: Progress): void {
    try {
      if (at < input.length) this.endOf(input, at);
    } catch (error) {
      throw placed(error, { record: count });
    }
  }

  /**
   * Appends the records of the frames that start before `stop`, under one budget. It stops before a
   * frame that the input cuts short. Even if it throws, `progress` covers what was appended.
   */
  append(
    records: Entries[],
    input: Uint8Array,
    progress: Progress,
    stop: number,
    inherited?: Inherited,
  ): void {
    let budget = this.layout.settings.maxValues;
    let end = 0;
    // Code in pieces reads frames where they lie, and those are often longer than the window.
    const stride = this.#wide ? 1 << 30 : WINDOW_BYTES;
    while (progress.at < stop) {
      const start = progress.at;
      const source = sourceOf(input, start, end || Math.min(start + stride, stop), budget);
      this.#appendFrom(source, records, progress, inherited);
      budget = source.budget;
      // If no frame ends within the window, the next one is measured and read where it lies.
      end = progress.at > start ? 0 : this.#measure(input, progress);
      if (end < 0) return;
    }
  }

  #measure(input: Uint8Array, progress: Progress): number {
    try {
      const end = this.#scanner.scan(input, progress.at, input.length);
      if (end < 0) progress.needed = this.#scanner.needed;
      return end;
    } catch (error) {
      throw placed(error, { record: progress.count });
    }
  }

  /** Appends the record of each whole frame in a source that starts at `progress.at`. */
  #appendFrom(source: Source, records: Entries[], progress: Progress, inherited?: Inherited): void {
    const { bytes, length } = source;
    const first = progress.count - records.length;
    let at = 0;
    try {
      while (at < length) {
        at = this.#fastFor(source)?.(at, inherited, records) ?? at;
        const frameEnd = at < length ? this.#scanner.scan(bytes, at, length) : -1;
        if (frameEnd < 0) break;
        records.push(this.#readScanned(source, inherited));
        at = frameEnd;
      }
    } catch (error) {
      throw placed(error, { record: first + records.length }, progress.at);
    } finally {
      progress.at += at;
      progress.count = first + records.length;
    }
  }

  #readScanned(source: Source, inherited: Inherited | undefined): Entries {
    const scanner = this.#scanner;
    const record = this.#wide?.get()?.(scanner, source, inherited);
    if (record) return record;
    if (isSparse(this.layout, scanner.presentCount + (inherited?.count ?? 0))) this.#wide?.putOff();
    return this.#plain.read(scanner, source, inherited);
  }

  #fastFor(source: Source): FastReader | undefined {
    return source === inputWindow ? this.#fast?.get() : undefined;
  }
}
