import type { Description } from "../definition/document.js";
import { checkOptions } from "../errors/arguments.js";
import { invalid, PilError } from "../errors/pil-error.js";
import type { JsonValue } from "../json/parse.js";
import { JSON_KEY, needsJsonKey } from "../json/keys.js";
import { keysAsWritten } from "../json/order.js";
import { choosePolicy } from "./adaptive.js";
import type { Cell } from "./cell.js";
import { Column } from "./column.js";
import { StringBudget } from "./dictionary.js";
import { extend } from "./extend.js";
import type { Choice, InferredDocument, InferredField, Proposal } from "./proposal.js";

/**
 * Keys that come after this many others, or this much text, go to `@fields`. That bounds the memory
 * of a survey, and still takes every column of the widest spreadsheet.
 */
const MAX_KEYS = 16_384;
const MAX_KEY_CHARACTERS = 2 ** 20;

/** What a dynamic field costs beyond its key: the heads of key and value, and its map's share. */
const DYNAMIC_OVERHEAD = 5;

/** Settings of a proposal. */
export interface InferOptions {
  /** The Definition's identity. Default: `records`. */
  name?: string | undefined;
  /** Choose F32 where it holds every number seen. Default: false, as it would round later ones. */
  float32?: boolean | undefined;
  /** Propose the smallest successor of this Definition that still reads its records. Default: none. */
  extend?: Description | undefined;
}

/** A record as `parseJson` gives it, or a row of a table. */
export type SurveyedRecord = Readonly<Record<string, JsonValue | Cell>>;

/** Looks at records one by one, in bounded memory, and then proposes a Definition for them. */
export class Survey {
  #records = 0;
  #keyCharacters = 0;
  #hasUncountedKeys = false;
  readonly #columns = new Map<string, Column>();
  readonly #budget = new StringBudget();

  /** `keys` sets the order of the first fields. Other keys follow in the order of appearance. */
  constructor(keys: readonly string[] = []) {
    for (const key of keys) this.#columnOf(key);
  }

  /** The columns so far, by key, for a reader that adds values itself and then calls `countRecord`. */
  get columns(): ReadonlyMap<string, Column> {
    return this.#columns;
  }

  countRecord(): void {
    this.#records++;
  }

  add(record: SurveyedRecord): void {
    for (const key of keysAsWritten(record)) {
      const value = record[key]!;
      if (typeof value === "string" && !value.isWellFormed()) throw this.#loneSurrogate(key);
      this.#columnOf(key)?.add(value);
    }
    this.#records++;
  }

  propose(options?: InferOptions): Proposal {
    const rules = { name: "string", float32: "boolean", extend: "object" } as const;
    const { name = "records", float32 = false, extend: old } = checkOptions(options, rules);
    const records = this.#records;
    if (records === 0 && this.#columns.size === 0) {
      throw invalid("argument", "There are no records to infer a Definition from");
    }
    const rare = this.#rareKeys();
    const taken = new Set(this.#columns.keys());
    const columns = [...this.#columns]
      .filter(([key]) => !rare.has(key))
      .map(([key, column]) => ({ key, name: fieldName(key, taken), ...column.choose(float32) }));

    const fields = columns.map(({ key, name, type, values, spelling }): InferredField => ({
      name,
      type,
      ...(name !== key && { [JSON_KEY]: key }),
      ...spelling,
      ...(values && { values }),
    }));
    const choices = columns.map(({ name, type, reason }): Choice => ({ name, type, reason }));
    if (rare.size > 0 || this.#hasUncountedKeys || fields.length === 0) {
      const some = [...rare].slice(0, 3).map((key) => JSON.stringify(key));
      const reason =
        rare.size > 0 ? `${rare.size} rare keys, such as ${some.join(", ")}` : "any other key";
      fields.push({ name: "@fields", type: "CBOR" });
      choices.push({ name: "@fields", type: "CBOR", reason });
    }

    const adaptive = choosePolicy(
      columns.flatMap(({ adaptation }) => adaptation ?? []),
      records,
    );
    if (adaptive) {
      const reason = `saves about ${adaptive.bytesSavedPerRecord.toFixed(1)} bytes a record`;
      choices.push({ name: "adaptive_integers", type: adaptive.policy, reason });
    }
    const document: InferredDocument = {
      pil: adaptive ? 1 : 0,
      definition: name,
      version: 0,
      ...(adaptive && { adaptive_integers: adaptive.policy }),
      fields,
    };
    const proposal = { document, choices, records };
    return old ? extend(old, this.#columns, proposal) : proposal;
  }

  #columnOf(key: string): Column | undefined {
    let column = this.#columns.get(key);
    if (column) return column;
    if (!key.isWellFormed()) throw this.#loneSurrogate(key);
    if (this.#columns.size === MAX_KEYS || this.#keyCharacters + key.length > MAX_KEY_CHARACTERS) {
      if (needsJsonKey(key)) {
        throw invalid(
          "value",
          "The key needs a field of its own, and there are too many keys",
          key,
        );
      }
      this.#hasUncountedKeys = true;
      return undefined;
    }
    this.#keyCharacters += key.length;
    column = new Column(this.#budget);
    this.#columns.set(key, column);
    return column;
  }

  /** The keys that cost less spelt out where they occur than as two bits in every record. */
  #rareKeys(): Set<string> {
    const rare = [...this.#columns].filter(
      ([key, { count }]) =>
        !needsJsonKey(key) && count * (key.length + DYNAMIC_OVERHEAD) < this.#records / 4,
    );
    // `@fields` takes two bits itself, so it gains nothing for a single key.
    return new Set(rare.length > 1 ? rare.map(([key]) => key) : []);
  }

  #loneSurrogate(field: string): PilError {
    const detail = "The text has half of a surrogate pair, which UTF-8 cannot hold";
    return new PilError("invalid", "value", detail, { field, record: this.#records });
  }
}

/** The key itself or, for one like `@timestamp`, the nearest legal name that is free. */
function fieldName(key: string, taken: Set<string>): string {
  if (!needsJsonKey(key)) return key;
  let name = key.replace(/^@+/, "") || "unnamed";
  while (taken.has(name)) name += "_";
  taken.add(name);
  return name;
}

/** Proposes a Definition that holds all of `records` without loss. */
export function infer(records: Iterable<SurveyedRecord>, options?: InferOptions): Proposal {
  const survey = new Survey();
  for (const record of records) survey.add(record);
  return survey.propose(options);
}
