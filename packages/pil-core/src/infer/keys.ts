import type { Description } from "../definition/document.js";
import { DYNAMIC } from "../definition/types.js";
import { FORMERLY, listedIn } from "../evolve/widening.js";
import { annotationsOf } from "../forms/spelling.js";
import { formOf } from "../forms/table.js";
import { needsJsonKey } from "../json/keys.js";
import type { Evidence } from "./choose.js";
import { columnTypeOf } from "./column-type.js";
import type { Column } from "./column.js";
import {
  alwaysEvolves,
  fieldsOf,
  hasDynamic,
  isEarlier,
  mayBeDynamic,
  StoredColumn,
  type StoredRecords,
} from "./stored.js";

/** What a dynamic field costs beyond its key: the heads of key and value, and its map's share. */
const DYNAMIC_OVERHEAD = 5;

/** All that a survey has been shown. */
export interface Findings {
  /** The keys in the order in which they came. */
  readonly order: Iterable<string>;
  readonly columns: ReadonlyMap<string, Column>;
  readonly records: number;
  readonly sources: readonly StoredRecords[];
  /** The source whose Definition is to be extended, if any. */
  readonly newest: StoredRecords | undefined;
}

/** The keys that get a field, in their order, with all that is known of each. */
export class Keys {
  readonly fields = new Map<string, Evidence>();
  /** Those that are left to `@fields`. */
  readonly dynamic: string[] = [];
  /** By a former name, the key of the newest version that has its values. Names in use again are not here. */
  readonly renames: ReadonlyMap<string, string>;
  readonly #findings: Findings;
  readonly #stored = new Map<string, Map<string, StoredColumn>>();
  readonly #newest = new Map<string, StoredColumn>();

  constructor(findings: Findings) {
    const { order, columns, sources, newest } = (this.#findings = findings);
    this.renames = renamesIn(findings);
    const newestFields = newest && fieldsOf(newest.definition);
    for (const source of sources) {
      for (const [own, field] of fieldsOf(source.definition)) {
        const key = this.renames.get(own) ?? own;
        const successor = newestFields?.get(key);
        const isSuperseded =
          successor !== undefined && this.#isEarlier(source) && alwaysEvolves(field, successor);
        const column = this.#add(key, source, field, isSuperseded);
        if (source === newest) this.#newest.set(key, column);
      }
    }

    const all = new Set([...(newestFields?.keys() ?? []), ...order]);
    const keys = [...all].filter((key) => columns.has(key) || this.#stored.has(key));
    const rare = this.#rareKeys();
    for (const key of keys) {
      if (rare.has(key) || this.#staysDynamic(key)) this.dynamic.push(key);
      else this.fields.set(key, this.#evidenceOn(key));
    }
  }

  #isEarlier({ definition, fate }: StoredRecords): boolean {
    const { newest } = this.#findings;
    return fate === newest?.fate && isEarlier(definition, newest.definition);
  }

  /** Sources that store a key alike share one column, so that many versions cost little. */
  #add(
    key: string,
    source: StoredRecords,
    field: StoredColumn["field"],
    isSuperseded: boolean,
  ): StoredColumn {
    if (!this.#stored.has(key)) this.#stored.set(key, new Map());
    const columns = this.#stored.get(key)!;
    const spelling = field && [annotationsOf(formOf(field)), columnTypeOf(field)];
    const kind = JSON.stringify([field?.name, field?.type, spelling, source.fate, isSuperseded]);
    if (!columns.has(kind)) columns.set(kind, new StoredColumn(field, source.fate, isSuperseded));
    const column = columns.get(kind)!;
    column.unread.add(source);
    column.sources++;
    if (field?.values) column.dictionaries.push(field.values);
    return column;
  }

  #evidenceOn(key: string): Evidence {
    const { columns, sources } = this.#findings;
    const newest = this.#newest.get(key);
    const have = new Set(
      [...(this.#stored.get(key)?.values() ?? [])].flatMap(({ unread }) => [...unread]),
    );
    for (const source of sources) {
      if (have.has(source) || !mayBeDynamic(source.definition, key)) continue;
      this.#add(key, source, undefined, newest !== undefined && this.#isEarlier(source));
    }
    return {
      column: columns.get(key),
      stored: [...(this.#stored.get(key)?.values() ?? [])],
      newest,
    };
  }

  /** The keys that cost less spelt out where they occur than as two bits in every record. */
  #rareKeys(): Set<string> {
    const { columns, records, newest } = this.#findings;
    const isFree = (key: string): boolean =>
      !needsJsonKey(key) &&
      !this.#stored.has(key) &&
      !newest?.definition.fields.some(({ name }) => name === key);
    const rare = [...columns].filter(
      ([key, { count, isInTable }]) =>
        !isInTable && count * (key.length + DYNAMIC_OVERHEAD) < records / 4 && isFree(key),
    );
    // `@fields` takes two bits itself, so it gains nothing for a single key.
    return new Set(rare.length > 1 ? rare.map(([key]) => key) : []);
  }

  /** A key that a kept `@fields` can take stays there, which spares a new version and a look at every record. */
  #staysDynamic(key: string): boolean {
    const { newest, columns } = this.#findings;
    if (newest?.fate !== "kept" || this.#newest.has(key)) return false;
    // It is the column in which a table holds them all.
    if (key === DYNAMIC)
      return hasDynamic(newest.definition) && columns.get(key)?.isInTable === true;
    // On its way there a time would become an integer, and bytes would be written in another way.
    const changes = [...(this.#stored.get(key)?.values() ?? [])].some(
      ({ form }) => form.kind === "time" || form.kind === "bytes" || form.minDecimals > 0,
    );
    return mayBeDynamic(newest.definition, key) && !changes;
  }
}

function renamesIn({ columns, sources, newest }: Findings): Map<string, string> {
  const renames = new Map<string, string>();
  if (!newest) return renames;
  const fields = fieldsOf(newest.definition);
  for (const [key, field] of fields) {
    for (const former of listedIn(field, FORMERLY))
      if (!fields.has(former) && !columns.has(former)) renames.set(former, key);
  }
  for (const source of sources)
    dropClashes(renames, source.definition, source.fate !== newest.fate);
  return renames;
}

/** A former name is in use again if new records have it, or if it stands beside another of its field's. */
function dropClashes(renames: Map<string, string>, definition: Description, isNew: boolean): void {
  if (renames.size === 0) return;
  const keys = [...fieldsOf(definition).keys()];
  const successors = keys.map((key) => renames.get(key) ?? key);
  keys.forEach((key, at) => {
    const successor = successors[at]!;
    if (isNew || successors.indexOf(successor) !== successors.lastIndexOf(successor))
      renames.delete(key);
  });
}
