import { type JsonColumn, jsonColumns, type Selection, selectionOf } from "@pilpack/core/json";
import {
  type Branch,
  flatTwin,
  type TreeField,
  type TreeNode,
  treeOf,
} from "@pilpack/core/nesting";
import type { AnyDefinition } from "../../options.js";
import type { Printer, RowMember } from "../text/printer.js";

/** The fields that make a row of JSON, and where each stands in it. With none, only the general writer can print it. */
export interface RowOutline extends Pick<Printer, "columns" | "cell"> {
  readonly members: RowMember[];
}

export function flatOutline(columns: JsonColumn[]): RowOutline {
  return {
    columns,
    members: [...columns.keys()],
    cell: (column, record) => columns[column]!.member(record as Record<string, unknown>),
  };
}

/** The outline of a nested Definition's rows, or of some paths in them. It is empty if one leads into CBOR. */
export function nestedOutline(definition: AnyDefinition, paths?: readonly string[]): RowOutline {
  const tree = treeOf(definition)!;
  const leaves = jsonColumns(flatTwin(definition));
  const rests = new Set<number>();
  const columns: JsonColumn[] = [];
  const keysInCbor: string[] = [];

  const add = ({ index }: TreeField, key?: string): number => {
    const column = leaves[index]!;
    const member = (record: Record<string, unknown>): string => {
      const json = column.json(record);
      return json === undefined ? "" : `,${JSON.stringify(key)}:${json}`;
    };
    return columns.push(key === undefined ? column : { ...column, key, member }) - 1;
  };

  const renamed = (key: string): TreeNode | undefined =>
    [...tree.children.values()].find(
      (node) => node.kind === "leaf" && leaves[node.field.index]!.key === key,
    );

  function membersOf(parent: Branch, wanted: Selection): RowMember[] {
    const members = [...(wanted ?? parent.children).keys()].flatMap((key): RowMember[] => {
      const node = parent.children.get(key) ?? (parent === tree ? renamed(key) : undefined);
      const inner = wanted?.get(key);
      if (node && !(node.kind === "leaf" && inner)) return [memberOf(node, inner, parent === tree)];
      keysInCbor.push(key);
      return [];
    });
    if (!parent.rest || wanted) return members;
    rests.add(columns.length);
    return [...members, add(parent.rest)];
  }

  function memberOf(node: TreeNode, wanted: Selection, isAtRoot: boolean): RowMember {
    if (node.kind === "leaf") {
      const hasOwnKey =
        isAtRoot && (leaves[node.field.index]!.key !== node.name || node.key === node.name);
      return add(node.field, hasOwnKey ? undefined : node.key);
    }
    const own = node.own && !wanted ? add(node.own, node.key) : undefined;
    return { node, own, members: membersOf(node, wanted) };
  }

  const members = membersOf(tree, paths && selectionOf(tree, paths));
  if (keysInCbor.length > 0) return flatOutline([]);
  const { cell } = flatOutline(columns);
  // Whether an object is there at all may hang on its rare keys.
  return {
    columns,
    members,
    cell: (column, record) => (rests.has(column) ? undefined : cell(column, record)),
  };
}
