import type { Codec } from "../codec.js";
import type { Description } from "../definition/document.js";
import type { Field, Layout } from "../definition/layout.js";
import { DYNAMIC } from "../definition/types.js";
import { describe } from "../errors/mismatch.js";
import type { TreeField } from "../nesting/tree.js";
import { holderOf, jsonPathOf, jsonTreeOf, nodeAt } from "./homes.js";
import { FORMERLY, FORMERLY_TYPED, listedIn, typeChange } from "./widening.js";

/** Where one field of the target gets its value. */
export interface Match {
  readonly field: Field;
  /** The writer's field, under the same name or another. Undefined if the field was added. */
  readonly source: Field | undefined;
  /** The keys of the writer's `@fields` that belong in this field. */
  readonly keys: readonly string[];
  /** If the field was added, the writer's CBOR field within which its value may lie. */
  readonly holder: TreeField | undefined;
  /** Why the field cannot be read at all, if it cannot. */
  readonly problem: string | undefined;
}

/** How the fields of the Definition that wrote some data line up with those of its target. */
export interface Plan {
  readonly matches: readonly Match[];
  /** The writer's fields that go into a CBOR field of the target's, or are spread over its leaves. */
  readonly moved: readonly Field[];
  /** Where each of those goes: the name of that field, or undefined for leaves. */
  readonly homes: ReadonlyMap<Field, string | undefined>;
  /** The writer's fields that the target has no place for. */
  readonly removed: readonly Field[];
}

/** Whether any value may move into or out of a CBOR field. */
export function movesAny({ matches, moved }: Plan): boolean {
  return moved.length > 0 || matches.some(({ holder }) => holder);
}

function formerNames(field: Field): string[] {
  return listedIn(field, FORMERLY);
}

/** Whether two Definitions have one name, or either says that it had the other's. */
export function isOneLine(a: Description, b: Description): boolean {
  return (
    [a.name, ...listedIn(a, FORMERLY)].includes(b.name) || listedIn(b, FORMERLY).includes(a.name)
  );
}

function has({ indexes }: Layout, name: string): boolean {
  return indexes[name] !== undefined;
}

/** Lines up two Definitions' fields by name or path. If it `isLenient`, any type may become any other. */
export function planOf(from: Codec, to: Codec, isLenient = false): Plan {
  const [writer, target] = [from.layout, to.layout];
  const renamed = renames(writer, target);
  const claims = new Map<Field, number>();
  const sourcesOf = namesakes(writer, target).map((namesake, index) => {
    const sources = namesake ? [namesake] : [];
    sources.push(...(renamed.get(target.fields[index]!.name) ?? []));
    for (const source of sources) claims.set(source, (claims.get(source) ?? 0) + 1);
    return sources;
  });
  // Only a reader that is behind the writer may take a chance on each value fitting.
  const mayNarrow = to.description.version < from.description.version;

  const [writerTree, targetTree] = [jsonTreeOf(writer), jsonTreeOf(target)];
  const isNested = !!(writer.nests ?? target.nests);

  /** Only an own field's list can have keys that the columns lack. */
  function holderFor(field: Field): TreeField | undefined {
    const path = jsonPathOf(target, field);
    const lists = path.keys.slice(0, path.listAt + 1);
    const list = nodeAt(writerTree, { ...path, keys: lists });
    return holderOf(writerTree, path) ?? (list?.kind === "list" ? list.own : undefined);
  }

  const matches = target.fields.map((field): Match => {
    const sources = sourcesOf[field.index]!;
    const [source] = sources;
    const isNewName = has(writer, DYNAMIC) && !has(writer, field.name);
    const former = formerNames(field).filter((key) => !has(writer, key) && !has(target, key));
    const keys = isNewName && !isNested ? [...new Set([field.name, ...former])] : [];
    const dynamic = keys.length > 0 ? writerTree.rest : undefined;
    const holder = isNested && !source ? holderFor(field) : dynamic;
    let problem: string | undefined;
    if (source && (sources.length > 1 || claims.get(source)! > 1)) {
      const names = sources.map(({ name }) => describe(name)).join(" or ");
      problem = `"formerly" leaves it in doubt whether ${names} is this field`;
    } else if (source && !isLenient && !listedIn(field, FORMERLY_TYPED).includes(source.type)) {
      const change = typeChange(source, field);
      if (change === "unrelated" || (change === "narrowed" && !mayNarrow)) {
        problem = `${source.type} cannot be read as ${field.type}`;
      }
    }
    return { field, source, keys, holder, problem };
  });
  const left = writer.fields.filter((field) => !claims.has(field));
  const homes = new Map<Field, string | undefined>();
  for (const field of left) {
    const path = jsonPathOf(writer, field);
    const home = isNested ? holderOf(targetTree, path) : targetTree.rest;
    const isSpread =
      field.scalar === "CBOR" &&
      !path.isRest &&
      (nodeAt(targetTree, path)?.kind ?? "leaf") !== "leaf";
    if (home ?? isSpread) homes.set(field, home?.name);
  }
  return {
    matches,
    homes,
    moved: [...homes.keys()],
    removed: left.filter((field) => !homes.has(field)),
  };
}

/** The writer's field for each of the target's. It goes by its path in the JSON form, or failing that, its name. */
function namesakes(writer: Layout, target: Layout): (Field | undefined)[] {
  const identity = (layout: Layout, field: Field): string =>
    JSON.stringify(jsonPathOf(layout, field));
  const byPath = new Map(writer.fields.map((field) => [identity(writer, field), field]));
  const paths = new Set(target.fields.map((field) => identity(target, field)));
  return target.fields.map((field) => {
    const named = writer.fields[writer.indexes[field.name] ?? -1];
    return (
      byPath.get(identity(target, field)) ??
      (named && !paths.has(identity(writer, named)) ? named : undefined)
    );
  });
}

/** By a target field's name, the writer's fields that either side says it was renamed from or to. */
function renames(writer: Layout, target: Layout): Map<string, Set<Field>> {
  const found = new Map<string, Set<Field>>();
  const pair = (from: string, to: string): void => {
    if (!has(writer, from) || !has(target, to) || from === DYNAMIC || to === DYNAMIC) return;
    found.set(to, (found.get(to) ?? new Set<Field>()).add(writer.fields[writer.indexes[from]!]!));
  };
  // A field that both sides know by its present name needs no former one.
  for (const field of target.fields.filter(({ name }) => !has(writer, name))) {
    for (const former of formerNames(field)) pair(former, field.name);
  }
  for (const field of writer.fields.filter(({ name }) => !has(target, name))) {
    for (const former of formerNames(field)) pair(field.name, former);
  }
  return found;
}
