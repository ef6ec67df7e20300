import type { AnyRecord, Definition, FieldDescription } from "@pilpack/core";
import { DYNAMIC, formOf } from "@pilpack/core/forms";
import { ConvertError } from "../../../errors.js";
import type { Changes, WatchedField } from "../../../fit/changes.js";
import { quoted } from "../../../wording.js";
import { nodesOf } from "../nodes.js";
import { BranchFitter } from "./branches.js";
import type { ChosenColumn } from "./definition.js";
import type { Elements, InBatch } from "./file.js";
import { cborFit, type Fit } from "./fitting.js";
import { type Shape, shapeOf, typeOf } from "./shapes.js";

/** Where a column's values go. */
interface Target {
  readonly column: string;
  /** Its key in a record. */
  readonly field: string;
  /** Whether it is one attribute of `@fields`. */
  readonly isAttribute: boolean;
  readonly fit: Fit | undefined;
  /** Its field, if that may spell the values otherwise than the column does. */
  readonly watched?: WatchedField | undefined;
}

/** Few records at a time die young, which is cheap. */
const BATCH_ROWS = 512;
const BATCH_ELEMENTS = 2 ** 16;

/** Builds records, and knows where it is if that fails. */
export class RecordBuilder {
  /** The rows of earlier batches. */
  before = 0;
  row = 0;
  target: Target | undefined;
  readonly #targets: readonly Target[];
  readonly #fitter: BranchFitter;
  /** Copies of it have every key already, `__proto__` included, and so one shape. */
  readonly #blank: Record<string, unknown>;

  constructor(definition: Definition, columns: readonly ChosenColumn[], changes: Changes) {
    this.#fitter = new BranchFitter(definition);
    const targets = (this.#targets = targetsOf(definition, columns, changes, this.#fitter));
    this.#blank = Object.fromEntries(targets.map(({ field }) => [field, undefined]));
  }

  /** The next few records of a batch. */
  next({ length, readers, absent }: InBatch, elements: Elements): AnyRecord[] {
    const targets = this.#targets;
    this.#fitter.absent = absent;
    const hasNull = targets.map(({ column }) => column !== DYNAMIC && !absent.has(column));
    const records: Record<string, unknown>[] = [];
    const end = Math.min(length, this.row + BATCH_ROWS);
    for (elements.count = 0; this.row < end && elements.count < BATCH_ELEMENTS; this.row++) {
      const record = { ...this.#blank };
      let attributes: Record<string, unknown> | undefined;
      for (let c = 0; c < targets.length; c++) {
        const { column, field, isAttribute, fit, watched } = (this.target = targets[c]!);
        const read = readers[c]!(this.row);
        if (read === null && !hasNull[c]) continue;
        const value = fit && read !== null ? fit(read as never) : read;
        watched?.see(read, value, `in record ${this.before + this.row}`);
        if (isAttribute) (attributes ??= Object.create(null) as typeof record)[column] = value;
        else record[field] = value;
      }
      if (attributes) record[DYNAMIC] = { ...(record[DYNAMIC] as object), ...attributes };
      records.push(record);
    }
    this.target = undefined;
    return records;
  }
}

function targetsOf(
  definition: Definition,
  columns: readonly ChosenColumn[],
  changes: Changes,
  fitter: BranchFitter,
): Target[] {
  const nodes = nodesOf(definition);
  return columns.map(({ name: column, field }) => {
    const shape = shapeOf(field);
    const node = nodes.get(column) ?? [...nodes.values()].find(({ key }) => key === column);
    if (node) {
      const isWatched = node.kind === "leaf" && mayRespell(shape, node.field);
      const watched = isWatched ? changes.of(node.name) : undefined;
      return {
        column,
        field: node.key,
        isAttribute: false,
        fit: fitter.fitOf(shape, node),
        watched,
      };
    }
    if (!nodes.has(DYNAMIC)) {
      throw new ConvertError(
        "value",
        `the Definition has no field for the column ${quoted(column)}`,
      );
    }
    return { column, field: DYNAMIC, isAttribute: true, fit: cborFit(shape) };
  });
}

/** Only text has a spelling to lose, and an integer that is taken for a time. */
function mayRespell(shape: Shape, field: FieldDescription): boolean {
  const [from, to] = [formOf({ type: typeOf(shape), annotations: {} }), formOf(field)];
  return from.kind === "text" || (from.kind === "integer" && to.kind === "time");
}
