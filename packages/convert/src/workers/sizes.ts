/** The sizes, in bytes, by which large files are sampled and shared out. No output depends on the machine. */
export const SIZES = {
  /** Less content than this is surveyed whole, and read in one piece. */
  large: 2 ** 22,
  /** A file's first stretch, from which each reader learns its layout. */
  head: 2 ** 18,
  /** Each later stretch of text. It makes about one full PAC. */
  stretch: 2 ** 22,
  /** How far to look for the end of a record. */
  window: 2 ** 14,
  /** A sample has so many pieces of a window's size. */
  pieces: 64,
  /** A stretch of PACs, once inflated. */
  pacs: 2 ** 19,
  /** So much text repays the start of a worker, which has to optimise the code again. */
  perWorker: 2 ** 25,
};
