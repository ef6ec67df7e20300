import { OFFSET, slotOf, STAGE_BYTES } from "@pilpack/core/stage";

// One block of memory holds the core's stage, the text, and the frames, at fixed addresses. Values
// then pass between functions as numbers, and the engine sees a single view.

/** How many line ends have been passed, and where the last of them is. */
export const LINES = STAGE_BYTES;
export const LAST_LINE_END = STAGE_BYTES + 4;
/** Where the next text goes that has had its escapes undone, and the next value of any other kind. */
export const NEXT_UNESCAPED = STAGE_BYTES + 8;
export const NEXT_VALUE = STAGE_BYTES + 12;

/** The most text at once: a chunk, and a record that the chunk before it cut. Zeros follow it. */
export const TEXT_BYTES = 2 ** 17 + 8;
export const ZEROS_AFTER_TEXT = 64;

// Each area has room for the most that so much text can become.
export const TEXT = STAGE_BYTES + 16;
export const FRAMES = TEXT + TEXT_BYTES + ZEROS_AFTER_TEXT;
export const UNESCAPED = FRAMES + 4 * TEXT_BYTES;
export const ELEMENTS = UNESCAPED + 4 * TEXT_BYTES;
export const VALUES = ELEMENTS + 9 * TEXT_BYTES;
/** A record whose values have passed this is given up before anything that could add more than its text does. */
export const LAST_VALUE = VALUES + TEXT_BYTES;
export const MEMORY_BYTES = LAST_VALUE + 12 * TEXT_BYTES;

/**
 * Stages the value whose text starts at `at`, for the field with an `index`. It returns the text's
 * end, or -1 to leave the value to the general reader. The caller checks what follows it.
 */
export type ReadValue = (view: DataView, at: number, index: number, option: number) => number;

/** Stages the bytes from `start` to `end` as a field's value. */
export function stageSpan(view: DataView, index: number, start: number, end: number): void {
  view.setUint8(index, OFFSET);
  view.setInt32(slotOf(index), start, true);
  view.setInt32(slotOf(index) + 4, end, true);
}

/** Where a staged OFFSET value starts. */
export function startOf(view: DataView, index: number): number {
  return view.getInt32(slotOf(index), true);
}

/** Where it ends. */
export function endOf(view: DataView, index: number): number {
  return view.getInt32(slotOf(index) + 4, true);
}

/** Counts the line end at `at`, once, however often the text around it is read. */
export function countLine(view: DataView, at: number): void {
  if (at <= view.getInt32(LAST_LINE_END, true)) return;
  view.setInt32(LAST_LINE_END, at, true);
  view.setInt32(LINES, view.getInt32(LINES, true) + 1, true);
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** A range of valid UTF-8 as a string. */
export function textIn({ buffer }: DataView, start: number, end: number): string {
  return decoder.decode(new Uint8Array(buffer, start, end - start));
}
