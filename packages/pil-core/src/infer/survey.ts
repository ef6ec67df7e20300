import type { Description } from "../definition/document.js";
import { DYNAMIC } from "../definition/types.js";
import { checkOptions } from "../errors/arguments.js";
import { invalid, PilError } from "../errors/pil-error.js";
import { formOf } from "../forms/table.js";
import { needsJsonKey } from "../json/keys.js";
import { keysAsWritten } from "../json/order.js";
import type { JsonValue } from "../json/parse.js";
import { flatRecord } from "../nesting/flat.js";
import { nameOf, pathOf } from "../nesting/names.js";
import { treeOf } from "../nesting/tree.js";
import type { Entries } from "../record/objects.js";
import type { Cell } from "./cell.js";
import { isInDoubt } from "./choose.js";
import type { Column } from "./column.js";
import { StringBudget } from "./dictionary.js";
import { type Allowance, KeyColumn } from "./key-column.js";
import { type Findings, Keys } from "./keys.js";
import type { Proposal } from "./proposal.js";
import { Proposer } from "./propose.js";
import { fieldsOf, rootKeyOf, type StoredRecords } from "./stored.js";

/**
 * Keys that come after this many others, or this much text, go to `@fields`. That bounds the memory
 * of a survey, and still takes every column of the widest spreadsheet.
 */
const MAX_KEYS = 16_384;
const MAX_KEY_CHARACTERS = 2 ** 20;
/** Objects that lie deeper than this stay CBOR. */
const MAX_DEPTH = 16;

/** Settings of a proposal. */
export interface InferOptions {
  /** The Definition's identity. Default: `records`. */
  name?: string | undefined;
  /** Choose F32 where it holds every number seen. Default: false, as it would round later ones. */
  float32?: boolean | undefined;
  /** Keep each object and list whole, in a CBOR field. Default: false, and steady ones are nested. */
  flat?: boolean | undefined;
  /** Propose the smallest successor of this Definition that still reads its records. Default: none. */
  extend?: Description | undefined;
}

/** A record as `parseJson` gives it, or a row of a table. */
export type SurveyedRecord = Readonly<Record<string, JsonValue | Cell>>;

/** Looks at records of any origin, in bounded memory, and then proposes one Definition for them all. */
export class Survey {
  records = 0;
  /** Set it if the records stand for many more, which the dictionaries are to suit too. */
  isSample = false;
  #keyCharacters = 0;
  #hasUncountedKeys = false;
  #keys: Keys | undefined;
  readonly #float32: boolean;
  readonly #order = new Set<string>();
  readonly #columns = new Map<string, KeyColumn>();
  readonly #sources: StoredRecords[] = [];
  /** The paths at which a stored field has arrays. */
  readonly #arrays = new Set<string>();
  /** The names of the fields of nested Definitions. */
  readonly #nestedNames = new Set<string>();
  readonly #allowance: Allowance;

  /** It is told at once of the `definitions` that `addStored` will get, which text may have to fit. */
  constructor(
    definitions: readonly Description[] = [],
    { float32 = false, flat = false }: Pick<InferOptions, "float32" | "flat"> = {},
  ) {
    this.#float32 = float32;
    const bytes = new Set<string>();
    for (const definition of definitions) {
      for (const [path, field] of fieldsOf(definition)) {
        const { kind, isArray } = formOf(field);
        if (kind === "bytes") bytes.add(path);
        if (isArray) this.#arrays.add(path);
        if (!flat && treeOf(definition) && path === field.name) this.#nestedNames.add(path);
      }
    }
    const depth = flat ? 0 : MAX_DEPTH;
    this.#allowance = { strings: new StringBudget(), bytes, depth, characters: MAX_KEY_CHARACTERS };
  }

  /** The columns so far, by key, for a reader that adds values itself and counts its `records`. */
  get columns(): ReadonlyMap<string, KeyColumn> {
    return this.#columns;
  }

  /** The Definition that the proposal is a version of, if any. It stays as it is if there are no choices. */
  get newest(): Description | undefined {
    return this.#findings.newest?.definition;
  }

  /** Whether a stored field has arrays for a table's column, so that its cells may be arrays too. */
  expectsArrays(name: string): boolean {
    return this.#arrays.has(this.#nestedNames.has(name) ? name : nameOf("", name));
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
    for (const path of fieldsOf(source.definition).keys()) this.#order.add(rootKeyOf(path));
  }

  /** The column for a table's cells. A table names each field of a nested Definition by its path. */
  tableColumnOf(name: string): Column | undefined {
    if (!this.#nestedNames.has(name)) return this.columnOf(name);
    const { keys, listAt, isRest } = pathOf(name)!;
    // Rare keys ask nothing of a field.
    if (isRest) return new KeyColumn(name, this.#allowance);
    const column = keys
      .slice(1)
      .reduce(
        (column, key, at) => (at === listAt ? column?.startList(true) : column)?.childOf(key),
        this.columnOf(keys[0]!),
      );
    return listAt < 0 ? column : column?.asArrays();
  }

  /** The column of one of the root's keys, unless there are too many. */
  columnOf(key: string): KeyColumn | undefined {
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
    column = new KeyColumn(nameOf("", key), this.#allowance);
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
    const doubtful = new Map(
      [...fields].filter(([, each]) => !each.whyCbor && isInDoubt(each, this.#float32)),
    );
    const settle = (): void =>
      doubtful.forEach((each, path) => isInDoubt(each, this.#float32) || doubtful.delete(path));

    for (const source of this.#sources) {
      let open = [...doubtful].flatMap(([path, { key = "", stored }]) => {
        const column = stored.find(({ unread }) => unread.has(source));
        return column ? { path, column, add: column.adderOf(source.definition, key) } : [];
      });
      if (open.length === 0 || !source.read) continue;
      const tree = treeOf(source.definition);
      for await (const batch of source.read(
        open.map(({ column }) => column.field?.name ?? DYNAMIC),
      )) {
        const records = tree ? batch.map((record) => flatRecord(tree, record)) : batch;
        for (const { add } of open) for (const record of records) add(record as Entries);
        settle();
        if ((open = open.filter(({ path }) => doubtful.has(path))).length === 0) break;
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
    const [order, columns, isFlat] = [this.#order, this.#columns, this.#allowance.depth === 0];
    return {
      order,
      columns,
      records: this.records,
      isSample: this.isSample,
      sources,
      newest,
      isFlat,
    };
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
  const rules = { name: "string", float32: "boolean", flat: "boolean", extend: "object" } as const;
  const { name, float32, flat, extend } = checkOptions(options, rules);
  const survey = new Survey(extend && [extend], { float32, flat });
  if (extend) survey.addStored({ definition: extend, fate: "kept" });
  for (const record of records) survey.add(record);
  return survey.propose(extend ? undefined : name);
}
