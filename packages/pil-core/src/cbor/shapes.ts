import type { Source } from "../bytes/source.js";
import { PREFIX_MASKS } from "../text/ascii.js";
import { type CompileMaker, ObjectMaker } from "../record/maker.js";
import { asKey, type Entries } from "../record/objects.js";

// Maps tend to have the keys that earlier ones had. A key that was foreseen is only compared with its
// bytes, and an object with familiar keys can be made in one go.

/** The most keys in a shape. */
export const WIDEST_SHAPE = 128;
const LONGEST_KEY = 64;
/** The most shapes that are kept, and how many keys are then turned away before all are forgotten. */
const MOST_SHAPES = 1 << 12;
const PATIENCE = 1 << 18;
/** The most keys that may follow one shape. More are likely to be data. */
const MOST_BRANCHES = 32;

let shapeCount = 0;
let refusals = 0;

/** The keys that some maps have started with. */
export class Shape {
  /** The last of them. */
  readonly key: string;
  /** The shape that last came after this one, and that which last began a map under its last key. */
  next: Shape | undefined = undefined;
  inner: Shape | undefined = undefined;
  /** The length of the last key's item. */
  readonly length: number;
  readonly #words: number[] = [];
  readonly #before: Shape | undefined;
  readonly #longer = new Map<string, Shape>();
  #maker: ObjectMaker | undefined = undefined;

  /** With no arguments, that of no keys. */
  constructor(before?: Shape, key = "", view?: DataView, start = 0, length = 0) {
    this.#before = before;
    this.key = key;
    this.length = length;
    for (let i = 0; i < length; i += 4) {
      this.#words.push(
        view!.getInt32(start + i, true) & PREFIX_MASKS[4 * Math.min(length - i, 4)]!,
      );
    }
  }

  /** Whether the last key's item is at `start`, before `end`. */
  isAt({ view, capacity }: Source, start: number, end: number): boolean {
    const { length } = this;
    if (start + length > end || start + length + 3 > capacity) return false;
    const words = this.#words;
    const last = words.length - 1;
    for (let i = 0; i < last; i++)
      if (view.getInt32(start + 4 * i, true) !== words[i]) return false;
    return (
      (view.getInt32(start + 4 * last, true) & PREFIX_MASKS[4 * (length - 4 * last)]!) ===
      words[last]
    );
  }

  /** The shape with one more key, whose item lies in a range. Undefined if there is to be none. */
  with(key: string, { view, capacity }: Source, start: number, end: number): Shape | undefined {
    const longer = this.#longer;
    const known = longer.get(key);
    if (known ?? (end - start > LONGEST_KEY || end + 3 > capacity)) return known;
    if (
      shapeCount >= MOST_SHAPES ||
      longer.size >= (this === EMPTY ? MOST_SHAPES / 8 : MOST_BRANCHES)
    ) {
      if (++refusals === PATIENCE) EMPTY.#forget();
      return undefined;
    }
    if (key in Object.prototype || this.keys().includes(key)) return undefined;
    const shape = new Shape(this, asKey(key), view, start, end - start);
    longer.set(shape.key, shape);
    shapeCount++;
    return shape;
  }

  /** All the keys, in their order. */
  keys(): string[] {
    return this.#before ? [...this.#before.keys(), this.key] : [];
  }

  /** The object that has these keys, and some values. */
  make(values: readonly unknown[], compile: CompileMaker | undefined): Entries {
    return (this.#maker ??= new ObjectMaker(this.keys())).make(values, compile);
  }

  #forget(): void {
    this.#longer.clear();
    this.inner = undefined;
    shapeCount = refusals = 0;
  }
}

/** The shape that every map starts from. */
export const EMPTY = /* @__PURE__ */ new Shape();
