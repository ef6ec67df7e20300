import { isUtf8, lengthAsText } from "#utf8";
import type { ChunkDecoder } from "../../file/text.js";
import { LF } from "../bytes.js";
import { viewOf } from "@pilpack/core/scan";
import {
  LAST_LINE_END,
  LINES,
  MEMORY_BYTES,
  TEXT,
  TEXT_BYTES,
  ZEROS_AFTER_TEXT,
} from "./memory.js";

/** A general reader, as far as something that reads records in its place must know it. */
export interface GeneralReader {
  /** Where to stop the text from `at`, no sooner than `from`, for it to be idle. 0 if nowhere. */
  endOfPiece: (text: Uint8Array, at: number, from: number) => number;
  /** Whether it has stopped between two records. */
  isIdle: () => boolean;
  /** Whether the text from `at` is only the start of a record, because it stops at `end`. */
  isCut: (at: number, end: number) => boolean;
  /** Tells it of the line ends, and then the characters, that it has not seen. */
  skip: (lines: number, characters: number) => void;
}

/** Takes the ordinary records from `at` on, and returns where it stopped. */
export type ReadRecords = (at: number) => number;

/** A general reader, and what takes records from it. */
export interface FastReader {
  readonly general: GeneralReader;
  readonly readRecords: ReadRecords;
}

/** Small pieces of text stay in the cache, and let their records die young, which is cheap. */
export const PIECE_BYTES = 2 ** 16;

/** Taking less than this does not repay leaving the general reader, which then gets more at once. */
const WORTH_READING = 1024;
const LONGEST_PAUSE = 2 ** 16;

/**
 * Stands between a file's bytes and its general reader, and passes on as text only what a fast reader does
 * not take. The reader has dealt with each piece by the time that it asks for the next.
 */
export class FastPath {
  readonly bytes = new Uint8Array(MEMORY_BYTES);
  readonly view = viewOf(this.bytes);
  /** The fast reader that is open just now, if any. */
  #readerNow: () => FastReader | undefined = () => undefined;
  #unread: Uint8Array = new Uint8Array();
  /** The text in memory that is still to be read, and whether that is only the start of a record. */
  #at = TEXT;
  #end = TEXT;
  #isCut = false;
  #pause = 0;

  /** Whether it holds back the start of a record. */
  get isHolding(): boolean {
    return this.#at < this.#end;
  }

  /** Opens a fast reader beside whichever reader is the `current` one, once there is text for it. */
  follow<Reader>(
    current: () => Reader | undefined,
    open: (reader: Reader) => FastReader | undefined,
  ): void {
    let last: { reader?: Reader | undefined; fast?: FastReader | undefined } = {};
    this.#readerNow = () => {
      const reader = current();
      if (reader !== last.reader)
        last = { reader, fast: reader === undefined ? undefined : open(reader) };
      return last.fast;
    };
  }

  /** Takes the next chunk, once `nextText` has finished the last. */
  feed(chunk: Uint8Array): void {
    this.#unread = chunk;
  }

  /**
   * The next text of the chunk that is left for the general reader, if any. It is no generator, as
   * those are slow to optimise, and each thread would pay for that.
   */
  nextText(decoder: ChunkDecoder): string | undefined {
    for (;;) {
      const text = this.#at < this.#end && !this.#isCut ? this.#sift(decoder) : undefined;
      if (text !== undefined || this.#unread.length === 0) return text;
      let length = PIECE_BYTES;
      // After a character of one byte nothing is carried over, which spares the next piece a copy.
      while (this.#unread[length - 1]! >= 0x80 && length > PIECE_BYTES / 2) length--;
      const whole = decoder.wholeCharacters(this.#unread.subarray(0, length));
      this.#unread = this.#unread.subarray(length);
      if (!this.#readerNow() || !isUtf8(whole)) return this.rest(decoder) + decoder.decode(whole);
      this.#load(whole);
    }
  }

  /** The start of a record that has been held back for the next chunk. */
  rest(decoder: ChunkDecoder): string {
    const held = this.bytes.subarray(this.#at, this.#end);
    this.#at = this.#end;
    return decoder.decode(held);
  }

  #load(piece: Uint8Array): void {
    const { bytes } = this;
    const start = TEXT + this.#end - this.#at;
    bytes.copyWithin(TEXT, this.#at, this.#end);
    bytes.set(piece, start);
    this.#at = TEXT;
    this.#end = start + piece.length;
    this.#isCut = false;
    bytes.fill(0, this.#end, this.#end + ZEROS_AFTER_TEXT);
  }

  /** Reads on in memory, as far as the next text for the general reader. */
  #sift(decoder: ChunkDecoder): string | undefined {
    const end = this.#end;
    const fast = this.#readerNow();
    let at = this.#at;
    if (fast?.general.isIdle()) {
      const stop = this.#readRecords(fast, at, decoder);
      this.#pause = stop - at < WORTH_READING ? Math.min(2 * this.#pause + 16, LONGEST_PAUSE) : 0;
      this.#at = at = stop;
      this.#isCut = at === end || (end - at < TEXT_BYTES / 2 - 4 && fast.general.isCut(at, end));
      if (this.#isCut) return undefined;
    }
    const from = fast?.general.isIdle() ? at + this.#pause : at;
    this.#at = (fast?.general.endOfPiece(this.bytes.subarray(0, end), at, from) ?? 0) || end;
    return decoder.decode(this.bytes.subarray(at, this.#at));
  }

  #readRecords({ readRecords, general }: FastReader, start: number, decoder: ChunkDecoder): number {
    const { bytes, view } = this;
    view.setInt32(LINES, 0, true);
    view.setInt32(LAST_LINE_END, 0, true);
    const stop = readRecords(start);
    // Line ends have been counted in the record that was given up, too.
    let lines = view.getInt32(LINES, true);
    for (let at = view.getInt32(LAST_LINE_END, true); at >= stop; at--)
      if (bytes[at] === LF) lines--;
    const lineStart = lines > 0 ? bytes.lastIndexOf(LF, stop - 1) + 1 : start;
    const characters = lineStart < stop ? lengthAsText(bytes.subarray(lineStart, stop)) : 0;
    general.skip(lines, characters);
    decoder.skip(lines, characters);
    return stop;
  }
}
