import type { Node } from "../codec/contract.js";

/** What is pointed at: a node by its id, a field of a record, a byte, or a whole record. */
export interface Spot {
  readonly id?: string | undefined;
  readonly field?: string | undefined;
  readonly offset?: number | undefined;
  readonly record?: number | undefined;
  /** Where it was pointed at. A pane does not scroll to what it shows already. */
  readonly from?: "hex" | "structure";
}

/** Where the user is in some bytes: the spot, the table's filter and the row at its top. */
export interface Place extends Spot {
  readonly filter?: string | undefined;
  readonly firstRow?: number | undefined;
}

/** The nodes from a root down to the one that a spot stands for. Empty if there is none. */
export function trailTo(roots: readonly Node[], { id, field, offset, record }: Spot): Node[] {
  if (id !== undefined) return descend(roots, (node) => `${id}/`.startsWith(`${node.id}/`));
  if (field !== undefined) return trailToField(roots, field);
  if (offset === undefined)
    return roots.filter((root) => record !== undefined && root.record === record);
  return descend(roots, ({ start, end, bits }) => !bits && start <= offset && offset < end);
}

function descend(nodes: readonly Node[], leadsOn: (node: Node) => boolean): Node[] {
  const node = nodes.find(leadsOn);
  return node ? [node, ...descend(node.children, leadsOn)] : [];
}

/** A field's value or, if it has none, its bits. An inherited field is in the common frame. */
function trailToField(roots: readonly Node[], field: string): Node[] {
  for (const root of roots.toReversed()) {
    const value = root.children.findLast((node) => node.field === field);
    if (value) return [root, value];
    const [mask] = root.children;
    const bits = mask?.children.find((node) => node.field === field);
    if (bits && bits.form !== "inherited") return [root, mask!, bits];
  }
  return [];
}

/** The other parts of a node's field: its state, its selector, its End Offset and its value. */
export function relativesOf(trail: readonly Node[], roots: readonly Node[]): Node[] {
  const { field, form } = trail.at(-1) ?? {};
  if (field === undefined) return [];
  const frames = form === "inherited" ? roots : [trail[0]!];
  return frames
    .flatMap(({ children }) => children)
    .flatMap((node) => (node.children[0]?.bits ? node.children : node))
    .filter((node) => node.field === field);
}

/** A line of the structure. */
export interface Row {
  readonly node: Node;
  readonly depth: number;
  /** Undefined for a node with no children. */
  readonly isOpen: boolean | undefined;
}

/** The nodes that are in view when these are open. */
export function rowsOf(
  nodes: readonly Node[],
  opens: (node: Node, depth: number) => boolean,
  depth = 0,
): Row[] {
  return nodes.flatMap((node) => {
    const isOpen = node.children.length > 0 ? opens(node, depth) : undefined;
    return [{ node, depth, isOpen }, ...(isOpen ? rowsOf(node.children, opens, depth + 1) : [])];
  });
}
