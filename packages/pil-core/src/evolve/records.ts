import { sameBytes } from "../bytes/bytes.js";
import type { Codec } from "../codec.js";
import { build, each, quote } from "../compile/build.js";
import { Deferred } from "../compile/deferred.js";
import { createDefinition, type Definition } from "../definition.js";
import type { Field } from "../definition/layout.js";
import { DYNAMIC } from "../definition/types.js";
import { lacksRequired } from "../encode/record.js";
import { placed } from "../errors/pil-error.js";
import { blankMaker, getOwn, setOwn, type Entries } from "../record/objects.js";
import { dynamicMover, type MoveDynamic } from "./dynamic.js";
import type { Match, Plan } from "./plan.js";
import { converter, decodedAs, type Convert } from "./values.js";

/** How one field of the target is filled. */
interface Step extends Match {
  readonly convert: Convert | undefined;
  /** Gives each record its own copy of the caller's default. */
  readonly fallback: (() => unknown) | undefined;
  readonly isRequired: boolean;
}

/** Generated code for ordinary records. It gives undefined for any other. */
type FastConvert = (record: Entries) => Entries | undefined;

/** Gives records that were decoded under one Definition the shape of another. */
export interface Converter {
  /** What the records must be decoded by: the writer's Definition, in the target's forms. */
  readonly reader: Codec;
  /** The same, for `Members`. */
  readonly definition: Definition;
  /** Whether the records already have the target's shape. */
  readonly isIdle: boolean;
  /** The target's record. It uses up the one that it is given. */
  one(record: Entries): Entries;
}

/** Converts records in place, numbering them from `first` in errors. */
export function convertAll(converter: Converter, records: Entries[], first = 0): Entries[] {
  let i = converter.isIdle ? records.length : 0;
  try {
    for (; i < records.length; i++) records[i] = converter.one(records[i]!);
  } catch (error) {
    throw placed(error, { record: first + i });
  }
  return records;
}

/** The converter between two Definitions of which neither is nested. */
export class RecordConverter implements Converter {
  readonly reader: Codec;
  readonly definition: Definition;
  readonly isIdle: boolean;
  readonly #steps: readonly Step[];
  readonly #moveDynamic: MoveDynamic | undefined;
  readonly #fast: Deferred<FastConvert>;

  constructor(plan: Plan, from: Codec, to: Codec, defaults: Entries) {
    const reader = (this.reader = readerFor(plan, from, to));
    this.definition = createDefinition(reader, undefined);
    const required = new Set(to.layout.settings.required);
    const steps = plan.matches.map((match): Step => {
      const { source, field } = match;
      return {
        ...match,
        convert: source && converter(reader, source, to, field),
        fallback: source ? undefined : fallbackOf(to, field, getOwn(defaults, field.name)),
        isRequired: required.has(field.name),
      };
    });
    this.#steps = steps.filter((step) => isFilled(step) || step.keys.length > 0 || step.isRequired);
    this.#moveDynamic = dynamicMover(plan, to);
    this.isIdle =
      !this.#moveDynamic &&
      this.#steps.length === from.layout.fields.length &&
      this.#steps.every(
        ({ field, source, convert, isRequired }, index) =>
          source?.index === index && source.name === field.name && !convert && !isRequired,
      );
    this.#fast = new Deferred(() => compile(to, this.#steps), to.eager);
  }

  one(record: Entries): Entries {
    if (this.isIdle) return record;
    this.#moveDynamic?.(record);
    return this.#fast.get()?.(record) ?? this.#plain(record);
  }

  #plain(record: Entries): Entries {
    const result = {};
    for (const step of this.#steps) {
      const { field, source, convert, fallback, isRequired } = step;
      let value = source && getOwn(record, source.name);
      if (value === undefined && isMovedIn(step)) value = getOwn(record, field.name);
      else if (value !== undefined && value !== null && convert) value = convert(value);
      if (value === undefined) value = fallback?.();
      if (isRequired && (value === undefined || value === null))
        throw lacksRequired(field.name, value);
      if (value !== undefined) setOwn(result, field.name, value);
    }
    return result;
  }
}

/** Whether a value may have been put under the target's name, on its way out of `@fields` or into it. */
function isMovedIn({ field, keys }: Step): boolean {
  return keys.length > 0 || field.name === DYNAMIC;
}

/** Whether most records will have a value for this step. */
function isFilled({ source, fallback, field }: Step): boolean {
  return source !== undefined || fallback !== undefined || field.name === DYNAMIC;
}

/** The last few readers of each target. A new one must compile and warm its code all over again. */
const readers = new WeakMap<Codec, Codec[]>();
const MOST_READERS = 4;

/** The writer's codec in the target's forms. */
export function readerFor({ matches, moved, removed }: Plan, from: Codec, to: Codec): Codec {
  const { bytes } = from;
  const settings = { ...to.layout.settings, required: [], closed: [] };
  const kept = readers.get(to) ?? [];
  let reader = kept.find(
    (each) =>
      !each.layout.nests === !from.layout.nests &&
      each.bytes.length === bytes.length &&
      sameBytes(each.bytes, 0, bytes, 0, bytes.length),
  );
  if (!reader) {
    reader = from.with(settings);
    readers.set(to, [reader, ...kept].slice(0, MOST_READERS));
  }
  // A value that will not stay a time or a long integer must not be refused for how those decode.
  const leaving = matches.flatMap(({ source, field }) =>
    source && decodedAs(field, settings) === undefined ? [source] : [],
  );
  const isAtRisk = [...moved, ...removed, ...leaving].some((field) => decodedAs(field, settings));
  return isAtRisk ? reader.lossless : reader;
}

/** Gives each record its own copy of a default, if there is one. */
export function fallbackOf(to: Codec, field: Field, given: unknown): Step["fallback"] {
  if (given === undefined) return undefined;
  const value = to.asRead(field.name, given);
  return typeof value === "object" && value !== null
    ? () => to.asRead(field.name, value)
    : () => value;
}

/** One object literal is several times as fast as adding each key by its name. */
function compile(to: Codec, steps: readonly Step[]): FastConvert | undefined {
  if (steps.some(({ field, source }) => field.shadows || source?.shadows)) return undefined;
  const value = ({ field }: Step): string => `v${field.index}`;
  const fill = (step: Step, i: number): string => {
    const { field, source, keys, convert, fallback, isRequired } = step;
    const v = value(step);
    return each([
      `let ${v} = ${source || isMovedIn(step) ? `record[${quote(source ?? field)}]` : "undefined"};`,
      convert && `if (${v} != null) ${v} = convert${i}(${v});`,
      source && keys.length > 0 && `if (${v} === undefined) ${v} = record[${quote(field)}];`,
      fallback && `if (${v} === undefined) ${v} = fallback${i}();`,
      isRequired && `if (${v} == null) return undefined;`,
    ]);
  };
  const usual = steps.filter(({ source, fallback }) => source ?? fallback);
  const isUsual = steps.map(
    (step) => `${value(step)} ${usual.includes(step) ? "!==" : "==="} undefined`,
  );
  const generate =
    (): string => `${each(steps, (_, i) => `const { convert: convert${i}, fallback: fallback${i} } = steps[${i}];`)}
return (record) => {
${each(steps, fill)}
if (${["true", ...isUsual].join(" && ")}) return { ${usual.map((step) => `${quote(step.field)}: ${value(step)}`).join(", ")} };
const result = new Blank();
${each(steps, (step) => `if (${value(step)} !== undefined) result[${quote(step.field)}] = ${value(step)};`)}
return result;
};`;
  return build(to.layout, { steps, Blank: blankMaker() }, generate) as FastConvert | undefined;
}
