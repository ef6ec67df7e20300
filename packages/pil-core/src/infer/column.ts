import { Decimal } from "../json/number.js";
import type { JsonValue } from "../json/parse.js";
import type { ScalarName, TypeName } from "../types/table.js";
import { Cell } from "./cell.js";
import { type Allowance, Frequencies } from "./dictionary.js";
import { type Adaptation, Numbers } from "./numbers.js";
import { Texts } from "./texts.js";

/** The type that a column gets, and why. */
export interface Verdict {
  type: TypeName;
  reason: string;
  values?: string[];
  adaptation?: Adaptation | undefined;
}

type Kind = "numbers" | "text" | "booleans" | "arrays" | "objects" | "nulls" | "very long numbers";

/** The values seen in one place: under a key, or in that key's arrays. */
class Values {
  readonly kinds = new Set<Kind>();
  readonly numbers = new Numbers();
  readonly texts = new Texts();

  add(value: JsonValue): void {
    if (typeof value === "number" || typeof value === "bigint") this.numbers.add(value);
    else if (typeof value === "string") this.texts.add(value);
    this.kinds.add(kindOf(value));
  }

  /** The scalar type that holds them all, if one does. */
  choose(): (Verdict & { type: ScalarName }) | undefined {
    if (this.kinds.size !== 1) return undefined;
    if (this.kinds.has("booleans")) return { type: "BOOL", reason: "true or false" };
    if (this.kinds.has("text")) return this.texts.choose();
    return this.kinds.has("numbers") ? this.numbers.choose() : undefined;
  }
}

function kindOf(value: JsonValue): Kind {
  if (typeof value === "number" || typeof value === "bigint") return "numbers";
  if (typeof value === "string") return "text";
  if (typeof value === "boolean") return "booleans";
  if (value === null) return "nulls";
  if (value instanceof Decimal) return "very long numbers";
  return Array.isArray(value) ? "arrays" : "objects";
}

/** Everything seen under one key. */
export class Column {
  /** The records that have the key, null or not. */
  count = 0;
  #nulls = 0;
  #hasCells = false;
  readonly #values = new Values();
  readonly #elements = new Values();
  readonly #frequencies: Frequencies;

  constructor(allowance: Allowance) {
    this.#frequencies = new Frequencies(allowance);
  }

  add(entry: JsonValue | Cell): void {
    this.count++;
    const isCell = entry instanceof Cell;
    const value = isCell ? entry.value : entry;
    this.#hasCells ||= isCell;
    if (value === null) {
      this.#nulls++;
      return;
    }
    this.#values.add(value);
    if (isCell && entry.isFloat) this.#values.numbers.ruleOutIntegers();
    if (Array.isArray(value)) for (const element of value) this.#elements.add(element);
    if (typeof value === "string") this.#frequencies.add(value);
    else if (isCell) this.#frequencies.add(entry.text);
  }

  choose(): Verdict {
    const { kinds, numbers, texts } = this.#values;
    const scalar = this.#values.choose();
    if (scalar?.type === "STRING") return this.#withDictionary(scalar.reason);
    if (scalar)
      return { ...scalar, adaptation: kinds.has("numbers") ? numbers.adaptation() : undefined };
    if (kinds.size === 0)
      return { type: this.#hasCells ? "STRING" : "CBOR", reason: "always null" };

    const found =
      kinds.size === 1 && kinds.has("numbers") ? "numbers that no one type holds" : list(kinds);
    if (this.#hasCells) {
      const { reason } = texts.choose();
      return this.#withDictionary(reason === "text" ? `${found}, kept as text` : reason);
    }
    if (kinds.size > 1 || !kinds.has("arrays")) return { type: "CBOR", reason: found };
    const element = this.#elements.choose();
    return element
      ? { type: `ARRAY<${element.type}>`, reason: element.reason }
      : { type: "CBOR", reason: `arrays of ${list(this.#elements.kinds) || "nothing"}` };
  }

  #withDictionary(reason: string): Verdict {
    const dictionary = this.#frequencies.choose();
    if (!dictionary) return { type: "STRING", reason };
    const { values, covered } = dictionary;
    const share = Math.floor((100 * covered) / (this.count - this.#nulls));
    const summary = `a dictionary of ${values.length} covers ${share}%`;
    return {
      type: "STRING",
      values,
      reason: reason === "text" ? summary : `${reason}; ${summary}`,
    };
  }
}

function list(kinds: Set<Kind>): string {
  return [...kinds].join(" and ");
}
