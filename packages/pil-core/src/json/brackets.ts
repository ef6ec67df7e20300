const [NEWLINE, QUOTE, BACKSLASH] = [0x0a, 0x22, 0x5c];
const [OPEN_BRACKET, CLOSE_BRACKET, OPEN_BRACE, CLOSE_BRACE] = [0x5b, 0x5d, 0x7b, 0x7d];

/** Finds where an array or object ends, by its quotes and brackets alone, in text that is cut anywhere. */
export class BracketScanner {
  #depth = 0;
  #inString = false;
  #isEscaped = false;
  readonly #onNewline: (at: number) => void;

  /** `onNewline` is given the place of each line end that is passed. */
  constructor(onNewline: (at: number) => void = () => undefined) {
    this.#onNewline = onNewline;
  }

  /** Whether the last chunk stopped inside the value. */
  get isOpen(): boolean {
    return this.#depth > 0;
  }

  /**
   * Reads from a value's first bracket, or on through an open one, and returns where it or the chunk
   * ends. No string spans lines, so one that tries to ends the value, for a parser to refuse.
   */
  pass(chunk: string, start: number): number {
    let depth = this.#depth;
    let inString = this.#inString;
    let at = this.#isEscaped ? start + 1 : start;
    let isOver = false;
    for (; at < chunk.length && !isOver; at++) {
      const code = chunk.charCodeAt(at);
      if (code === QUOTE) {
        inString = !inString;
      } else if (inString) {
        if (code === BACKSLASH) at++;
        else isOver = code === NEWLINE;
      } else if (code === NEWLINE) {
        this.#onNewline(at);
      } else if (code === OPEN_BRACE || code === OPEN_BRACKET) {
        depth++;
      } else if (code === CLOSE_BRACE || code === CLOSE_BRACKET) {
        isOver = --depth === 0;
      }
    }
    this.#depth = isOver ? 0 : depth;
    this.#inString = inString && !isOver;
    this.#isEscaped = at > chunk.length;
    return Math.min(at, chunk.length);
  }
}
