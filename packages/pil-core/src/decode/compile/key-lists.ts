import type { MakeObject } from "../../nesting/nest.js";
import { ObjectMaker } from "../../record/maker.js";
import { compileMaker } from "./objects.js";

/** A Definition's objects can have any subset of their keys, so all lists are forgotten once they hold this many. */
const MOST_KEYS = 1 << 16;

/** Makes objects by code that those with the same keys share, whatever their paths, so that it is soon hot. */
export function sharedMakers(): MakeObject {
  const noKeys = new KeyList();
  return (keys, values, count) => {
    let list = noKeys;
    for (let i = 0; i < count; i++) list = list.with(keys[i]!);
    return list.maker.make(values, compileMaker);
  };
}

/** The keys that some objects have started with. */
class KeyList {
  readonly #key: string;
  readonly #before: KeyList | undefined;
  readonly #root: KeyList;
  #longer: Map<string, KeyList> | undefined = undefined;
  #next: KeyList | undefined = undefined;
  #maker: ObjectMaker | undefined = undefined;
  /** In the root, how many keys are held. */
  #count = 0;

  /** With no arguments, that of no keys. */
  constructor(before?: KeyList, key = "") {
    this.#key = key;
    this.#before = before;
    this.#root = before ? before.#root : this;
  }

  get maker(): ObjectMaker {
    return (this.#maker ??= new ObjectMaker(this.#keys()));
  }

  /** The list with one more key. */
  with(key: string): KeyList {
    const next = this.#next;
    return next !== undefined && next.#key === key ? next : (this.#next = this.#find(key));
  }

  #find(key: string): KeyList {
    let found = this.#longer?.get(key);
    if (found) return found;
    this.#root.#hold(1);
    (this.#longer ??= new Map()).set(key, (found = new KeyList(this, key)));
    return found;
  }

  #keys(): string[] {
    const keys = [];
    for (let [list, before] = [this as KeyList, this.#before]; before; before = list.#before) {
      keys.push(list.#key);
      list = before;
    }
    this.#root.#hold(keys.length);
    return keys.reverse();
  }

  #hold(count: number): void {
    if ((this.#count += count) < MOST_KEYS) return;
    this.#longer = this.#next = undefined;
    this.#count = 0;
  }
}
