const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** Whether bytes are valid UTF-8. */
export function isUtf8(bytes: Uint8Array): boolean {
  try {
    decoder.decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** The length that some valid UTF-8 has as a string. */
export function lengthAsText(bytes: Uint8Array): number {
  return decoder.decode(bytes).length;
}
