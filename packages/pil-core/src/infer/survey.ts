import type { Description } from "../definition/document.js";
import { DYNAMIC } from "../definition/types.js";
import { checkOptions } from "../errors/arguments.js";
import { invalid, PilError } from "../errors/pil-error.js";
import { formOf } from "../forms/table.js";
import { needsJsonKey } from "../json/keys.js";
import { keysAsWritten } from "../json/order.js";
import type { JsonValue } from "../json/parse.js";
import type { Entries } from "../record/objects.js";
import type { Cell } from "./cell.js";
import { isInDoubt } from "./choose.js";
import { Column } from "./column.js";
import { StringBudget } from "./dictionary.js";
import { type Findings, Keys } from "./keys.js";
import type { Proposal } from "./proposal.js";
import { Proposer } from "./propose.js";
import { fieldsOf, type StoredRecords } from "./stored.js";

/**
 * Keys that come after this many others, or this much text, go to `@fields`. That bounds the memory
 * of a survey, and still takes every column of the widest spreadsheet.
 */
const MAX_KEYS = 16_384;
const MAX_KEY_CHARACTERS = 2 ** 20;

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

/** Looks at records of any origin, in bounded memory, and then proposes one Definition for them all. */
export class Survey {
  records = 0;
  #keyCharacters = 0;
  #hasUncountedKeys = false;
  #keys: Keys | undefined;
  readonly #float32: boolean;
  readonly #order = new Set<string>();
  readonly #columns = new Map<string, Column>();
  readonly #sources: StoredRecords[] = [];
  /** The keys that a stored field holds as bytes, or as arrays. */
  readonly #expected = { bytes: new Set<string>(), arrays: new Set<string>() };
  readonly #budget = new StringBudget();

  /** It is told at once of the `definitions` that `addStored` will get, which text may have to fit. */
  constructor(definitions: readonly Description[] = [], float32 = false) {
    this.#float32 = float32;
    for (const [key, field] of definitions.flatMap((each) => [...fieldsOf(each)])) {
      const { kind, isArray } = formOf(field);
      if (kind === "bytes") this.#expected.bytes.add(key);
      if (isArray) this.#expected.arrays.add(key);
    }
  }

  /** The columns so far, by key, for a reader that adds values itself and counts its `records`. */
  get columns(): ReadonlyMap<string, Column> {
    return this.#columns;
  }

  /** The Definition that the proposal is a version of, if any. It stays as it is if there are no choices. */
  get newest(): Description | undefined {
    return this.#findings.newest?.definition;
  }

  /** Whether a stored field has arrays under a key, so that a table's cells may be arrays too. */
  expectsArrays(key: string): boolean {
    return this.#expected.arrays.has(key);
  }

  add(record: SurveyedRecord): void {
    for (const key of keysAsWritten(record)) {
      const value = record[key]!;
      if (typeof value === "string" && !value.isWellFormed()) throw this.#loneSurrogate(key);
      this.columnOf(key)?.add(value);
    }
    this.records++;
  }

  addStored(source: StoredRecords): void {
    this.#sources.push(source);
    for (const key of fieldsOf(source.definition).keys()) this.#order.add(key);
  }

  /** The column of a key, unless there are too many. */
  columnOf(key: string): Column | undefined {
    let column = this.#columns.get(key);
    if (column) return column;
    if (!key.isWellFormed()) throw this.#loneSurrogate(key);
    const isFull =
      this.#columns.size >= MAX_KEYS || this.#keyCharacters + key.length > MAX_KEY_CHARACTERS;
    if (isFull && !this.#order.has(key)) {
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
    column = new Column(this.#budget, this.#expected.bytes.has(key));
    this.#columns.set(key, column);
    this.#order.add(key);
    return column;
  }

  /** Takes back a column that turned out to be none. */
  forget(key: string): void {
    this.#columns.delete(key);
  }

  /** Reads as much of the stored records as can change the proposal. Nothing may be added after it. */
  async readStored(): Promise<void> {
    const { fields } = (this.#keys ??= new Keys(this.#findings));
    const doubtful = new Map([...fields].filter(([, each]) => isInDoubt(each, this.#float32)));
    const settle = (): void =>
      doubtful.forEach((each, key) => isInDoubt(each, this.#float32) || doubtful.delete(key));

    for (const source of this.#sources) {
      let open = [...doubtful].flatMap(([key, { stored }]) => {
        const column = stored.find(({ unread }) => unread.has(source));
        return column ? { key, column, add: column.adderOf(source.definition, key) } : [];
      });
      if (open.length === 0 || !source.read) continue;
      for await (const batch of source.read(
        open.map(({ column }) => column.field?.name ?? DYNAMIC),
      )) {
        for (const { add } of open) for (const record of batch) add(record as Entries);
        settle();
        if ((open = open.filter(({ key }) => doubtful.has(key))).length === 0) break;
      }
      for (const { column } of open) column.unread.delete(source);
      settle();
    }
  }

  /** `name` is the Definition's identity. Without it that is the one that is extended, or `fallback`. */
  propose(name: string | undefined, fallback = "records"): Proposal {
    const findings = this.#findings;
    if (this.records === 0 && this.#columns.size === 0 && this.#sources.length === 0) {
      throw invalid("argument", "There are no records to infer a Definition from");
    }
    const proposer = new Proposer(findings, this.#keys ?? new Keys(findings), this.#float32);
    return proposer.propose(
      name ?? findings.newest?.definition.name ?? fallback,
      this.#hasUncountedKeys,
    );
  }

  get #findings(): Findings {
    const sources = this.#sources;
    const kept = sources.filter(({ fate }) => fate === "kept");
    const versions = kept.length > 0 ? kept : sources.filter(({ isVersion }) => isVersion);
    const definition = newestOf(versions.map((each) => each.definition));
    const newest = versions.findLast((each) => each.definition === definition);
    return { order: this.#order, columns: this.#columns, records: this.records, sources, newest };
  }

  #loneSurrogate(field: string): PilError {
    const detail = "The text has half of a surrogate pair, which UTF-8 cannot hold";
    return new PilError("invalid", "value", detail, { field, record: this.records });
  }
}

/** The highest version. Of several, it is the last that has the name of the first. */
export function newestOf<Version extends Description>(
  definitions: readonly Version[],
): Version | undefined {
  const isNewer = (next: Version, newest: Version): boolean =>
    next.version > newest.version || (next.version === newest.version && next.name === newest.name);
  return definitions.reduce<Version | undefined>(
    (newest, next) => (!newest || isNewer(next, newest) ? next : newest),
    undefined,
  );
}

/** Proposes a Definition that holds all of `records` without loss. */
export function infer(records: Iterable<SurveyedRecord>, options?: InferOptions): Proposal {
  const rules = { name: "string", float32: "boolean", extend: "object" } as const;
  const { name, float32, extend } = checkOptions(options, rules);
  const survey = new Survey(extend && [extend], float32);
  if (extend) survey.addStored({ definition: extend, fate: "kept" });
  for (const record of records) survey.add(record);
  return survey.propose(extend ? undefined : name);
}
