import { gzip, gzipAsync } from "#gzip";
import type { OwnedBytes, StreamOf } from "@pilpack/core";
import { bytesOf, checkOptions, itemsOf } from "@pilpack/core/scan";
import { GZIP, inOrder, NO_LIMIT, scanHeader, setU32, WRAPPER_BYTES } from "@pilpack/pac/scan";

/** Options of `compress`. */
export interface CompressOptions {
  /** From 1, the fastest, to 9, the smallest; 0 never compresses. 5 by default. */
  readonly level?: number | undefined;
}

/** As many PACs are compressed at once as Node has threads for such work. */
const AT_ONCE = 4;

/** Level 6 takes 1.4 to 1.9 times as long on PACs, to save about 1%. */
const LEVEL = 5;

const COMPRESS_RULES = { level: { min: 0, max: 9 } };

/** A PAC in the gzip wrapper, or the PAC itself if that is no larger. */
export function compress<Memory extends ArrayBufferLike>(
  input: Uint8Array<Memory> | Memory,
  options?: CompressOptions,
): Uint8Array<Memory> | OwnedBytes {
  const { level = LEVEL } = checkOptions(options, COMPRESS_RULES);
  const pac = bytesOf(input) as Uint8Array<Memory>;
  return wrap(pac, countOf(pac), gzip(pac, level));
}

/** It also refuses what is not one plain PAC. */
function countOf(pac: Uint8Array): number {
  return scanHeader(pac, NO_LIMIT).count;
}

function wrap<Pac extends Uint8Array>(
  pac: Pac,
  count: number,
  member: Uint8Array,
): Pac | OwnedBytes {
  if (WRAPPER_BYTES + member.length >= pac.length) return pac;

  const wrapped = new Uint8Array(WRAPPER_BYTES + member.length);
  [wrapped.length, GZIP, pac.length, count].forEach((word, i) => setU32(wrapped, 4 * i, word));
  wrapped.set(member, WRAPPER_BYTES);
  return wrapped;
}

/** Compresses each PAC of a stream, such as that of `packStream`. In Node it uses several cores. */
export async function* compressStream<Memory extends ArrayBufferLike>(
  pacs: StreamOf<Uint8Array<Memory> | Memory>,
  options?: CompressOptions,
): AsyncGenerator<Uint8Array<Memory> | OwnedBytes, void> {
  const { level = LEVEL } = checkOptions(options, COMPRESS_RULES);
  yield* inOrder(itemsOf(pacs), AT_ONCE, async (input) => {
    // A copy, since the producer may reuse its buffer.
    const pac = new Uint8Array(bytesOf(input));
    return wrap(pac, countOf(pac), await gzipAsync(pac, level));
  });
}
