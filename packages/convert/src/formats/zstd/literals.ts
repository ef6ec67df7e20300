import { type BitWriter, countsOf } from "./bits.js";
import { FseTable } from "./fse.js";

const [RAW, HUFFMAN] = [0, 2];
const LONGEST_CODE = 11;
/** Fewer bytes than this do not repay a table. */
const FEW_BYTES = 64;
/** The most weights that can be written in four bits each, and the most bytes of compressed ones. */
const [MOST_PLAIN_WEIGHTS, MOST_WEIGHT_BYTES] = [128, 127];

/** Writes the bytes of a block that no match covers, in Huffman's codes if that is shorter. */
export function writeLiterals(out: BitWriter, literals: Uint8Array): void {
  const start = out.at;
  if (literals.length >= FEW_BYTES && writeCoded(out, literals)) return;
  out.at = start;
  out.add(RAW | (3 << 2) | (literals.length << 4), 24);
  out.copy(literals);
}

function writeCoded(out: BitWriter, literals: Uint8Array): boolean {
  const counts = countsOf(literals);
  if (counts.filter(Boolean).length < 2) return false;
  const lengths = lengthsOf(counts);
  const bits = counts.reduce((sum, count, byte) => sum + count * lengths[byte]!, 0);
  if (bits > 7.9 * literals.length) return false;

  // The header has both sizes, in 10, 14 or 18 bits each.
  const format = literals.length < 2 ** 10 ? 1 : literals.length < 2 ** 14 ? 2 : 3;
  const [header, start] = [out.at, (out.at += 2 + format)];
  const longest = Math.max(...lengths);
  if (
    !writeWeights(
      out,
      lengths.slice(0, -1).map((length) => length && longest + 1 - length),
    )
  )
    return false;
  const codes = new Int32Array(256);
  for (let length = longest, code = 0; length > 0; length--, code >>= 1)
    lengths.forEach((each, byte) => each === length && (codes[byte] = code++));

  const [sizes, quarter] = [(out.at += 6) - 6, (literals.length + 3) >> 2];
  for (let stream = 0; stream < 4; stream++) {
    const [from, first] = [out.at, stream * quarter];
    for (let n = Math.min(literals.length, first + quarter) - 1; n >= first; n--)
      out.add(codes[literals[n]!]!, lengths[literals[n]!]!);
    out.close();
    if (stream < 3) out.put(sizes + 2 * stream, out.at - from, 2);
  }
  const both = literals.length + (out.at - start) * 2 ** (6 + 4 * format);
  out.put(header, HUFFMAN + 4 * format + 16 * both, 2 + format);
  return out.at - start < literals.length;
}

/** The length of each byte's code. Counts are evened out until none is too long. */
function lengthsOf(counts: readonly number[]): Uint8Array {
  const lengths = new Uint8Array(counts.length);
  const leaves = counts.flatMap((count, byte) => (count ? { count, bytes: [byte] } : []));
  const joined: typeof leaves = [];
  leaves.sort((a, b) => a.count - b.count);
  const rarest = (): (typeof leaves)[number] =>
    ((leaves[0]?.count ?? Infinity) <= (joined[0]?.count ?? Infinity) ? leaves : joined).shift()!;
  while (leaves.length + joined.length > 1) {
    const [a, b] = [rarest(), rarest()];
    const bytes = a.bytes.concat(b.bytes);
    for (const byte of bytes) lengths[byte]!++;
    joined.push({ count: a.count + b.count, bytes });
  }
  if (Math.max(...lengths) <= LONGEST_CODE) return lengths;
  const least =
    2 * Math.max(Math.min(...counts.filter(Boolean)), joined[0]!.count >> (LONGEST_CODE + 1));
  return lengthsOf(counts.map((count) => count && Math.max(count, least)));
}

/** The last byte's weight is left out, as it follows from the others. */
function writeWeights(out: BitWriter, weights: Uint8Array): boolean {
  const [start, counts] = [out.at++, countsOf(weights)];
  if (counts.filter(Boolean).length > 1) {
    const [table, states] = [new FseTable(counts, 6), [0, 0]];
    table.describe(out);
    for (let n = weights.length - 1; n >= 0; n--)
      states[n & 1] = table.encode(out, states[n & 1]!, weights[n]!);
    for (const state of states.reverse()) table.finish(out, state);
    out.close();
    out.bytes[start] = out.at - start - 1;
    if (out.at - start - 1 <= MOST_WEIGHT_BYTES) return true;
  }
  out.at = start;
  if (weights.length > MOST_PLAIN_WEIGHTS) return false;
  out.add(MOST_WEIGHT_BYTES + weights.length, 8);
  for (let n = 0; n < weights.length; n += 2)
    out.add((weights[n]! << 4) | (weights[n + 1] ?? 0), 8);
  return true;
}
