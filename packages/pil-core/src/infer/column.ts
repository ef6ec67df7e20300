import type { FieldForm } from "../forms/table.js";
import type { JsonValue } from "../json/parse.js";
import { Cell } from "./cell.js";
import { Frequencies, StringBudget } from "./dictionary.js";
import { Values } from "./values.js";

/** So many numbers, UUIDs or times are counted as text, in case a later value makes text of them. */
const COUNTED_IN_CASE = 4096;

/** All that files of text have under one key. */
export class Column {
  /** The records that have the key, null or not. */
  count = 0;
  /** Whether a table has it. */
  isInTable = false;
  readonly json: Values;
  readonly cells: Values;
  readonly frequencies: Frequencies;

  constructor(budget: StringBudget, mayBeBytes: boolean) {
    this.json = new Values(mayBeBytes);
    this.cells = new Values(mayBeBytes);
    this.frequencies = new Frequencies(budget);
  }

  /** One that counts no strings, and is only asked whether its values fit a form. */
  static under({ kind }: FieldForm): Column {
    return new Column(new StringBudget(0), kind === "bytes");
  }

  /** Whether it has had nothing but nulls. */
  get isEmpty(): boolean {
    return this.json.kinds.size + this.cells.kinds.size === 0;
  }

  /** Whether a field of this form gives each of its values back as it was written. */
  fits(form: FieldForm): boolean {
    return (
      this.json.fit(form, { heedsSpelling: true, mayBeText: false }) &&
      this.cells.fit(form, { heedsSpelling: true, mayBeText: true })
    );
  }

  add(entry: JsonValue | Cell): void {
    this.count++;
    const isCell = entry instanceof Cell;
    const value = isCell ? entry.value : entry;
    this.isInTable ||= isCell;
    if (value === null) return;
    const values = isCell ? this.cells : this.json;
    values.add(value);
    if (isCell && (typeof value === "number" || typeof value === "bigint")) {
      values.numerals.add(entry.numeral);
      if (entry.text !== entry.numeral) values.meanings.addOther();
    }
    const text = isCell ? entry.text : typeof value === "string" && value;
    if (text !== false && this.countsNextText(values)) this.frequencies.add(text);
  }

  /** Whether `frequencies` is to count the text of what has just been added to `values`. */
  countsNextText(values: Values): boolean {
    const mayNeedIt = this.count <= COUNTED_IN_CASE || values.texts.isText;
    return mayNeedIt && this.frequencies.countsNext();
  }
}
