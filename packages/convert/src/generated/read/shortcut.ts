import { isUtf8, lengthAsText } from "#utf8";
import type { ChunkDecoder } from "../../file/text.js";
import { LF } from "../bytes.js";
import { viewOf } from "../../view.js";
import {
  LAST_LINE_END,
  LINES,
  MEMORY_BYTES,
  TEXT,
  TEXT_BYTES,
  ZEROS_AFTER_TEXT,
} from "./memory.js";

/** A general reader, as far as something that reads records in its place must know it. */
export interface Standby {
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
export type TakeRecords = (at: number) => number;

/** A general reader, and what takes records from it. */
export interface Lane {
  readonly standby: Standby;
  readonly take: TakeRecords;
}

/** Taking less than this does not repay leaving the general reader, which then gets more at once. */
const WORTH_TAKING = 1024;
const LONGEST_PAUSE = 2 ** 16;

/**
 * Stands between a file's bytes and its general reader, and passes on as text only what a lane does
 * not take. The reader has dealt with each piece by the time that it asks for the next.
 */
export class Shortcut {
  readonly bytes = new Uint8Array(MEMORY_BYTES);
  readonly view = viewOf(this.bytes);
  /** The lane that is open just now, if any. */
  #laneOf: () => Lane | undefined = () => undefined;
  /** The end of the text in memory. Between chunks, that is the start of a record that was cut. */
  #end = TEXT;
  #pause = 0;

  /** Opens a lane beside whichever reader is the `current` one, once there is text for it. */
  follow<Reader>(
    current: () => Reader | undefined,
    open: (reader: Reader) => Lane | undefined,
  ): void {
    let last: { reader?: Reader | undefined; lane?: Lane | undefined } = {};
    this.#laneOf = () => {
      const reader = current();
      if (reader !== last.reader)
        last = { reader, lane: reader === undefined ? undefined : open(reader) };
      return last.lane;
    };
  }

  /** The text of a chunk that is left for the general reader. */
  *sift(chunk: Uint8Array, decoder: ChunkDecoder): Generator<string, void> {
    const { bytes } = this;
    const whole = decoder.wholeCharacters(chunk);
    if (!this.#laneOf() || !isUtf8(whole)) {
      yield* this.rest(decoder);
      yield decoder.decode(whole);
      return;
    }
    bytes.set(whole, this.#end);
    const end = this.#end + whole.length;
    const text = bytes.subarray(0, end);
    bytes.fill(0, end, end + ZEROS_AFTER_TEXT);

    let at = TEXT;
    while (at < end) {
      const lane = this.#laneOf();
      if (lane?.standby.isIdle()) {
        const stop = this.#take(lane, at, decoder);
        this.#pause = stop - at < WORTH_TAKING ? Math.min(2 * this.#pause + 16, LONGEST_PAUSE) : 0;
        at = stop;
        if (at === end || (end - at < TEXT_BYTES / 2 - 4 && lane.standby.isCut(at, end))) break;
      }
      const from = lane?.standby.isIdle() ? at + this.#pause : at;
      const next = (lane?.standby.endOfPiece(text, at, from) ?? 0) || end;
      yield decoder.decode(bytes.subarray(at, next));
      at = next;
    }
    bytes.copyWithin(TEXT, at, end);
    this.#end = TEXT + end - at;
  }

  /** The start of a record that has been held back for the next chunk. */
  *rest(decoder: ChunkDecoder): Generator<string, void> {
    const held = this.bytes.subarray(TEXT, this.#end);
    this.#end = TEXT;
    if (held.length > 0) yield decoder.decode(held);
  }

  #take({ take, standby }: Lane, start: number, decoder: ChunkDecoder): number {
    const { bytes, view } = this;
    view.setInt32(LINES, 0, true);
    view.setInt32(LAST_LINE_END, 0, true);
    const stop = take(start);
    // Line ends have been counted in the record that was given up, too.
    let lines = view.getInt32(LINES, true);
    for (let at = view.getInt32(LAST_LINE_END, true); at >= stop; at--)
      if (bytes[at] === LF) lines--;
    const lineStart = lines > 0 ? bytes.lastIndexOf(LF, stop - 1) + 1 : start;
    const characters = lineStart < stop ? lengthAsText(bytes.subarray(lineStart, stop)) : 0;
    standby.skip(lines, characters);
    decoder.skip(lines, characters);
    return stop;
  }
}
