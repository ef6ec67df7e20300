import type { Codec } from "../codec.js";
import { createDefinition, type Definition } from "../definition.js";
import type { Field } from "../definition/layout.js";
import { lacksRequired } from "../encode/record.js";
import { formOf } from "../forms/table.js";
import { nest } from "../nesting/nest.js";
import { branchesOf, type Branch, type ObjectNode } from "../nesting/tree.js";
import { byName, type Entries, getOwn } from "../record/objects.js";
import { jsonPathOf, jsonTreeOf, nodeAt } from "./homes.js";
import { entriesOf, Placer } from "./placing.js";
import { movesAny, type Plan } from "./plan.js";
import { fallbackOf, readerFor, type Converter } from "./records.js";
import { ANY_CBOR, rewriter } from "./rewriting.js";
import { converter, fitter, type Convert } from "./values.js";

/** Takes a value of the writer's to the `values` of the target's fields, or else to those that are `loose`. */
type Route = (value: unknown, values: unknown[], loose: unknown[]) => void;

/**
 * Gives records the shape of another Definition, where either is nested. A field with a match goes
 * straight to it. The others are put together as the CBOR that they spell, which is then spread.
 */
export class NestedConverter implements Converter {
  readonly reader: Codec;
  readonly definition: Definition;
  readonly isIdle: boolean;
  readonly #to: Codec;
  readonly #trees: readonly [writer: ObjectNode, target: ObjectNode];
  readonly #placer: Placer;
  readonly #routes = new Map<string, Route>();
  readonly #defaults: ((values: unknown[]) => void)[];

  constructor(plan: Plan, from: Codec, to: Codec, defaults: Entries) {
    const reader = readerFor(plan, from, to);
    this.#to = to;
    this.#trees = [jsonTreeOf(from.layout), jsonTreeOf(to.layout)];
    this.#placer = new Placer(to);
    const isPlain = this.#route(plan, reader);
    this.#defaults = plan.matches.flatMap(({ field, source }) => {
      const fallback = source ? undefined : fallbackOf(to, field, getOwn(defaults, field.name));
      return fallback ? [defaulter(plan, this.#trees[1], field, fallback)] : [];
    });
    this.isIdle = isPlain && this.#defaults.length === 0 && keepsShape(plan, from, to);
    this.reader = this.isIdle ? reader : reader.flat;
    this.definition = createDefinition(this.reader, undefined);
  }

  one(record: Entries): Entries {
    if (this.isIdle) return record;
    const { fields, nests, required } = this.#to.layout;
    const values = new Array<unknown>(fields.length);
    const loose: unknown[] = [];
    for (const name of Object.keys(record)) this.#routes.get(name)?.(record[name], values, loose);
    if (loose.length > 0) this.#placer.place(this.#trees[1], nest(this.#trees[0], loose), values);
    for (const fill of this.#defaults) fill(values);
    for (const { index, name } of required) {
      const value = values[index];
      if (value === undefined || value === null) throw lacksRequired(name, value);
    }
    return nests ? nest(nests, values) : byName(fields, values);
  }

  /** Finds each field's route. Returns whether no value changes on the way. */
  #route(plan: Plan, reader: Codec): boolean {
    const to = this.#to;
    const loose = looseFields(plan, this.#trees[0]);
    let isPlain = true;
    for (const source of reader.layout.fields) {
      if (loose.has(source.index)) this.#routes.set(source.name, loosely(source));
    }
    for (const source of plan.removed.filter(({ isDynamic }) => isDynamic)) {
      // What is dropped is the keys that have no field.
      const node = nodeAt(this.#trees[1], jsonPathOf(reader.layout, source));
      if (node?.kind === "object") this.#routes.set(source.name, loosely(source, node));
    }
    for (const { source, field } of plan.matches) {
      if (!source || loose.has(source.index)) continue;
      const convert =
        field.isDynamic && !source.isDynamic
          ? fitter(to, field)
          : converter(reader, source, to, field);
      isPlain &&= !convert;
      this.#routes.set(source.name, this.#straight(plan, source, field, convert));
    }
    return isPlain;
  }

  #straight(plan: Plan, source: Field, field: Field, convert: Convert | undefined): Route {
    const { index, branch, isDynamic } = field;
    if (branch && !isDynamic && this.#to.layout.nests) {
      const written = asWritten(source);
      return (value, values) => this.#placer.place(branch, written(value), values);
    }
    const route: Route = (value, values) => {
      values[index] = convert && value !== null ? convert(value) : value;
    };
    if (!isDynamic || !source.isDynamic || !movesAny(plan)) return route;
    const spread = loosely(source);
    return (value, values, loose) =>
      (entriesOf(value)!.length > 0 ? spread : route)(value, values, loose);
  }
}

function asWritten(source: Field): Convert {
  const rewrite = rewriter(formOf(source), ANY_CBOR);
  return (value) => (value === null ? null : rewrite(value));
}

/** The route of a field with no match. Of rare keys it may take only those that `within` has a child for. */
function loosely(source: Field, within?: Branch): Route {
  const written = asWritten(source);
  return (value, _, loose) => {
    if (!source.isDynamic) loose[source.index] = written(value);
    else {
      const entries = entriesOf(value)!.filter(([key]) => within?.children.has(key) ?? true);
      if (!within || entries.length > 0) loose[source.index] = Object.fromEntries(entries);
    }
  };
}

/** The positions of the writer's fields that move. A list's columns go together, to keep its elements whole. */
function looseFields({ moved, removed }: Plan, tree: ObjectNode): Set<number> {
  const loose = new Set(moved.map(({ index }) => index));
  for (const { kind, fields } of branchesOf(tree)) {
    if (kind === "list" && fields.some(({ index }) => loose.has(index)))
      for (const { index } of fields) loose.add(index);
  }
  for (const { index } of removed) loose.delete(index);
  return loose;
}

/** Whether the writer's records have the target's shape as they stand, if no value changes. */
function keepsShape(plan: Plan, { layout: from }: Codec, { layout: to }: Codec): boolean {
  const kept = plan.matches.filter(({ source }) => source);
  return (
    !movesAny(plan) &&
    to.required.length === 0 &&
    kept.length === from.fields.length &&
    kept.every(
      ({ source, field }, index) => source!.index === index && source!.name === field.name,
    ) &&
    !!from.nests === !!to.nests
  );
}

/** Gives a field its default, unless an own field stands for it. A column gets one for each element. */
function defaulter(
  plan: Plan,
  tree: ObjectNode,
  { index }: Field,
  fallback: () => unknown,
): (values: unknown[]) => void {
  const holds = ({ fields, own }: Branch): boolean =>
    [own, ...fields].some((field) => field?.index === index);
  const above = branchesOf(tree).filter(holds);
  const others = above.flatMap(({ own, fields }) =>
    own?.index === index ? fields : own ? [own] : [],
  );
  const list = above.find(({ kind, own }) => kind === "list" && own?.index !== index);
  const isNew = !list?.fields.some(
    (field) => plan.matches[field.index]!.source ?? plan.matches[field.index]!.holder,
  );
  return (values) => {
    if (values[index] !== undefined || others.some((field) => values[field.index] !== undefined))
      return;
    if (isNew) values[index] = fallback();
    else {
      const column = list!.fields.map((field) => values[field.index]).find(Array.isArray);
      const first = (): unknown => (fallback() as unknown[] | null)?.[0];
      if (first() !== undefined) values[index] = column?.map(first);
    }
  };
}
