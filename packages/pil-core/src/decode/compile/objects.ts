import type { Maker } from "../../record/maker.js";
import { compiled, each, type Line } from "../../compile/build.js";
import type { Layout } from "../../definition/layout.js";
import { elementCost, withRare } from "../../nesting/nest.js";
import type { Branch, TreeField, TreeNode } from "../../nesting/tree.js";
import { LIST_COST } from "../../record/costs.js";
import { setOwn } from "../../record/objects.js";
import type { FieldReader } from "../types.js";

/** What the source of this file needs in scope, beside `source`. */
export const OBJECT_BINDINGS = { setOwn, withRare };

/** One key of an object: the variable with its value, and what that takes from `maxValues`. */
export interface Slot {
  readonly key: string;
  readonly value: string;
  readonly cost: number;
}

/** Source that makes objects of values that have been read into `v0` and so on, and charges for them. */
export class ObjectSource {
  /** The functions that the statements so far need. */
  readonly definitions: string[] = [];
  readonly #readers: readonly FieldReader[];
  readonly #variables: Map<TreeNode, string>;
  readonly #giveUp: string;

  /** `giveUp` is the statement for fields that disagree. */
  constructor({ branches }: Layout, readers: readonly FieldReader[], giveUp: string) {
    this.#readers = readers;
    this.#variables = new Map(branches.map((branch, k) => [branch, `o${k}`]));
    this.#giveUp = giveUp;
  }

  /** A node's slot. That of a branch is the caller's to declare and fill. */
  slotOf(node: TreeNode): Slot {
    const { key } = node;
    if (node.kind !== "leaf") return { key, value: this.#variables.get(node)!, cost: 0 };
    return { key, value: `v${node.field.index}`, cost: this.#costOf(node.field) };
  }

  /** A literal where every key is there. `isFew` says when room for them all would be wasted. */
  object(target: string, slots: readonly Slot[], isComplete?: string, isFew?: string): string {
    const maker = `Partial${this.definitions.length}`;
    const values = slots.map(({ value }) => value);
    this.definitions.push(`function ${maker}(source, ${values.join()}) {
${stores("this", slots)}
return this;
}
${maker}.prototype = Object.prototype;`);
    const entry = ({ key, value }: Slot): string =>
      `${key === "__proto__" ? `["${key}"]` : JSON.stringify(key)}: ${value}`;
    return `if (${isComplete ?? ["true", ...values.map((value) => `${value} !== undefined`)].join("&&")}) {
${spend(slots.reduce((sum, { cost }) => sum + cost, 0))}
${target} = { ${slots.map(entry).join()} };
} else ${target} = ${isFew ? `${isFew} ? ${maker}.call({}, source, ${values.join()}) : ` : ""}new ${maker}(source, ${values.join()});`;
  }

  /** What is left to do for a nested object once it has its children. */
  rest(target: string, { rest }: Branch): string {
    const rare =
      rest &&
      `if (v${rest.index}) { ${spend(this.#costOf(rest))} withRare(${target}, v${rest.index}); }`;
    return each([spend(LIST_COST), rare]);
  }

  /** Takes the value of a branch's own field, if there is one, unless its other fields have made one. */
  own(target: string, { own }: Branch): Line {
    return (
      own &&
      `if (v${own.index} !== undefined) {
if (${target} !== undefined) ${this.#giveUp}
${spend(this.#costOf(own))}
${target} = v${own.index};
}`
    );
  }

  /** A list, of whose columns at least one is there. */
  list(target: string, list: Branch): string {
    const column = (field: TreeField): string => {
      const v = `v${field.index}`;
      return `if (${v} !== undefined) {
if (length !== (length = ${v} === null ? -1 : ${v}.length) && seen) ${this.#giveUp}
seen = true;
${spend(this.#costOf(field))}
}`;
    };
    return `let length = 0, seen = false;
${each(list.fields, column)}
if (length < 0) ${target} = null;
else {
source.spend(length * ${elementCost(list)});
${target} = new Array(length);
for (let i = 0; i < length; i++) {
let element, ${list.fields.map(({ index }) => `e${index} = v${index}?.[i]`).join()};
${this.#element("element", list)}
${target}[i] = element;
}
}`;
  }

  /** A leaf's value is in `e0` and so on, and its column was charged as a whole. */
  #element(target: string, { children }: Branch): string {
    const nodes = [...children.values()];
    const slots = nodes.map((node) =>
      node.kind === "leaf"
        ? { key: node.key, value: `e${node.field.index}`, cost: 0 }
        : this.slotOf(node),
    );
    const inner = (node: TreeNode, i: number): Line =>
      node.kind !== "leaf" &&
      `let ${slots[i]!.value};
if (${node.fields.map(({ index }) => `v${index}`).join("||")}) { ${this.#element(slots[i]!.value, node)} }`;
    return each([each(nodes, inner), this.object(target, slots)]);
  }

  #costOf({ index }: TreeField): number {
    return this.#readers[index]!.cost;
  }
}

function spend(cost: number): string {
  return cost > 0 ? `source.budget -= ${cost};` : "";
}

/** Gives an object those of some keys that have a value. */
export function stores(object: string, slots: readonly Slot[]): string {
  const store = ({ key, value }: Slot): string =>
    key in Object.prototype
      ? `setOwn(${object}, ${JSON.stringify(key)}, ${value})`
      : `${object}[${JSON.stringify(key)}] = ${value}`;
  return `let cost = 0;
${each(slots, (slot) => `if (${slot.value} !== undefined) { ${store(slot)}; cost += ${slot.cost}; }`)}
source.budget -= cost;`;
}

/** The maker of a CBOR map. Its keys come from input, so they are bound, and only their count is in the source. */
export function compileMaker(keys: readonly string[]): Maker | undefined {
  return compiled(
    { keys },
    () => `${each(keys, (_, i) => `const key${i} = keys[${i}];`)}
function Made(values) {
${each(keys, (_, i) => `this[key${i}] = values[${i}];`)}
}
Made.prototype = Object.prototype;
return (values) => new Made(values);`,
  ) as Maker | undefined;
}
