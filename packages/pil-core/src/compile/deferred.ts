import type { Layout } from "../definition/layout.js";

/** Compiling takes as long as many frames, which a Definition that is seldom used never repays. */
const FEW_FRAMES = 16;
/** However long it has been put off, so many frames in a row that suit it bring it on. */
const MANY_FRAMES = 256;

/**
 * Whether a nested record has so few of its Definition's fields that code in pieces would not pay. Each
 * piece would run so seldom that an engine takes many seconds to optimise them all.
 */
export function isSparse({ nests, fields }: Layout, count: number): boolean {
  return nests !== undefined && 2 * count < fields.length;
}

/** Generated code that is compiled once a few frames have gone without it. */
export class Deferred<Code> {
  /** Undefined until it is compiled, and where there is none. */
  #code: Code | undefined;
  #framesLeft: number;
  readonly #compile: () => Code | undefined;

  constructor(compile: () => Code | undefined, eager: boolean) {
    this.#compile = compile;
    this.#framesLeft = eager ? 0 : FEW_FRAMES;
  }

  /** The code, if it is there or now due. Each call without it counts as a frame. */
  get(): Code | undefined {
    if (this.#framesLeft >= 0 && this.#framesLeft-- === 0) this.#code = this.#compile();
    return this.#code;
  }

  /** Says that the last frame would have been no quicker with it. It is due once most frames would. */
  putOff(): void {
    if (this.#framesLeft >= 0) this.#framesLeft = Math.min(this.#framesLeft + 2, MANY_FRAMES);
  }
}
