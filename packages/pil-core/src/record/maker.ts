import { blankMaker, setOwn, type Entries } from "./objects.js";

/** Makes an object that has some keys, of their values. */
export type Maker = (values: readonly unknown[]) => Entries;

/** Generates a Maker, where that is allowed. */
export type CompileMaker = (keys: readonly string[]) => Maker | undefined;

/** So many objects with the same keys repay generating code for them. */
const MANY_OBJECTS = 64;

/** Makes what `{}` does, with room for more keys. */
const Roomy = /* @__PURE__ */ blankMaker();

/** Makes objects that have the same keys: one key at a time at first, and then in one go. */
export class ObjectMaker {
  readonly #keys: readonly string[];
  /** Whether assigning a key could reach `Object.prototype`. */
  readonly #shadows: boolean;
  #generated: Maker | undefined = undefined;
  #uses = 0;

  constructor(keys: readonly string[]) {
    this.#keys = keys;
    this.#shadows = keys.some((key) => key in Object.prototype);
  }

  make(values: readonly unknown[], compile: CompileMaker | undefined): Entries {
    if (this.#generated) return this.#generated(values);
    const keys = this.#keys;
    if (++this.#uses === MANY_OBJECTS && !this.#shadows) this.#generated = compile?.(keys);
    const object: Entries = keys.length > 4 ? new Roomy() : {};
    for (let i = 0; i < keys.length; i++) {
      if (this.#shadows) setOwn(object, keys[i]!, values[i]);
      else object[keys[i]!] = values[i];
    }
    return object;
  }
}
