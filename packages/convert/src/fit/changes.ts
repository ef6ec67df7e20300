import { type FieldForm, formOf, isNumber, keyOf, textWriterOf } from "@pilpack/core/forms";
import { Decimal, type JsonValue } from "@pilpack/core/json";
import { flatRecord, type ObjectNode, type Path, pathOf, treeOf } from "@pilpack/core/nesting";
import type { Note } from "../errors.js";
import type { AnyDefinition } from "../options.js";
import { counted, quoted } from "../wording.js";
import { type Guessed, GuessedField } from "./guessed-field.js";

/** How many of a field's values change in one way, and the first that does. */
export class ChangeCount {
  count = 0;
  example: string | undefined;
  /** Whether a change has to be judged before it is counted, as it may be a misfit. */
  readonly needsJudging: boolean;
  #line = Infinity;

  constructor(needsJudging = false) {
    this.needsJudging = needsJudging;
  }

  /** `place` is its line, or words such as "in record 3". */
  add(given: string, result: string, place: number | string): void {
    this.count++;
    // A table's cells and the values that they give are looked at in turn, so lines come out of order.
    if (typeof place === "string") this.example ??= `${given} ${place} became ${result}`;
    else if (place < this.#line)
      [this.#line, this.example] = [place, `${given} on line ${place} became ${result}`];
  }
}

/** A field that may not give its values back as they were written. */
export class WatchedField {
  readonly name: string;
  readonly key: string;
  readonly form: FieldForm;
  readonly textOf: (value: unknown) => string;
  /** Undefined for what the field cannot do, or is known not to. */
  readonly rounded: ChangeCount | undefined;
  readonly respelt: ChangeCount | undefined;
  /** Undefined unless its form is a guess that a value could prove wrong. */
  readonly guess: GuessedField | undefined;

  constructor(field: AnyDefinition["fields"][number], watchesSpelling: boolean, guessed?: Guessed) {
    this.name = field.name;
    this.key = keyOf(field);
    this.form = formOf(field);
    this.textOf = textWriterOf(this.form);
    this.rounded = this.form.scalar === "F32" ? new ChangeCount() : undefined;
    // TRUE is a boolean in any table, but whether 1.50 or 1e-05 is a number depends on the others.
    const needsJudging = guessed && this.form.kind !== "boolean";
    this.respelt =
      watchesSpelling && this.form.kind !== "text" ? new ChangeCount(needsJudging) : undefined;
    const isEmpty = guessed?.emptyFields.includes(field.name) ?? false;
    this.guess =
      guessed && (isEmpty || field.type !== "CBOR")
        ? new GuessedField(this.form, isEmpty)
        : undefined;
  }

  /** Counts the changes to a value in the JSON form, which has been read as `value`. */
  see(given: unknown, value: unknown, place: number | string): void {
    this.guess?.check((given ?? null) as JsonValue);
    if (this.form.isArray && Array.isArray(given))
      given.forEach((element, at) => this.#seeOne(element, (value as unknown[])[at], place));
    else this.#seeOne(given, value, place);
  }

  #seeOne(given: unknown, value: unknown, place: number | string): void {
    if (this.rounded && isRounded(value))
      this.rounded.add(String(value), String(Math.fround(value)), place);
    const result = this.respelt && this.respelling(given, value);
    const text = spellingOf(given);
    if (result) this.respelt.add(typeof given === "string" ? quoted(text) : text, result, place);
  }

  /** How a value in the JSON form will come back, if that is not as it was given. */
  respelling(given: unknown, value: unknown): string | undefined {
    const { kind } = this.form;
    if (given === null || kind === "boolean" || kind === "cbor") return undefined;
    if (isNumber(this.form)) {
      const isExact =
        typeof given === "number" || (kind === "integer" && typeof given === "bigint");
      const isNumeric = typeof value === "bigint" || Number.isFinite(value);
      return isNumeric && !isExact ? this.textOf(value) : undefined;
    }
    const isTicks = kind === "time" && (typeof value === "bigint" || Number.isInteger(value));
    if (!isTicks && (kind === "time" || typeof given !== "string")) return undefined;
    const text = kind === "uuid" ? String(value).toLowerCase() : this.textOf(value);
    return text === spellingOf(given) ? undefined : quoted(text);
  }
}

/** What lies at a path that is known to be there. Within a list, that is an array of each element's. */
function valueAt(value: unknown, path: Path, depth = 0): unknown {
  if (depth === path.keys.length || value === null) return value;
  const inner = (value as Record<string, unknown>)[path.keys[depth]!];
  return depth === path.listAt && Array.isArray(inner)
    ? inner.map((element) => valueAt(element, path, depth + 1))
    : valueAt(inner, path, depth + 1);
}

function spellingOf(given: unknown): string {
  return given instanceof Decimal ? given.text : String(given);
}

/** Whether a value is a number that F32 would change. */
export function isRounded(value: unknown): value is number {
  return typeof value === "number" && !Object.is(Math.fround(value), value);
}

/** Counts the values that a Definition changes: those that F32 rounds, and other spellings of a value. */
export class Changes {
  readonly #fields = new Map<string, WatchedField>();
  /** Those in which the JSON form can show a change. */
  readonly #inJson: WatchedField[];

  readonly #tree: ObjectNode | undefined;
  /** Where a nested object of the JSON form has the value of each of those. */
  readonly #paths: Path[];

  constructor(definition: AnyDefinition, watchesSpelling: boolean, guessed?: Guessed) {
    for (const field of definition.fields) {
      const watched = new WatchedField(field, watchesSpelling, guessed);
      if (watched.rounded ?? watched.respelt ?? watched.guess)
        this.#fields.set(field.name, watched);
    }
    const all = [...this.#fields.values()];
    this.#inJson = all.filter(
      ({ form, guess }) => guess ?? (form.kind !== "cbor" && form.kind !== "boolean"),
    );
    this.#tree = treeOf(definition);
    this.#paths = (this.#tree ? this.#inJson : []).map(({ name, key }) => {
      const path = pathOf(name)!;
      return path.keys.length === 1 && key !== name ? { ...path, keys: [key] } : path;
    });
  }

  /** Every count that it keeps. */
  get counts(): ChangeCount[] {
    return [...this.#fields.values()].flatMap(({ rounded, respelt }) =>
      [rounded ?? [], respelt ?? []].flat(),
    );
  }

  of(field: string): WatchedField | undefined {
    return this.#fields.get(field);
  }

  /** Counts the changes to an object in the JSON form, which has been read as `record`. */
  see(object: Record<string, unknown>, record: Record<string, unknown>, line: number): void {
    if (!this.#tree || this.#inJson.length === 0) {
      this.seeLeaves(object, record, line);
      return;
    }
    const flat = flatRecord(this.#tree, record);
    const leaves = this.#inJson.flatMap(({ name, key }, at): [string, unknown][] =>
      Object.hasOwn(flat, name) ? [[key, valueAt(object, this.#paths[at]!)]] : [],
    );
    this.seeLeaves(Object.fromEntries(leaves), flat, line);
  }

  /** The same where both have a key for each field. */
  seeLeaves(object: Record<string, unknown>, record: Record<string, unknown>, line: number): void {
    for (const field of this.#inJson) {
      const given = object[field.key];
      const isPlain = typeof given === "number" && !field.rounded && field.form.kind !== "time";
      if ((!isPlain || field.guess) && Object.hasOwn(object, field.key))
        field.see(given, record[field.name], line);
    }
  }

  notes(): Note[] {
    return [...this.#fields.values()].flatMap(({ name, form, rounded, respelt }) => {
      const notes: Note[] = [];
      const values = ({ count }: ChangeCount): string =>
        `${counted(count, "value")} of ${quoted(name)}`;
      if (rounded?.example) {
        const message = `F32 rounded ${values(rounded)}: ${rounded.example}. F64 would keep them.`;
        notes.push({ code: "rounded", message, choices: [] });
      }
      if (respelt?.example) {
        const message = `${values(respelt)} will come back spelt otherwise, as ${form.type} writes them: ${respelt.example}.`;
        notes.push({ code: "respelt", message, choices: [] });
      }
      return notes;
    });
  }
}
