// A cut is only a good guess at where a record ends. The readers find out whether it was one.

/** How a file of text is cut. */
export interface Cutter {
  /** The least length of its head. */
  readonly headBytes: number;
  /** About how many bytes of JSON take as long to read as one of its own. */
  readonly density: number;
  /** What makes a whole file of the text up to a cut. */
  readonly closing: Uint8Array;
  /** The first place in some of its bytes where a record seems to end, or -1. */
  find(bytes: Uint8Array): number;
}

/** A character for each byte, so that places agree. The marks that matter are ASCII. */
export const BYTEWISE = new TextDecoder("latin1");
