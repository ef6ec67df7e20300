import { define, type Definition, type FieldDescription, type TypeName } from "@pilpack/core";
import { escapeLine } from "@pilpack/core/escape";
import { COLUMN_TYPE, DYNAMIC, fieldNameFor, meaningText, MEANS } from "@pilpack/core/forms";
import { nameOf, pathOf, type TreeNode } from "@pilpack/core/nesting";
import { type Field, Type } from "@uwdata/flechette";
import type { Note } from "../../../errors.js";
import { quoted } from "../../../wording.js";
import { plainer, typeOfField } from "../field-types.js";
import { isSameType, textOfType } from "../type-text.js";
import { childrenOf, extensionOf, isJson, isList } from "../types.js";
import { describes } from "./carried.js";
import type { InColumn } from "./file.js";
import { hasRespeltJson, regular } from "./look-ahead.js";
import { shapeOf, typeOf } from "./shapes.js";

/** A column that is to be read. */
export interface ChosenColumn {
  readonly name: string;
  readonly index: number;
  readonly field: Field;
  readonly entries: InColumn["entries"];
}

/** What a Definition for some columns depends on. */
export interface Sources {
  /** The columns of a Definition that the file carries. Those that it still describes keep their types. */
  readonly carried: ReadonlyMap<string, TreeNode> | undefined;
  readonly irregular: ReadonlySet<Field>;
  /** Whether a struct is to be one CBOR field. */
  readonly isFlat: boolean;
}

/** Dictionaries stop here, far below the limit on a Definition. Later entries become literals. */
const MAX_DICTIONARY_TEXT = 2 ** 18;

type Made = { name: string; type: TypeName } & Record<string, unknown>;

/** A Definition for some columns. Each field remembers its column's type, unless it would get that anyway. */
export async function definitionOf(
  identity: string,
  columns: readonly ChosenColumn[],
  { carried, irregular, isFlat }: Sources,
): Promise<Definition> {
  const taken = new Set(columns.map((column) => column.name));
  const room = { text: MAX_DICTIONARY_TEXT };
  const fields: Made[] = [];
  const remembered = (field: Field): Field => plainer(regular(field, irregular));

  async function addLeaf(
    name: string,
    field: Field,
    old: TreeNode | undefined,
    entries: () => ReturnType<InColumn["entries"]>,
  ): Promise<Made> {
    const isKept = old?.kind === "leaf" && describes(old, field);
    const column = remembered(field);
    const hasNulls = irregular.has(field) && isList(field.type);
    const own = isKept
      ? old.field
      : {
          ...(hasNulls ? { type: "CBOR" as const, annotations: {} } : formFor(column)),
          values: undefined,
        };
    const found = own.type === "STRING" && (isKept ? own.values : await entries());
    const values = found ? entriesThatFit(found, room) : [];
    const described = { ...own, values: values.length > 0 ? values : undefined };
    const text = textOfType(column);
    // The same list may be an ARRAY in one file and CBOR in the next, and both must say what it is.
    const isUsual =
      !isList(column.type) &&
      (["arrow", "parquet"] as const).every(
        (format) => textOfType(typeOfField(described, format)) === text,
      );
    const made = {
      name,
      type: own.type,
      ...own.annotations,
      ...(!isKept && !isUsual && { [COLUMN_TYPE]: text }),
      ...(described.values && { values }),
    };
    fields.push(made);
    return made;
  }

  /** The members of a list's elements. Its own field has their types. */
  function addColumns(parent: string, struct: Field): void {
    for (const member of childrenOf(struct.type)) {
      const name = nameOf(parent, member.name);
      const { type, annotations } = formFor(member);
      if (isSpread(member, name)) addColumns(name, member);
      else if (type.startsWith("ARRAY")) fields.push({ name, type: "ARRAY<CBOR>" });
      else fields.push({ name, type: `ARRAY<${type}>` as TypeName, ...annotations });
    }
  }

  async function add(
    name: string,
    field: Field,
    old: TreeNode | undefined,
    column: ChosenColumn,
  ): Promise<void> {
    const element = elementOf(field, name);
    if (element) {
      const list = remembered(field);
      fields.push({ name, type: "CBOR", [COLUMN_TYPE]: textOfType(list) });
      addColumns(`${name}[]`, childrenOf(list.type)[0]!);
    } else if (isSpread(field, name)) {
      const bare = { ...field, type: { ...field.type, children: [] } } as Field;
      fields.push({ name, type: "CBOR", [COLUMN_TYPE]: textOfType(bare) });
      const olds = old?.kind === "object" ? old.children : undefined;
      for (const member of childrenOf(field.type))
        await add(nameOf(name, member.name), member, olds?.get(member.name), column);
    } else await addLeaf(name, field, old, () => column.entries(pathOf(name)!.keys.slice(1)));
  }

  const nests = ({ name, field }: ChosenColumn): boolean =>
    !isFlat &&
    fieldNameFor(name, new Set()) === name &&
    (isSpread(field, "a") || !!elementOf(field, "a"));
  const isNested = columns.some(nests);
  for (const column of columns) {
    const old = carried?.get(column.name);
    if (nests(column)) {
      await add(nameOf("", column.name), column.field, old, column);
      continue;
    }
    const isDynamic = column.name === DYNAMIC && isJson(column.field);
    const key = isDynamic ? DYNAMIC : fieldNameFor(column.name, taken);
    const name = isNested && !isDynamic ? nameOf("", key) : key;
    const made = await addLeaf(name, column.field, old, () => column.entries([]));
    if (key !== column.name) made.json_key = column.name;
  }
  const head = {
    pil: 0,
    definition: identity,
    version: 0,
    ...(isNested && { nested: true }),
  } as const;
  return define({ ...head, fields });
}

/** What a column will not come back with. */
export function changesTo({ name, field }: ChosenColumn, irregular: ReadonlySet<Field>): Note[] {
  const later = plainer(regular(field, irregular));
  const changes = [
    !isSameType(field, later) &&
      escapeLine(`is ${textOfType(field)}, and will come back as ${textOfType(later)}`),
    hasRespeltJson(field, irregular) &&
      "has JSON that may come back spelt otherwise: with no spaces, with 1 for 1.0, and with NULL for null",
  ];
  return changes.flatMap((change) =>
    change ? { code: "column-type", message: `${quoted(name)} ${change}.`, choices: [] } : [],
  );
}

/** The type and the meaning of the one field that holds a column's values. */
function formFor(column: Field): Pick<FieldDescription, "type" | "annotations"> {
  const shape = shapeOf(column);
  const single = shape.kind === "list" ? shape.element : shape;
  const means = single.kind === "plain" && single.means;
  return { type: typeOf(shape), annotations: means ? { [MEANS]: meaningText(means) } : {} };
}

/** Whether a type is a struct whose members can each have a name of their own under `parent`. */
function isSpread(field: Field, parent: string): boolean {
  const { type } = field;
  if (type.typeId !== Type.Struct || type.children.length === 0 || extensionOf(field)) return false;
  const names = type.children.map(({ name }) => name);
  return (
    new Set(names).size === names.length && names.every((name) => pathOf(nameOf(parent, name)))
  );
}

/** The elements of a list, if they are such structs. */
function elementOf({ type }: Field, name: string): Field | undefined {
  const element = isList(type) ? childrenOf(type)[0] : undefined;
  return element && isSpread(element, `${name}[]`) ? element : undefined;
}

function entriesThatFit(entries: readonly unknown[], room: { text: number }): string[] {
  const kept = new Set<string>();
  for (const entry of entries) {
    if (typeof entry !== "string") continue;
    if (room.text <= entry.length) break;
    room.text -= entry.length + 1;
    kept.add(entry);
  }
  return [...kept];
}
