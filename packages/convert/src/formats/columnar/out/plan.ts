import type { Definition, FieldDescription } from "@pilpack/core";
import { DYNAMIC, formOf } from "@pilpack/core/forms";
import { type JsonColumn, jsonColumns } from "@pilpack/core/json";
import {
  type Branch,
  type ListNode,
  nameOf,
  pathOf,
  type TreeNode,
  treeOf,
} from "@pilpack/core/nesting";
import * as arrow from "@uwdata/flechette";
import { asNested, checkChosen, pathsFor } from "../../text/fields.js";
import { holds, rememberedBy, typeOfField, writtenIn } from "../field-types.js";
import { nodesOf, singleFieldOf } from "../nodes.js";
import { childrenOf, type ColumnFormat, isList, withChildren } from "../types.js";
import { listOf, ownStates, structOf } from "./branches.js";
import { cast } from "./cast.js";
import { itemsIn, vectorOfItems } from "./items.js";
import { nodeOf, type OutNode } from "./node.js";
import { ABSENT, NULL, textVector, VALUE, type Vector } from "./vector.js";

/** The chosen rows of one PAC. */
export interface Batch {
  /** The values of a field that the plan has asked for. */
  vectorOf(field: FieldDescription): Vector;
  records(): readonly object[];
}

/** A column, or a member of one, and the way to its values as their fields have them. */
interface Planned {
  readonly node: OutNode;
  readonly read: (batch: Batch) => Vector;
}

/** A whole column, and the names of the fields that it is made of. */
export interface Column extends Planned {
  readonly fields: readonly string[];
}

/** An object or list whose own field may hold any value, and a test that throws for one that its type cannot. */
export interface OpenBranch {
  readonly own: FieldDescription;
  readonly check: (values: Vector) => void;
}

/** The chosen paths that go through a node, from there on. Undefined if all of it is chosen. */
type Paths = readonly (readonly string[])[] | undefined;

const JSON_FIELD = { type: "CBOR", values: undefined, annotations: {} } as const;

/** The columns that a Definition's records are written as. */
export class Plan {
  readonly columns: readonly Column[];
  readonly open: OpenBranch[] = [];
  /** The names of the fields that the column in hand is made of. */
  readonly #fields: string[] = [];
  readonly #definition: Definition;
  readonly #format: ColumnFormat;
  readonly #asJson: ReadonlySet<string>;

  /** `asJson` names the branches that are to be JSON, as their values have no one shape. */
  constructor(
    definition: Definition,
    keys: readonly string[] | undefined,
    format: ColumnFormat,
    asJson: ReadonlySet<string>,
  ) {
    this.#definition = definition;
    this.#format = format;
    this.#asJson = asJson;
    const nodes = new Map(Array.from(nodesOf(definition), (entry) => [entry[1].key, entry]));
    if (keys) checkChosen(definition, keys);
    const chosen = keys?.map((key) => pathFor(definition, key));
    const paths = chosen?.map((path) => pathOf(path)?.keys ?? [path]);
    this.columns = jsonColumns(chosen ? asNested(definition) : definition, chosen).map((column) => {
      const [name, node] = nodes.get(column.field)!;
      const isDynamic = column.field === DYNAMIC && node.kind === "leaf";
      const planned = isDynamic
        ? this.#dynamic(column, node.field)
        : this.#part(node, within(paths, column.key), name);
      return {
        ...planned,
        node: named(planned.node, isDynamic ? column.key : name),
        fields: this.#fields.splice(0),
      };
    });
  }

  /** Each column that shares `@fields` lacks a value where that lacks its key. */
  #dynamic({ key, json }: JsonColumn, field: FieldDescription): Planned {
    this.#fields.push(DYNAMIC);
    const read = (batch: Batch): Vector =>
      jsonVector(
        itemsIn(batch.vectorOf(field)).map((map) => map && json({ [DYNAMIC]: map })),
        false,
      );
    return { node: this.#jsonNode(key), read };
  }

  #jsonNode(name: string): OutNode {
    return nodeOf(typeOfField(JSON_FIELD, this.#format), name);
  }

  #part(node: TreeNode, paths: Paths, name = node.name): Planned {
    const isInTree =
      paths?.every(([key]) => node.kind !== "leaf" && node.children.has(key!)) ?? true;
    if (!isInTree || this.#asJson.has(node.name) || (node.kind === "list" && !staysIn(node, paths)))
      return this.#json(node, paths, name);
    if (node.kind === "leaf") {
      const { field } = node;
      this.#fields.push(field.name);
      const made = leafNode(typeOfField(field, this.#format), field, name);
      return { node: made, read: (batch) => typed(made, field, batch.vectorOf(field)) };
    }
    const had = node.own && rememberedBy(node.own);
    const planned =
      node.kind === "list"
        ? this.#list(node, paths, had, name)
        : this.#object(node, paths, had, name);
    if (node.own) this.#fields.push(node.own.name);
    if (node.own && !had) {
      const check = (own: Vector): unknown =>
        node.kind === "list"
          ? cast(planned.node, vectorOfItems(planned.node, itemsIn(own)), this.#format, undefined)
          : ownStates(planned.node, own);
      this.open.push({ own: node.own, check });
    }
    return planned;
  }

  /** The JSON of a node's values, with only the chosen keys. */
  #json(node: TreeNode, paths: Paths, name: string): Planned {
    const path = treeOf(this.#definition) ? node.name : nameOf("", node.key);
    const chosen = paths?.map((keys) => keys.reduce(nameOf, path)) ?? [path];
    const [{ json }] = jsonColumns(asNested(this.#definition), chosen) as [JsonColumn];
    // The text of its column has nothing else, within an object for each key on the way.
    const outer = pathOf(path)!.keys.slice(1);
    const opening = outer.map((key) => `{${JSON.stringify(key)}:`).join("");
    const valueIn = (record: object): string | undefined => {
      const text = json(record as never);
      return text?.startsWith(opening)
        ? text.slice(opening.length, text.length - outer.length)
        : undefined;
    };
    return {
      node: this.#jsonNode(name),
      read: (batch) => jsonVector(batch.records().map(valueIn), true),
    };
  }

  #object(node: Branch, paths: Paths, had: arrow.Field | undefined, name: string): Planned {
    const members = chosenChildren(node, paths).map((child) => {
      const planned = this.#part(child, within(paths, child.key));
      return { ...planned, node: named(planned.node, child.key) };
    });
    const { own, rest } = node;
    if (rest && !paths) {
      const planned = this.#part(
        { kind: "leaf", key: DYNAMIC, name: rest.name, field: rest },
        undefined,
      );
      members.push({ ...planned, node: named(planned.node, DYNAMIC) });
    }
    const made = structNode(
      members.map((member) => member.node),
      had,
      name,
    );
    const read = (batch: Batch): Vector =>
      structOf(
        made,
        members.map((member) => member.read(batch)),
        own && batch.vectorOf(own),
      );
    return { node: made, read };
  }

  #list(list: ListNode, paths: Paths, remembered: arrow.Field | undefined, name: string): Planned {
    type Part = { node: OutNode; read: (valuesOf: (column: number) => Vector) => Vector };
    const part = (node: TreeNode, chosen: Paths, had: arrow.Field | undefined): Part => {
      if (node.kind === "leaf") {
        const field = singleFieldOf(node, true);
        const made = leafNode(
          had && holds(field, had) ? had : typeOfField(field, this.#format),
          field,
          node.name,
        );
        const column = list.fields.indexOf(node.field);
        return { node: made, read: (valuesOf) => typed(made, field, valuesOf(column)) };
      }
      const members = chosenChildren(node, chosen).map((child) => {
        const member = had && childrenOf(had.type).find(({ name }) => name === child.key);
        const made = part(child, within(chosen, child.key), member);
        return { ...made, node: named(made.node, child.key) };
      });
      const struct = structNode(
        members.map((member) => member.node),
        had,
        node === list ? `${node.name}[]` : node.name,
      );
      const made = { ...struct, isPartial: chosen !== undefined };
      return {
        node: made,
        read: (valuesOf) =>
          structOf(
            made,
            members.map(({ read }) => read(valuesOf)),
          ),
      };
    };

    const had =
      remembered && isList(remembered.type) ? writtenIn(this.#format, remembered) : undefined;
    const element = part(list, paths, had && childrenOf(had.type)[0]);
    const item = named(element.node, "item");
    const field = had
      ? withChildren(had, () => item.field)
      : arrow.field("", arrow.list(item.field));
    const node = { field, name, children: [item] };
    for (const column of list.fields) this.#fields.push(column.name);
    const read = (batch: Batch): Vector =>
      listOf(
        node,
        list.fields.map((column) => batch.vectorOf(column)),
        list.own && batch.vectorOf(list.own),
        element.read,
      );
    return { node, read };
  }
}

/** The one path that a chosen name stands for. Among the dynamic fields, a dot is part of a key. */
function pathFor(definition: Definition, name: string): string {
  const paths = pathsFor(definition, name);
  const isInField = (path: string): boolean =>
    jsonColumns(asNested(definition), [path])[0]!.field !== DYNAMIC;
  return paths.find(isInField) ?? paths.at(-1)!;
}

function within(paths: Paths, key: string): Paths {
  const inner = paths?.filter(([first]) => first === key).map((path) => path.slice(1));
  return inner?.every(({ length }) => length > 0) ? inner : undefined;
}

function chosenChildren({ children }: Branch, paths: Paths): TreeNode[] {
  return Array.from(paths ? new Set(paths.map(([key]) => key!)) : children.keys(), (key) =>
    children.get(key)!,
  );
}

/** Whether some paths lead only to nodes, and not into CBOR. */
function staysIn(node: TreeNode, paths: Paths): boolean {
  return (paths ?? []).every(([key]) => {
    const child = node.kind !== "leaf" && node.children.get(key!);
    return child && staysIn(child, within(paths, key!));
  });
}

function named(node: OutNode, name: string): OutNode {
  return { ...node, field: { ...node.field, name } };
}

function structNode(
  children: readonly OutNode[],
  had: arrow.Field | undefined,
  name: string,
): OutNode {
  const type = arrow.struct(children.map(({ field }) => field));
  return { field: arrow.field("", type, had?.nullable ?? true), name, children };
}

function leafNode(type: arrow.Field, field: FieldDescription, name: string): OutNode {
  const form = formOf(field);
  return nodeOf(type, name, form.kind === "cbor" ? undefined : form);
}

/** A field's values, with any CBOR among them as the node's type has it. */
function typed(node: OutNode, field: FieldDescription, vector: Vector): Vector {
  if (field.type === "CBOR") return vectorOfItems(node, itemsIn(vector));
  if (field.type !== "ARRAY<CBOR>") return vector;
  return { ...vector, children: [vectorOfItems(node.children[0]!, itemsIn(vector.children![0]!))] };
}

function jsonVector(texts: readonly (string | null | undefined)[], hasNulls: boolean): Vector {
  const states = Uint8Array.from(texts, (text) =>
    text === undefined ? ABSENT : text === null || (hasNulls && text === "null") ? NULL : VALUE,
  );
  return textVector(
    texts.map((text, row) => (states[row] === VALUE ? text! : "")),
    states,
  );
}
