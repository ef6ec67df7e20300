import { concat } from "../../container/bytes.js";

const [SIGNATURE_BYTES, FRAME_BYTES] = [8, 12];
const [IEND, TEXT] = [0x49454e44, 0x74455874];

/** Whether a file begins as a PNG does. Its first byte is not UTF-8. */
export function isPng(head: string): boolean {
  return head.startsWith("\ufffdPNG");
}

/** The chunks of a PNG, uncopied. Throws if one claims to be longer than the file. */
export function pngChunks(png: Uint8Array): { isText: boolean; bytes: Uint8Array }[] {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  const chunks = [];
  for (let at = SIGNATURE_BYTES, type; type !== IEND;) {
    const end = at + FRAME_BYTES + view.getUint32(at);
    if (end > png.length) throw new RangeError();
    type = view.getUint32(at + 4);
    chunks.push({ isText: type === TEXT, bytes: png.subarray(at, end) });
    at = end;
  }
  return chunks;
}

/** The same picture, without the chunks that can hold a card. */
export function withoutTextChunks(png: Uint8Array): Uint8Array {
  const kept = pngChunks(png).flatMap(({ isText, bytes }) => (isText ? [] : [bytes]));
  return concat([png.subarray(0, SIGNATURE_BYTES), ...kept]);
}
