import { widenings } from "../evolve/widening.js";
import { Decimal } from "../json/number.js";
import type { JsonValue } from "../json/parse.js";
import type { ScalarName, TypeName } from "../definition/types.js";
import { Cell } from "./cell.js";
import type { ScalarChoice, Spelling } from "./choice.js";
import { type StringBudget, Frequencies } from "./dictionary.js";
import { type Adaptation, Numbers } from "./numbers.js";
import { Texts } from "./texts.js";

/** The type that a column gets, and why. */
export interface ColumnChoice {
  type: TypeName;
  reason: string;
  values?: string[];
  spelling?: Spelling;
  adaptation?: Adaptation | undefined;
}

/** So many numbers, UUIDs or times are counted as text, in case a later value makes text of them. */
const COUNTED_IN_CASE = 4096;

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
  choose(float32: boolean): ScalarChoice | undefined {
    if (this.kinds.size !== 1) return undefined;
    if (this.kinds.has("booleans")) return { type: "BOOL", reason: "true or false" };
    if (this.kinds.has("text")) return this.texts.choose();
    return this.kinds.has("numbers") ? this.numbers.choose(float32) : undefined;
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
  #hasCells = false;
  readonly #values = new Values();
  /** Those of its arrays. */
  readonly elements = new Values();
  readonly frequencies: Frequencies;

  constructor(budget: StringBudget) {
    this.frequencies = new Frequencies(budget);
  }

  add(entry: JsonValue | Cell): void {
    this.count++;
    const isCell = entry instanceof Cell;
    const value = isCell ? entry.value : entry;
    this.#hasCells ||= isCell;
    if (value === null) return;
    this.#values.add(value);
    if (isCell && entry.isFloat) this.#values.numbers.addSpelling(entry.paddedTo);
    if (Array.isArray(value)) for (const element of value) this.elements.add(element);
    const text = typeof value === "string" ? value : isCell && entry.text;
    if (text !== false && this.countsNextText()) this.frequencies.add(text);
  }

  /** Whether `frequencies` is to count the text of the value that has just been added. */
  countsNextText(): boolean {
    const mayNeedIt = this.count <= COUNTED_IN_CASE || this.hasSettledOn("STRING");
    return mayNeedIt && this.frequencies.countsNext();
  }

  /** A number. `paddedTo` is a cell's, if that is written as a float. The caller counts its text. */
  addNumber(value: number, paddedTo = -1): void {
    const { numbers, kinds } = this.#values;
    this.count++;
    if (numbers.count === 0) kinds.add("numbers");
    numbers.add(value);
    if (paddedTo >= 0) numbers.addSpelling(paddedTo);
  }

  /** Whether one more string of this form would change nothing but the counts. */
  hasSettledOn(form: ScalarName | "whole second"): boolean {
    return this.#values.texts.hasSettledOn(form);
  }

  /** Such a string. The caller counts its text. */
  addLikeText(): void {
    this.count++;
  }

  choose(float32: boolean): ColumnChoice {
    const { kinds, numbers, texts } = this.#values;
    const scalar = this.#values.choose(float32);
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
    const element = this.elements.choose(float32);
    return element
      ? { ...element, type: `ARRAY<${element.type}>` }
      : { type: "CBOR", reason: `arrays of ${list(this.elements.kinds) || "nothing"}` };
  }

  /** Whether a field of a type, or an array of it, could take every value. */
  fits(type: ScalarName, isArray: boolean): boolean {
    if (this.#values.kinds.size === 0 || (type === "CBOR" && !isArray)) return true;
    // A table's cell is text, which only the field's own reader can judge as an array.
    if (this.#hasCells && (isArray || type === "STRING")) return true;
    if (isArray && (this.#values.kinds.size > 1 || !this.#values.kinds.has("arrays"))) return false;
    const values = isArray ? this.elements : this.#values;
    if (values.kinds.size === 0 || type === "CBOR") return true;
    const found = values.choose(false)?.type;
    if (values.kinds.has("numbers")) {
      return (
        values.kinds.size === 1 && /^([FIU]\d|REF|TIME)/.test(type) && values.numbers.fit(type)
      );
    }
    if (!found || found === "BOOL") return found === type;
    // These types read more spellings than a survey proposes them for.
    const mayBeSpelt = found === "STRING" && /^(UUID|TIME)/.test(type);
    return type === "STRING" || type === "BYTES" || mayBeSpelt || widenings(found).includes(type);
  }

  #withDictionary(reason: string): ColumnChoice {
    const dictionary = this.frequencies.choose();
    if (!dictionary) return { type: "STRING", reason };
    const { values, share } = dictionary;
    const summary = `a dictionary of ${values.length} covers ${Math.floor(100 * share)}%`;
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
