/** Compiling takes as long as many frames, which a Definition that is seldom used never repays. */
const FEW_FRAMES = 16;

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
}
