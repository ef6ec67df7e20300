import { Buffer } from "node:buffer";

/** A whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** What a change may draw on. */
export interface Material {
  readonly random: Random;
  readonly tokens: readonly Uint8Array[];
  /** Another input of the same parser. */
  readonly other: Uint8Array;
}

type Change = (input: Uint8Array, at: number, material: Material) => Uint8Array;

/** Where widths, signs, UTF-8 and the heads of CBOR change their meaning. */
const EDGES = Buffer.from("00010217181b1f203f405f607f809fa0bfc0c2dfe0edf0f4f6f8f9fbfeff", "hex");

/** No input grows past this. One that starts longer, for a six-byte length, keeps its size. */
const MOST_GROWTH = 4096;

/** A random member of a list that is not empty. */
export function pick<T>(items: ArrayLike<T>, random: Random): T {
  return items[random(items.length)]!;
}

/** A copy of `input` with `length` bytes at `at` replaced. */
export function spliced(
  input: Uint8Array,
  at: number,
  length: number,
  piece: ArrayLike<number> = [],
): Uint8Array {
  const rest = input.subarray(at + length);
  // Pooled, so inputs also stand at odd offsets of a larger buffer, among other bytes.
  const output = Buffer.allocUnsafe(at + piece.length + rest.length + 1).subarray(1);
  output.set(input.subarray(0, at));
  output.set(piece, at);
  output.set(rest, at + piece.length);
  return output;
}

function stretchOf(input: Uint8Array, random: Random): Uint8Array {
  const start = random(input.length + 1);
  return input.subarray(start, start + 1 + random(1 << random(7)));
}

const CHANGES: readonly Change[] = [
  (input, at, { random }) => spliced(input, at, 1, [(input[at] ?? 0) ^ (1 << random(8))]),
  (input, at, { random }) => spliced(input, at, 1, [(input[at] ?? 0) + random(9) - 4]),
  (input, at, { random }) => spliced(input, at, 1, [random(256)]),
  (input, at, { random }) => spliced(input, at, 1, [pick(EDGES, random)]),
  (input, at, { random }) => spliced(input, at, 0, [pick(EDGES, random)]),
  (input, at, { random }) => spliced(input, at, 1 + random(1 << random(5))),
  (input, at, { random }) => spliced(input, at, 0, stretchOf(input, random)),
  (input, at, { random, other }) => spliced(input, at, random(8), stretchOf(other, random)),
  (input, at, { random, tokens }) => spliced(input, at, 0, pick(tokens, random)),
  (input, at, { random, tokens }) => {
    const token = pick(tokens, random);
    return spliced(input, at, token.length, token);
  },
];

const RARE_CHANGES: readonly Change[] = [
  (input, at) => spliced(input, at, input.length),
  (input, at, { random, other }) => spliced(input, at, Infinity, other.subarray(random(at + 1))),
  // Nesting, and lists that are long.
  (input, at, { random }) => {
    const piece = input.subarray(at, at + 1 + random(4));
    return spliced(input, at, 0, piece.length > 0 ? Buffer.alloc(random(300), piece) : []);
  },
];

/** A copy of `input` with a few changes, most often one. */
export function mutate(input: Uint8Array, material: Material): Uint8Array {
  const { random } = material;
  const longest = Math.max(input.length, MOST_GROWTH);
  let changed = input;
  do {
    const change = pick(random(12) === 0 ? RARE_CHANGES : CHANGES, random);
    // In a long input, the structure is at the start.
    const reach = random(4) === 0 ? Math.min(changed.length, 32) : changed.length;
    changed = change(changed, random(reach + 1), material);
  } while (random(5) < 2);
  return changed.subarray(0, longest);
}
