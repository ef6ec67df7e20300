import { createScanner } from "jsonc-parser";
import type { Span } from "./syntax.js";

/** Where a record is in JSON text, and where each of its own keys is. */
export interface RecordSpan extends Span {
  readonly keys: ReadonlyMap<string, Span>;
  /** False if the text ends inside it. */
  readonly isClosed: boolean;
}

/** The places of the records that `JsonReader` would give, for marking one in an editor. It checks nothing. */
export function* recordSpans(text: string): Generator<RecordSpan, void> {
  const scanner = createScanner(text, true);
  let [depth, start] = [0, 0];
  let keys = new Map<string, Span>();
  let previous = { value: "", offset: 0, length: 0 };
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const offset = scanner.getTokenOffset();
    const mark = text[offset];
    if (mark === "{" && depth++ === 0) {
      start = offset;
      keys = new Map();
    } else if (mark === "}" && depth > 0 && --depth === 0) {
      yield { offset: start, length: offset + 1 - start, keys, isClosed: true };
    } else if (mark === ":" && depth === 1) {
      keys.set(previous.value, { offset: previous.offset, length: previous.length });
    }
    previous = { value: scanner.getTokenValue(), offset, length: scanner.getTokenLength() };
  }
  if (depth > 0) yield { offset: start, length: text.length - start, keys, isClosed: false };
}
