import type { TextMeaning } from "../forms/meanings.js";
import type { FieldForm } from "../forms/table.js";
import { narrowest, textWriterOf } from "../forms/written.js";
import { cborToJson } from "../json/cbor.js";
import { Decimal } from "../json/number.js";
import { type JsonValue, parseJson } from "../json/parse.js";
import { Meanings } from "./meanings.js";
import { Numbers } from "./numbers.js";
import { Numerals } from "./numerals.js";
import { Texts } from "./texts.js";

type Kind = "numbers" | "text" | "booleans" | "arrays" | "objects" | "nulls" | "very long numbers";

/** What it takes for some values to count as coming back. */
export interface Demands {
  /** Whether a stored number or time must keep its digits, and not just its value. */
  readonly heedsSpelling: boolean;
  /** Whether a number or a boolean may come back as its text, as it does in a table anyway. */
  readonly mayBeText: boolean;
}

/** What is known of the values that one source has under a key, or in that key's arrays. */
export class Values {
  readonly kinds = new Set<Kind>();
  readonly numbers = new Numbers();
  readonly numerals = new Numerals();
  readonly meanings = new Meanings(this.numerals);
  readonly texts: Texts;
  readonly #mayBeBytes: boolean;
  #elements: Values | undefined;

  constructor(mayBeBytes: boolean) {
    this.#mayBeBytes = mayBeBytes;
    this.texts = new Texts(mayBeBytes);
  }

  /** Those of its arrays. */
  get elements(): Values {
    return (this.#elements ??= new Values(this.#mayBeBytes));
  }

  /** A value that is not null, unless it is an element. */
  add(value: JsonValue): void {
    this.addAlone(value);
    if (Array.isArray(value)) for (const element of value) this.elements.addAlone(element);
  }

  /** The same, but with no look into an array. */
  addAlone(value: JsonValue): void {
    if (typeof value === "number" || typeof value === "bigint") this.numbers.add(value);
    else if (typeof value === "string") this.#addText(value);
    else this.meanings.addOther();
    this.kinds.add(kindOf(value));
  }

  /** Whether they are plain text for good, so that no other string would change anything. */
  get arePlainText(): boolean {
    return this.texts.isText && this.meanings.kind === null;
  }

  #addText(text: string, stated?: TextMeaning): void {
    this.texts.add(text);
    this.meanings.add(text, stated?.kind);
  }

  /** Makes these, which are none yet, the arrays that have some `elements`. */
  addArraysOf(elements: Values): void {
    this.kinds.add("arrays");
    this.#elements = elements;
  }

  addNumber(value: number): void {
    if (this.numbers.count === 0) this.kinds.add("numbers");
    this.numbers.add(value);
  }

  /** Gives a function that adds the decoded values of a field, which are not null. */
  adderOf(form: FieldForm): (value: unknown) => void {
    if (!form.isArray) return this.#singleAdderOf(form);
    const add = this.elements.#singleAdderOf(form);
    return (elements) => {
      this.kinds.add("arrays");
      for (const element of elements as unknown[]) add(element);
    };
  }

  #singleAdderOf(form: FieldForm): (value: unknown) => void {
    const textOf = textWriterOf(form);
    switch (form.kind) {
      case "boolean":
        return (value) => this.add(value as boolean);
      case "integer":
      case "float":
        return (value) => {
          const text = textOf(value);
          this.add(narrowest(value) as number | bigint);
          if (!/^[-\d.]+$/.test(text)) this.meanings.addOther();
          if (Number.isFinite(Number(value))) this.numerals.add(text.includes("e") ? "1" : text);
        };
      case "time":
        return (value) => {
          this.kinds.add("text");
          const text = textOf(value);
          this.texts.addTime(value as bigint, form, text);
          if (text.endsWith("Z")) this.meanings.add(text);
          else this.meanings.addOther();
        };
      case "uuid":
      case "bytes":
      case "text":
        return (value) => {
          this.kinds.add("text");
          this.#addText(textOf(value), form.means);
        };
      case "cbor":
        return (value) => this.add(parseJson(cborToJson(value, "field")));
    }
  }

  /** The one rule of inference: whether a field of this form gives each back as it was written. */
  fit(form: FieldForm, demands: Demands): boolean {
    if (this.kinds.size === 0 || form.type === "CBOR") return true;
    if (!form.isArray) return this.#fitSingly(form, demands);
    // An array is JSON even in a table, where 1 and "1" therefore differ.
    return (
      this.#areOnly("arrays") && this.elements.#fitSingly(form, { ...demands, mayBeText: false })
    );
  }

  #fitSingly(form: FieldForm, { heedsSpelling, mayBeText }: Demands): boolean {
    switch (form.kind) {
      case "boolean":
        return this.#areOnly("booleans");
      case "integer":
      case "float":
        if (!this.#areOnly("numbers") || !this.numbers.fit(form)) return false;
        return !heedsSpelling || this.numerals.fit(form);
      case "uuid":
      case "time":
      case "bytes":
        return (
          this.#areOnly("text") && (this.kinds.size === 0 || this.texts.fit(form, heedsSpelling))
        );
      case "text":
        if (form.means && !this.meanings.fit(form.means)) return false;
        return mayBeText ? this.#areOnly("text", "numbers", "booleans") : this.#areOnly("text");
      case "cbor":
        return !this.kinds.has("nulls");
    }
  }

  #areOnly(...kinds: Kind[]): boolean {
    return [...this.kinds].every((kind) => kinds.includes(kind));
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
