import { keysAsWritten } from "../json/order.js";
import { isJsonObject, type JsonValue } from "../json/parse.js";
import { nameOf } from "../nesting/names.js";
import { Cell } from "./cell.js";
import { Column } from "./column.js";
import type { StringBudget } from "./dictionary.js";

/** An object has room for so many keys while its first few values are seen, and for fewer after them. */
const MOST_KEYS = { early: 1024, later: 128 };
const EARLY_OBJECTS = 16;

/** What the columns of one survey share. */
export interface Allowance {
  readonly strings: StringBudget;
  /** The names under which a stored field has bytes. */
  readonly bytes: ReadonlySet<string>;
  /** How many keys below the root a column may lie. */
  readonly depth: number;
  /** What is left for the names of such columns, which bounds their memory. */
  characters: number;
}

/** The column of a key at any depth, with those of the keys in its objects and in its lists of objects. */
export class KeyColumn extends Column {
  /** Its path, spelt as a field's name. */
  readonly name: string;
  readonly isInList: boolean;
  nulls = 0;
  /** How many values are `{}` or `[]`. */
  empties = { objects: 0, lists: 0 };
  /** How many are objects with a key, and how many keys those have in all. */
  objects = 0;
  members = 0;
  /** How many are lists of objects that all have the same keys, none of them null. */
  steadyLists = 0;
  /** Whether some of those keys have no column. */
  hasOtherKeys = false;
  /** By key, as they first came. */
  readonly children = new Map<string, KeyColumn>();
  /** The same keys, each after the one that it first followed. */
  readonly order: string[] = [];
  /** The elements of its lists of objects. */
  elements: KeyColumn | undefined;
  readonly #allowance: Allowance;
  readonly #depth: number;
  /** For the elements and their keys: what had been counted when the last list ended. */
  readonly #before = { objects: 0, members: 0, values: 0 };

  constructor(name: string, allowance: Allowance, depth = 0, isInList = false) {
    super(allowance.strings, allowance.bytes.has(name));
    this.name = name;
    this.isInList = isInList;
    this.#allowance = allowance;
    this.#depth = depth;
  }

  override add(entry: JsonValue | Cell): void {
    super.add(entry);
    if (entry instanceof Cell) return;
    if (entry === null) this.nulls++;
    else if (Array.isArray(entry)) {
      const elements = this.startList(isJsonObject(entry[0]));
      if (elements) for (const element of entry) elements.add(element);
      this.endList(entry.length, elements);
    } else if (isJsonObject(entry)) {
      const keys = keysAsWritten(entry);
      keys.forEach((key, at) => this.childOf(key, keys[at - 1])?.add(entry[key]!));
      this.endObject(keys.length);
    }
  }

  /** A list's columns have no dictionaries. */
  override countsNextText(values: Column["json"]): boolean {
    return !this.isInList && super.countsNextText(values);
  }

  // These are also for a reader that adds values from their text.

  /** Counts an object or array, whose content the caller adds. */
  addUnopened(value: JsonValue): void {
    super.add(value);
  }

  /** Whether a key that has no column yet may get one. */
  get hasRoom(): boolean {
    const most = this.objects < EARLY_OBJECTS ? MOST_KEYS.early : MOST_KEYS.later;
    const { depth, characters } = this.#allowance;
    return this.children.size < most && this.#depth < depth && characters > 0;
  }

  /** The column of an object's key, which follows the `previous` one there. */
  childOf(key: string, previous?: string): KeyColumn | undefined {
    let child = this.children.get(key);
    if (child) return child;
    if (!this.hasRoom || key === "" || !key.isWellFormed()) {
      this.hasOtherKeys = true;
      return undefined;
    }
    const name = nameOf(this.name, key);
    this.#allowance.characters -= name.length + 64;
    child = new KeyColumn(name, this.#allowance, this.#depth + 1, this.isInList);
    this.children.set(key, child);
    this.order.splice(this.order.indexOf(previous!) + 1, 0, key);
    return child;
  }

  endObject(keys: number): void {
    if (keys === 0) this.empties.objects++;
    else this.objects++;
    this.members += keys;
  }

  /** The column to add an array's elements to, if they could be spread over fields. */
  startList(startsWithObject: boolean): KeyColumn | undefined {
    if (!startsWithObject || this.isInList || this.#depth >= this.#allowance.depth) return;
    return (this.elements ??= new KeyColumn(`${this.name}[]`, this.#allowance, this.#depth, true));
  }

  endList(length: number, elements: KeyColumn | undefined): void {
    if (length === 0) this.empties.lists++;
    else if (elements && elements.#wereSteady(length)) this.steadyLists++;
  }

  /** Whether the last so many values were objects with the same keys, none of them null. */
  #wereSteady(length: number): boolean {
    const before = this.#before;
    let inEvery = 0;
    for (const child of this.children.values()) {
      const values = child.count - child.nulls;
      if (values - child.#before.values === length) inEvery++;
      child.#before.values = values;
    }
    const isSteady =
      this.objects - before.objects === length &&
      this.members - before.members === inEvery * length;
    before.objects = this.objects;
    before.members = this.members;
    return isSteady;
  }

  /** Whether it has a column with this name, at any depth. */
  hasValuesAt(name: string): boolean {
    const inner = [...this.children.values(), ...(this.elements ? [this.elements] : [])];
    return (
      name === this.name ||
      (name.startsWith(this.name) && inner.some((each) => each.hasValuesAt(name)))
    );
  }

  /** A column of the arrays that a key within lists has as its field. The elements added to it are this one's values. */
  asArrays(): Column {
    const column = new Column(this.#allowance.strings, false);
    column.json.addArraysOf(this.json);
    return column;
  }
}
