import type { Description } from "../definition/document.js";
import { DYNAMIC } from "../definition/types.js";
import { FORMERLY, listedIn } from "../evolve/widening.js";
import { annotationsOf } from "../forms/spelling.js";
import { formOf } from "../forms/table.js";
import { needsJsonKey } from "../json/keys.js";
import { nameOf } from "../nesting/names.js";
import type { Evidence } from "./choose.js";
import { columnTypeOf } from "./column-type.js";
import type { KeyColumn } from "./key-column.js";
import { type Place, placesAt, StoredShape } from "./outline.js";
import { repaysField } from "./steadiness.js";
import {
  alwaysEvolves,
  fieldsOf,
  hasDynamic,
  isEarlier,
  mayBeDynamic,
  rootKeyOf,
  StoredColumn,
  type StoredRecords,
} from "./stored.js";

/** All that a survey has been shown. */
export interface Findings {
  /** The root's keys in the order in which they came. */
  readonly order: Iterable<string>;
  readonly columns: ReadonlyMap<string, KeyColumn>;
  readonly records: number;
  /** Whether those records stand for many more. */
  readonly isSample: boolean;
  readonly sources: readonly StoredRecords[];
  /** The source whose Definition is to be extended, if any. */
  readonly newest: StoredRecords | undefined;
  /** Whether objects and lists stay whole. */
  readonly isFlat: boolean;
}

/** A field to be, with all that is known of its values. */
export interface PlannedField extends Place, Evidence {
  readonly column: Evidence["column"];
  /** Its key, if it is a leaf of the root. */
  readonly key: string | undefined;
}

/** Decides which keys get fields. */
export class Keys {
  /** By their paths, in their order. */
  readonly fields = new Map<string, PlannedField>();
  /** The root's keys that have any of those. */
  readonly placed = new Set<string>();
  /** Those that are left to `@fields`. */
  readonly dynamic: string[] = [];
  /** By a former name, the path in the newest version that has its values. Names in use again are not here. */
  readonly renames: ReadonlyMap<string, string>;
  readonly #findings: Findings;
  readonly #stored = new Map<string, Map<string, StoredColumn>>();
  readonly #newest = new Map<string, StoredColumn>();
  readonly #storedKeys = new Set<string>();

  constructor(findings: Findings) {
    const { order, columns, records, sources, newest, isFlat } = (this.#findings = findings);
    this.renames = renamesIn(findings);
    const shapes = sources.map((source) => this.#addSource(source));
    const newestShape = shapes[sources.indexOf(newest!)];
    const isKept = newest?.fate === "kept";

    const all = new Set([...(newestShape?.keys.get("") ?? []), ...order]);
    const keys = [...all].filter((key) => columns.has(key) || this.#storedKeys.has(key));
    const rare = this.#rareKeys();
    for (const key of keys) {
      if (rare.has(key) || this.#staysDynamic(key, newestShape)) this.dynamic.push(key);
      else this.placed.add(key);
    }

    // A dynamic key may not be a field's name, and a table's column is matched by its name.
    const isTaken = (name: string): boolean =>
      columns.has(name) && (!this.placed.has(name) || columns.get(name)!.isInTable);
    const shaping = { stored: shapes, newest: newestShape, isKept, records, isFlat, isTaken };
    const planned = [...this.placed].flatMap((key) => {
      const path = nameOf("", key);
      const mayBeHidden = sources.some(({ definition }) => mayBeDynamic(definition, key));
      const places = placesAt(
        { ...shaping, isFlat: isFlat || key === "" || key === DYNAMIC },
        path,
        columns.get(key),
        { mayBeHidden },
      );
      return places.map((place) =>
        this.#plan(place, place.role === "leaf" && place.path === path ? key : undefined),
      );
    });
    const byPath = new Map(planned.map((field) => [field.path, field]));
    for (const path of [...(newestShape?.paths ?? []), ...byPath.keys()])
      if (byPath.has(path)) this.fields.set(path, byPath.get(path)!);
  }

  #addSource(source: StoredRecords): StoredShape {
    const { newest } = this.#findings;
    const paths = Array.from(fieldsOf(source.definition), ([own, field]) => {
      const path = this.renames.get(field.name) ?? own;
      const successor = newest && fieldsOf(newest.definition).get(path);
      const isSuperseded =
        successor !== undefined && this.#isEarlier(source) && alwaysEvolves(field, successor);
      const column = this.#add(path, source, field, isSuperseded);
      if (source === newest) this.#newest.set(path, column);
      this.#storedKeys.add(rootKeyOf(path));
      return path;
    });
    return new StoredShape(paths);
  }

  #isEarlier({ definition, fate }: StoredRecords): boolean {
    const { newest } = this.#findings;
    return fate === newest?.fate && isEarlier(definition, newest.definition);
  }

  /** Sources that store a path alike share one column, so that many versions cost little. */
  #add(
    path: string,
    source: StoredRecords,
    field: StoredColumn["field"],
    isSuperseded: boolean,
  ): StoredColumn {
    if (!this.#stored.has(path)) this.#stored.set(path, new Map());
    const columns = this.#stored.get(path)!;
    const spelling = field && [annotationsOf(formOf(field)), columnTypeOf(field)];
    const kind = JSON.stringify([field?.name, field?.type, spelling, source.fate, isSuperseded]);
    if (!columns.has(kind)) columns.set(kind, new StoredColumn(field, source.fate, isSuperseded));
    const column = columns.get(kind)!;
    column.unread.add(source);
    column.sources++;
    if (field?.values) column.dictionaries.push(field.values);
    return column;
  }

  #storedAt(path: string): StoredColumn[] {
    return [...(this.#stored.get(path)?.values() ?? [])];
  }

  #plan(place: Place, key: string | undefined): PlannedField {
    const { path, column } = place;
    const newest = this.#newest.get(path);
    const have = new Set(this.#storedAt(path).flatMap(({ unread }) => [...unread]));
    for (const source of this.#findings.sources) {
      if (key === undefined || have.has(source) || !mayBeDynamic(source.definition, key)) continue;
      this.#add(path, source, undefined, newest !== undefined && this.#isEarlier(source));
    }
    return { ...place, key, column, stored: this.#storedAt(path), newest };
  }

  /** The root's keys that do not repay a field. */
  #rareKeys(): Set<string> {
    const { columns, records, newest } = this.#findings;
    const isFree = (key: string): boolean =>
      !needsJsonKey(key) &&
      !this.#storedKeys.has(key) &&
      !this.#stored.has(key) &&
      !newest?.definition.fields.some(({ name }) => name === key);
    const rare = [...columns].filter(
      ([key, { count, isInTable }]) =>
        !isInTable && !repaysField(key, count, records) && isFree(key),
    );
    // `@fields` takes two bits itself, so it gains nothing for a single key.
    return new Set(rare.length > 1 ? rare.map(([key]) => key) : []);
  }

  /** A key that a kept `@fields` can take stays there, which spares a new version and a look at every record. */
  #staysDynamic(key: string, shape: StoredShape | undefined): boolean {
    const { newest, columns } = this.#findings;
    if (newest?.fate !== "kept" || shape!.keys.get("")?.has(key)) return false;
    // It is the column in which a table holds them all.
    if (key === DYNAMIC)
      return hasDynamic(newest.definition) && columns.get(key)?.isInTable === true;
    // On its way there a time would become an integer, and bytes would be written in another way.
    const changes = this.#storedAt(nameOf("", key)).some(
      ({ form }) => form.kind === "time" || form.kind === "bytes" || form.minDecimals > 0,
    );
    return mayBeDynamic(newest.definition, key) && !changes;
  }
}

function renamesIn({ columns, sources, newest }: Findings): Map<string, string> {
  const renames = new Map<string, string>();
  if (!newest) return renames;
  const names = new Set(newest.definition.fields.map(({ name }) => name));
  const isSurveyed = (name: string): boolean =>
    columns.has(name) || (columns.get(rootKeyOf(name))?.hasValuesAt(name) ?? false);
  for (const [path, field] of fieldsOf(newest.definition)) {
    for (const former of listedIn(field, FORMERLY))
      if (!names.has(former) && !isSurveyed(former)) renames.set(former, path);
  }
  for (const source of sources)
    dropClashes(renames, source.definition, source.fate !== newest.fate);
  return renames;
}

/** A former name is in use again if new records have it, or if it stands beside another of its field's. */
function dropClashes(renames: Map<string, string>, definition: Description, isNew: boolean): void {
  if (renames.size === 0) return;
  const fields = [...fieldsOf(definition)];
  const successors = fields.map(([path, { name }]) => renames.get(name) ?? path);
  fields.forEach(([, { name }], at) => {
    const successor = successors[at]!;
    if (isNew || successors.indexOf(successor) !== successors.lastIndexOf(successor))
      renames.delete(name);
  });
}
