/** Memory of its own, whose content is not to be relied on. The web offers only zeroed memory. */
export function unfilled(length: number): Uint8Array<ArrayBuffer> {
  return new Uint8Array(length);
}
