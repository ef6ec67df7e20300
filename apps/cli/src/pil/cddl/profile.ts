import { parseRules } from "./parse.js";
import { PRELUDE } from "./prelude.js";
import { compileRegexp } from "./regexp.js";
import { CddlError, type Group, type Rules, type Type } from "./syntax.js";

/**
 * A CDDL profile that is sound throughout. Every rule is checked when it is read, so that a
 * mistake cannot hide in a branch that today's Definition does not reach.
 */
export class Profile {
  /** The first rule, which a Definition must match. */
  readonly root: Type;
  readonly #rules: Rules;
  readonly #regexps = new Map<Type, RegExp>();
  readonly #groupsInMaps = new Set<Group>();

  constructor(source: string) {
    const rules = parseRules(source);
    this.#rules = new Map([...PRELUDE, ...rules]);
    this.root = rules.values().next().value!;
    for (const type of rules.values()) this.#checkTypeOrGroup(type);
    this.#checkType(this.root);
  }

  /** Follows names to the type or group that they stand for. */
  resolve(type: Type): Exclude<Type, { kind: "name" }> {
    for (let steps = 0; type.kind === "name"; steps++) {
      const target = this.#rules.get(type.name);
      if (!target) {
        const hint = type.name.includes("..") ? "; put spaces round the dots of a range" : "";
        throw new CddlError(`${type.name} is not defined${hint}`, type.line);
      }
      if (steps > this.#rules.size) {
        throw new CddlError(`${type.name} is defined as itself`, type.line);
      }
      type = target;
    }
    return type;
  }

  /** The number that one end of a range stands for. */
  bound(type: Type): bigint | number {
    const resolved = this.resolve(type);
    const value = resolved.kind === "literal" ? resolved.value : undefined;
    if (typeof value === "bigint" || typeof value === "number") return value;
    throw new CddlError(`the bound ${type.source} is not a number`, type.line);
  }

  /** The regular expression that the controller of a `.regexp` stands for. */
  regexp(controller: Type): RegExp {
    const resolved = this.resolve(controller);
    if (resolved.kind !== "literal" || typeof resolved.value !== "string") {
      throw new CddlError(`.regexp needs a text, not ${controller.source}`, controller.line);
    }
    const regexp = this.#regexps.get(resolved) ?? compileRegexp(resolved.value, resolved.line);
    this.#regexps.set(resolved, regexp);
    return regexp;
  }

  #checkType(type: Type): void {
    if (this.resolve(type).kind === "group") {
      throw new CddlError(`${type.source} is a group, where a type is needed`, type.line);
    }
    this.#checkTypeOrGroup(type);
  }

  #checkTypeOrGroup(type: Type): void {
    switch (type.kind) {
      case "name":
        this.resolve(type);
        break;
      case "choice":
        for (const option of type.options) this.#checkType(option);
        break;
      case "range":
        if (typeof this.bound(type.low) !== typeof this.bound(type.high)) {
          throw new CddlError(`${type.source} mixes an integer with a float`, type.line);
        }
        break;
      case "size":
      case "regexp":
        this.#checkType(type.target);
        this.#checkType(type.controller);
        if (type.kind === "regexp") this.regexp(type.controller);
        break;
      case "map":
      case "array":
      case "group":
        this.#checkEntries(type.group);
        if (type.kind === "map") this.#checkKeyed(type.group);
    }
  }

  #checkEntries(group: Group): void {
    for (const { key, value } of group.flat()) {
      if (key) for (const type of [key.type, value]) this.#checkType(type);
      else this.#checkTypeOrGroup(value);
    }
  }

  #checkKeyed(group: Group): void {
    if (this.#groupsInMaps.has(group)) return;
    this.#groupsInMaps.add(group);
    for (const { key, value } of group.flat()) {
      if (key) continue;
      const resolved = this.resolve(value);
      if (resolved.kind !== "group") {
        throw new CddlError(`${value.source} stands in a map, so it needs a key`, value.line);
      }
      this.#checkKeyed(resolved.group);
    }
  }
}
