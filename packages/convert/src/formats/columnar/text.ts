const strict = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
const loose = new TextDecoder("utf-8", { ignoreBOM: true });

const WINDOW_BYTES = 2 ** 13;

/** UTF-8 as a string. Bad UTF-8 throws. */
export function textOf(bytes: Uint8Array): string {
  return strict.decode(bytes);
}

/** Reads the strings that lie in some bytes. Neighbours in ASCII share one call of the decoder. */
export function textsIn(bytes: Uint8Array): (start: number, end: number) => string {
  let [from, to, window] = [0, 0, ""];
  return (start, end) => {
    if (end > to && start >= from) {
      [from, to] = [start, Math.min(bytes.length, Math.max(end, start + WINDOW_BYTES))];
      window = loose.decode(bytes.subarray(from, to));
    }
    if (start >= from && window.length === to - from) {
      const text = window.slice(start - from, end - from);
      if (!text.includes("\ufffd")) return text;
    }
    return textOf(bytes.subarray(start, end));
  };
}
