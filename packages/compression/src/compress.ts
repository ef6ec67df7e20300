import { gzip } from "#gzip";
import type { OwnedBytes, StreamOf } from "@pilpack/core";
import { bytesOf, checkOptions, itemsOf } from "@pilpack/core/scan";
import { GZIP, scanHeader, setU32, WRAPPER_BYTES } from "@pilpack/pac/scan";

/** Options of `compress`. */
export interface CompressOptions {
  /** From 1, the fastest, to 9, the smallest; 0 never compresses. 6 by default, as in gzip. */
  readonly level?: number | undefined;
}

const COMPRESS_RULES = { level: { min: 0, max: 9 } };

/** A PAC in the gzip wrapper, or the PAC itself if that is no larger. */
export function compress<Memory extends ArrayBufferLike>(
  input: Uint8Array<Memory> | Memory,
  options?: CompressOptions,
): Uint8Array<Memory> | OwnedBytes {
  const { level = 6 } = checkOptions(options, COMPRESS_RULES);
  const pac = bytesOf(input) as Uint8Array<Memory>;
  // The PAC is already in memory, so its size is no danger here.
  const { count } = scanHeader(pac, { maxPacBytes: Infinity });
  const member = gzip(pac, level);
  if (WRAPPER_BYTES + member.length >= pac.length) return pac;

  const wrapped = new Uint8Array(WRAPPER_BYTES + member.length);
  [wrapped.length, GZIP, pac.length, count].forEach((word, i) => setU32(wrapped, 4 * i, word));
  wrapped.set(member, WRAPPER_BYTES);
  return wrapped;
}

/** Compresses each PAC of a stream, such as that of `packStream`. */
export async function* compressStream<Memory extends ArrayBufferLike>(
  pacs: StreamOf<Uint8Array<Memory> | Memory>,
  options?: CompressOptions,
): AsyncGenerator<Uint8Array<Memory> | OwnedBytes, void> {
  checkOptions(options, COMPRESS_RULES);
  for await (const pac of itemsOf(pacs)) yield compress(pac, options);
}
