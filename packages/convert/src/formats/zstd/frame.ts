import { BitWriter } from "./bits.js";
import { writeLiterals } from "./literals.js";
import { BLOCK_BYTES, Matcher, WINDOW_LOG } from "./matches.js";
import { writeSequences } from "./sequences.js";

// Zstandard, as RFC 8878 has it. Node 20 has none, and the libraries that compress it are native or
// WebAssembly, which a page's policy may forbid.

const MAGIC = Uint8Array.of(0x28, 0xb5, 0x2f, 0xfd);
const [HAS_SIZE, IS_ONE_WINDOW] = [0x80, 0x20];
const [STORED, COMPRESSED] = [0, 2];

/** Some bytes as one frame. */
export function compressZstd(bytes: Uint8Array): Uint8Array {
  const { length } = bytes;
  // A block may grow before it is found not to be worth compressing.
  const out = new BitWriter(length + (length >> 10) + 2 * Math.min(length, BLOCK_BYTES) + 1024);
  out.copy(MAGIC);
  if (length <= 2 ** WINDOW_LOG) out.add(HAS_SIZE | IS_ONE_WINDOW, 8);
  else out.add(HAS_SIZE | ((WINDOW_LOG - 10) << 11), 16);
  out.put((out.at += 4) - 4, length, 4);

  const matcher = new Matcher(bytes);
  for (let start = 0; start === 0 || start < length; start += BLOCK_BYTES) {
    const [end, first, { recent }] = [
      Math.min(length, start + BLOCK_BYTES),
      (out.at += 3),
      matcher,
    ];
    writeLiterals(out, matcher.find(start, end));
    writeSequences(out, matcher);
    const kind = out.at - first < end - start ? COMPRESSED : STORED;
    if (kind === STORED) {
      [out.at, matcher.recent] = [first, recent];
      out.copy(bytes.subarray(start, end));
    }
    out.put(first - 3, Number(end === length) + 2 * kind + 8 * (out.at - first), 3);
  }
  return out.bytes.subarray(0, out.at);
}
