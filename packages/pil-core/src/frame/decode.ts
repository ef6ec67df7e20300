import { expectBytes } from "../bytes/bytes.js";
import { inputWindow, sourceOf, WINDOW_BYTES, type Source } from "../bytes/source.js";
import type { FastReader } from "../compile/reader.js";
import type { Layout } from "../definition/layout.js";
import { malformed, placed, type PilError } from "../errors/pil-error.js";
import type { Entries } from "../record/objects.js";
import { dropPending, fillPending, isPending, MOST_PENDING } from "../text/pending.js";
import { readRecord, type Inherited } from "./read.js";

/** The refusal of bytes that go on after what was to be read alone. */
export function trailingBytes(what: string, end: number, length: number): PilError {
  const detail = `Expected one ${what}, found ${length - end} more bytes after it`;
  return malformed("trailing-bytes", detail, end);
}

/** Scans the frame at `start` with the layout's scanner, and returns its end. */
export function scanWhole(
  { scanner }: Layout,
  input: Uint8Array,
  start: number,
  limit = input.length,
  view?: DataView,
): number {
  const end = scanner.scan(input, start, limit, view);
  if (end < 0) throw scanner.truncation(limit);
  return end;
}

function readerOf(layout: Layout, source: Source): FastReader | null {
  return source === inputWindow ? (layout.reader ?? layout.readerIfDue()) : null;
}

/** Decodes the one frame that fills `input[start..end]`. */
export function decodeFrame(
  layout: Layout,
  input: Uint8Array,
  start: number,
  end: number,
  inherited?: Inherited,
): Entries {
  const { maxValues } = layout.settings;
  const source = sourceOf(input, start, end, maxValues);
  dropPending();
  let record = readerOf(layout, source)?.(0, inherited, undefined);
  if (record) return record;

  source.budget = maxValues;
  source.row = 0;
  try {
    const frameEnd = scanWhole(layout, source.bytes, 0, source.length, source.view);
    if (frameEnd < source.length) throw trailingBytes("frame", frameEnd, source.length);
    return (record = readRecord(layout, source, inherited));
  } catch (error) {
    throw placed(error, {}, start);
  } finally {
    if (isPending()) fillPending(record ? [record] : [], layout.store);
  }
}

/** Decodes consecutive frames, and stops before one that the input cuts short. */
export class FrameReader {
  /** Where the next frame starts. */
  at: number;
  /** The number of the next record. */
  count: number;
  /** If the input ends inside the frame at `at`, a length that it must at least have; else 0. */
  needed = 0;
  readonly #layout: Layout;
  readonly #input: Uint8Array;
  readonly #inherited: Inherited | undefined;
  #budget = 0;

  constructor(layout: Layout, input: Uint8Array, at = 0, count = 0, inherited?: Inherited) {
    this.#layout = layout;
    this.#input = expectBytes(input);
    this.#inherited = inherited;
    this.at = at;
    this.count = count;
  }

  /** Every frame, under one budget. */
  all(): Entries[] {
    const records: Entries[] = [];
    this.#readUntil(this.#input.length, records);
    return records;
  }

  /** Every frame, in batches of about `bytes`, each under its own budget. */
  *batches(bytes: number): Generator<Entries[], void> {
    while (this.at < this.#input.length && this.needed === 0) {
      const records: Entries[] = [];
      try {
        this.#readUntil(Math.min(this.at + bytes, this.#input.length), records);
      } catch (error) {
        // The good frames go first. The next batch starts at the bad one, with a fresh budget.
        if (records.length === 0) throw error;
      }
      if (records.length > 0) yield records;
    }
  }

  /** Reads the frames that start before `stop`. */
  #readUntil(stop: number, records: Entries[]): void {
    const layout = this.#layout;
    const input = this.#input;
    this.#budget = layout.settings.maxValues;
    while (this.at < stop) {
      if (this.#readRange(Math.min(this.at + WINDOW_BYTES, stop), records)) continue;
      // No frame ends within the window, so measure this one where it lies.
      let end: number;
      try {
        end = layout.scanner.scan(input, this.at, input.length);
      } catch (error) {
        throw placed(error, { record: this.count });
      }
      if (end < 0) {
        this.needed = layout.scanner.needed;
        return;
      }
      this.#readRange(end, records);
    }
  }

  /** Reads the frames that end by `end`, and says whether there was one. */
  #readRange(end: number, records: Entries[]): boolean {
    const source = sourceOf(this.#input, this.at, end, this.#budget);
    const before = records.length;
    try {
      readFrames(this.#layout, source, 0, this.#inherited, records);
    } catch (error) {
      throw placed(error, { record: this.count + records.length - before }, this.at);
    } finally {
      this.at += source.done;
      this.count += records.length - before;
      this.#budget = source.budget;
    }
    return source.done > 0;
  }
}

/** Appends the record of each whole frame from `at`. Even if it throws, `source.done` is their end. */
function readFrames(
  layout: Layout,
  source: Source,
  at: number,
  inherited: Inherited | undefined,
  records: Entries[],
): void {
  const { bytes, length, view } = source;
  dropPending();
  try {
    while (at < length) {
      const reader = readerOf(layout, source);
      if (reader && (at = reader(at, inherited, records)) === length) break;
      const frameEnd = layout.scanner.scan(bytes, at, length, view);
      if (frameEnd < 0) break;
      source.row = records.length;
      records.push(readRecord(layout, source, inherited));
      at = frameEnd;
      if (isPending(MOST_PENDING)) fillPending(records, layout.store);
    }
  } finally {
    source.done = at;
    if (isPending()) fillPending(records, layout.store);
  }
}

/** The records from `start` on, if the input fits the window and has no fault to be explained. */
export function decodeFew(
  layout: Layout,
  input: Uint8Array,
  start: number,
  inherited?: Inherited,
): Entries[] | undefined {
  const { length } = expectBytes(input);
  if (length > WINDOW_BYTES) return undefined;
  const source = sourceOf(input, 0, length, layout.settings.maxValues);
  const records: Entries[] = [];
  try {
    readFrames(layout, source, start, inherited, records);
  } catch {
    return undefined;
  }
  return source.done === length ? records : undefined;
}

/** Decodes frames that fill the input. */
export function decodeFrames(layout: Layout, input: Uint8Array): Entries[] {
  const few = decodeFew(layout, input, 0);
  if (few) return few;
  const reader = new FrameReader(layout, input);
  const records = reader.all();
  if (reader.needed > 0) throw layout.scanner.truncation(input.length).at({ record: reader.count });
  return records;
}
