import { gzip } from "#gzip";
import type { StreamOf } from "@pilpack/core";
import { allocate, itemsOf, viewOf, wholeNumber } from "@pilpack/core/scan";
import { GZIP, HeaderScanner, WRAPPER_BYTES } from "@pilpack/pac/scan";

/** Options of `compress`. */
export interface CompressOptions {
  /** From 1, the fastest, to 9, the smallest; 0 never compresses. 6 by default, as in gzip. */
  readonly level?: number | undefined;
}

/** A PAC in the gzip wrapper, or the PAC itself if that is no larger. */
export function compress<Bytes extends Uint8Array>(
  pac: Bytes,
  options?: CompressOptions,
): Bytes | Uint8Array<ArrayBuffer> {
  const level = wholeNumber("level", options?.level ?? 6, 0, 9);
  // The PAC is already in memory, so its size is no danger here.
  const { count } = new HeaderScanner(pac).scan({ maxPacBytes: Infinity });
  const member = gzip(pac, level);
  if (WRAPPER_BYTES + member.length >= pac.length) return pac;

  const wrapped = allocate(WRAPPER_BYTES + member.length);
  const view = viewOf(wrapped);
  [wrapped.length, GZIP, pac.length, count].forEach((word, i) => view.setUint32(4 * i, word, true));
  wrapped.set(member, WRAPPER_BYTES);
  return wrapped;
}

/** Compresses each PAC of a stream, such as that of `packStream`. */
export async function* compressStream<Bytes extends Uint8Array>(
  pacs: StreamOf<Bytes>,
  options?: CompressOptions,
): AsyncGenerator<Bytes | Uint8Array<ArrayBuffer>, void> {
  for await (const pac of itemsOf(pacs)) yield compress(pac, options);
}
