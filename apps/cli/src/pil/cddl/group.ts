import type { Item } from "./item.js";
import {
  deeper,
  describeItem,
  describeType,
  type Judge,
  type Mismatch,
  under,
} from "./mismatch.js";
import type { Profile } from "./profile.js";
import type { Entry, Group } from "./syntax.js";

/**
 * Matches a group against the members of one container. Every alternative of a group choice is
 * followed, so each step turns the states that are still possible into the next ones. An
 * occurrence takes all that it can and gives nothing back (RFC 8610, appendix A).
 */
abstract class GroupMatcher<State extends number | number[]> {
  protected readonly judge: Judge;
  /** How many cuts have ended a state. A cut also fails the optional groups round it. */
  protected cuts = 0;
  readonly #profile: Profile;

  constructor(profile: Profile, judge: Judge) {
    this.#profile = profile;
    this.judge = judge;
  }

  /** Consumes what an entry that is no group matches. Undefined ends the state. */
  protected abstract take(entry: Entry, state: State): State | undefined;

  protected advance(group: Group, states: State[]): State[] {
    const ends = group.flatMap((entries) =>
      entries.reduce((reached, entry) => reached.flatMap((at) => this.#step(entry, at)), states),
    );
    return [...new Map(ends.map((state) => [String(state), state])).values()];
  }

  #step(entry: Entry, state: State): State[] {
    const value = this.#profile.resolve(entry.value);
    if (value.kind !== "group") {
      const next = this.take(entry, state);
      return next === undefined ? [] : [next];
    }

    const ends: State[] = [];
    let states = [state];
    for (let count = 0; count < entry.max && states.length > 0; count++) {
      const reached = new Map<string, State>();
      for (const from of states) {
        const cuts = this.cuts;
        const next = this.advance(value.group, [from]);
        if (next.length === 0 && count >= entry.min && cuts === this.cuts) ends.push(from);
        for (const to of next) {
          // A repetition that consumes nothing could be made as often as any minimum asks.
          if (to === from) ends.push(to);
          else reached.set(String(to), to);
        }
      }
      states = [...reached.values()];
    }
    return [...ends, ...states];
  }
}

/** A state is the index of the next element. */
export class ArrayMatcher extends GroupMatcher<number> {
  #items: Item[] = [];
  readonly #failures = new Map<number, Mismatch>();

  match(group: Group, items: Item[]): Mismatch | undefined {
    this.#items = items;
    const ends = this.advance(group, [0]);
    if (ends.includes(items.length)) return undefined;
    const furthest = [...ends, ...this.#failures.keys()].reduce((a, b) => Math.max(a, b), 0);
    return (
      this.#failures.get(furthest) ?? { path: [furthest], message: "no more elements are allowed" }
    );
  }

  protected take({ min, max, value }: Entry, start: number): number | undefined {
    let index = start;
    for (; index - start < max && index < this.#items.length; index++) {
      const mismatch = this.judge(value, this.#items[index]!);
      if (!mismatch) continue;
      this.#failures.set(index, deeper(this.#failures.get(index), under(index, mismatch)));
      break;
    }
    if (index - start >= min) return index;
    if (index === this.#items.length) {
      const message = `too few elements: expected another ${describeType(value)}`;
      this.#failures.set(index, { path: [], message });
    }
    return undefined;
  }
}

/** A state is the indexes of the pairs that no entry has taken. */
export class MapMatcher extends GroupMatcher<number[]> {
  #pairs: [Item, Item][] = [];
  /** Why a pair whose key matched was left, by its index. */
  readonly #wrongValues = new Map<number, Mismatch>();
  #fatal: Mismatch | undefined;

  match(group: Group, pairs: [Item, Item][]): Mismatch | undefined {
    this.#pairs = pairs;
    const ends = this.advance(group, [[...pairs.keys()]]);
    const [fewest] = ends.sort((a, b) => a.length - b.length);
    if (!fewest) return this.#fatal ?? { path: [], message: "no alternative matches" };
    const [left] = fewest;
    if (left === undefined) return undefined;
    const message = `the key ${describeItem(pairs[left]![0])} is not allowed here`;
    return this.#wrongValues.get(left) ?? { path: [], message };
  }

  protected take({ min, max, key, value }: Entry, state: number[]): number[] | undefined {
    const left: number[] = [];
    let taken = 0;
    let wrong: Mismatch | undefined;
    for (const index of state) {
      const pair = this.#pairs[index]!;
      if (taken === max || this.judge(key!.type, pair[0])) {
        left.push(index);
        continue;
      }
      const mismatch = this.judge(value, pair[1]);
      if (!mismatch) {
        taken++;
        continue;
      }
      wrong = under(pair[0], mismatch);
      if (key!.cut) {
        this.cuts++;
        this.#fatal = deeper(this.#fatal, wrong);
        return undefined;
      }
      this.#wrongValues.set(index, deeper(this.#wrongValues.get(index), wrong));
      left.push(index);
    }
    if (taken >= min) return taken === 0 ? state : left;
    const message = `${taken === 0 ? "no key" : "too few keys like"} ${describeType(key!.type)}`;
    this.#fatal = deeper(this.#fatal, wrong ?? { path: [], message });
    return undefined;
  }
}
