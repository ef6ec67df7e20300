/** Sizes under which a file of some 100 KB is large, and has many stretches. */
export const SMALL_SIZES = {
  large: 2 ** 17,
  head: 2 ** 16 + 2 ** 12,
  stretch: 2 ** 15,
  window: 2 ** 9,
  pieces: 4,
  pacs: 2 ** 13,
  perWorker: Infinity,
};
