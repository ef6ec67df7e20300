import { ArrayMatcher, MapMatcher } from "./group.js";
import type { Item, Scalar } from "./item.js";
import { deeper, describeItem, describeType, type Judge, type Mismatch } from "./mismatch.js";
import type { Profile } from "./profile.js";
import type { Type } from "./syntax.js";

/** Matches an item against a profile's first rule, and tells where it fails, if it does. */
export function findMismatch(profile: Profile, item: Item): Mismatch | undefined {
  return new Matcher(profile).judge(profile.root, item);
}

class Matcher {
  readonly #profile: Profile;
  /** Verdicts on containers, without which nested choices would take exponential time. */
  readonly #verdicts = new Map<Item, Map<Type, Mismatch | undefined>>();

  constructor(profile: Profile) {
    this.#profile = profile;
  }

  readonly judge: Judge = (type, item) => {
    const verdict = this.#judge(type, item);
    if (verdict === true) return undefined;
    if (verdict !== false) return verdict;
    const resolved = this.#profile.resolve(type);
    const expected = resolved.kind === "primitive" ? type : resolved;
    return {
      path: [],
      // Most mismatches are alternatives that fail on the way to one that matches.
      get message() {
        return `found ${describeItem(item)}, expected ${describeType(expected)}`;
      },
    };
  };

  /** False when the item itself is wrong; a mismatch when something inside it is. */
  #judge(named: Type, item: Item): boolean | Mismatch {
    const type = this.#profile.resolve(named);
    switch (type.kind) {
      case "primitive":
        return type.accepts(item);
      case "literal":
        return item.kind === "scalar" && isSame(item.value, type.value);
      case "choice":
        return this.#choose(type.options, item);
      case "range":
        return item.kind === "scalar" && this.#isWithin(type, item.value);
      case "size":
      case "regexp":
        if (item.kind !== "scalar" || this.#judge(type.target, item) !== true) return false;
        if (type.kind === "size") return this.#hasSize(type.controller, item.value);
        return (
          typeof item.value === "string" && this.#profile.regexp(type.controller).test(item.value)
        );
      case "array":
        if (item.kind !== "array") return false;
        return this.#once(type, item, () =>
          new ArrayMatcher(this.#profile, this.judge).match(type.group, item.items),
        );
      case "map":
        if (item.kind !== "map") return false;
        return this.#once(type, item, () =>
          new MapMatcher(this.#profile, this.judge).match(type.group, item.pairs),
        );
      case "group":
        return false;
    }
  }

  #choose(options: Type[], item: Item): boolean | Mismatch {
    let closest: Mismatch | undefined;
    for (const option of options) {
      const verdict = this.#judge(option, item);
      if (verdict === true) return true;
      if (verdict !== false) closest = deeper(closest, verdict);
    }
    return closest ?? false;
  }

  #isWithin(range: Extract<Type, { kind: "range" }>, value: Scalar): boolean {
    const low = this.#profile.bound(range.low);
    const high = this.#profile.bound(range.high);
    if (typeof value === "string" || value instanceof Uint8Array) return false;
    if (typeof value !== typeof low) return false;
    return value >= low && (range.includesHigh ? value <= high : value < high);
  }

  #hasSize(controller: Type, value: Scalar): boolean {
    const allows = (size: number): boolean =>
      this.#judge(controller, { kind: "scalar", value: BigInt(size) }) === true;
    if (typeof value === "number") return false;
    if (typeof value !== "bigint") return allows(Buffer.byteLength(value));
    // The size of an unsigned integer is any number of bytes that it fits in.
    return (
      value >= 0n && INTEGER_SIZES.some((size) => value < 256n ** BigInt(size) && allows(size))
    );
  }

  #once(type: Type, item: Item, match: () => Mismatch | undefined): true | Mismatch {
    const verdicts = this.#verdicts.get(item) ?? new Map<Type, Mismatch | undefined>();
    this.#verdicts.set(item, verdicts);
    if (!verdicts.has(type)) verdicts.set(type, match());
    return verdicts.get(type) ?? true;
  }
}

const INTEGER_SIZES = Array.from({ length: 65 }, (_, size) => size);

function isSame(a: Scalar, b: Scalar): boolean {
  return a instanceof Uint8Array && b instanceof Uint8Array ? Buffer.compare(a, b) === 0 : a === b;
}
