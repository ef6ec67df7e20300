import { Decoder } from "cbor-x/decode-no-eval";
import { copyBytes, copyOf, plainBytes } from "../bytes/bytes.js";
import { CHANGED_BY_CBOR_X, HAS_MAP, OPAQUE, WIDE_BIGINT, WIDE_NUMBER } from "./scan.js";

/** The types of this build of cbor-x do not resolve, and leave out that `decode` takes a length. */
interface PlainDecoder {
  int64AsNumber: boolean;
  decode: (bytes: Uint8Array, length: number) => unknown;
}

const decoder = new (Decoder as new (options: object) => PlainDecoder)({
  useRecords: false,
  mapsAsObjects: true,
  copyBuffers: true,
});

/** cbor-x caches a DataView on its input, so reusing one input saves making one for each item. */
const input = new Uint8Array(8192);

/** Whether cbor-x gives the right value for a scanned item with these traits. */
export function suitsCborX(traits: number): boolean {
  const bothWidths = traits & WIDE_NUMBER && traits & WIDE_BIGINT;
  // It assigns keys, which for one such as `toString` throws where `Object.prototype` is frozen.
  const mayThrow = traits & HAS_MAP && !Object.isExtensible(Object.prototype);
  return !(traits & (OPAQUE | CHANGED_BY_CBOR_X)) && !bothWidths && !mayThrow;
}

/** Builds a scanned item that suits cbor-x. */
export function decodePlain(
  bytes: Uint8Array,
  start: number,
  end: number,
  traits: number,
): unknown {
  decoder.int64AsNumber = !(traits & WIDE_BIGINT);
  const length = end - start;
  if (length > input.length) return decoder.decode(copyOf(plainBytes(bytes), start, end), length);
  copyBytes(bytes, start, end, input, 0);
  return decoder.decode(input, length);
}
