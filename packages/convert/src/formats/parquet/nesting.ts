import type { SchemaTree } from "hyparquet";
import { type Elements, type Shape, unsupported } from "../columnar/in/shapes.js";
import { leafTypeOf } from "./leaves.js";
import type { Leaf, LeafCursor } from "./pages.js";

/** A node of the schema, with the way to put its values together from those of its leaves. */
export interface Nested {
  readonly shape: Shape;
  readonly leaves: readonly Leaf[];
  /** Given a cursor for each of `leaves`, reads one value at each call. */
  readonly reader: (cursors: readonly LeafCursor[], elements: Elements) => () => unknown;
}

/** What a node inherits: how many above it may be missing, and how many repeat. */
interface Place {
  readonly defined: number;
  readonly repeated: number;
  readonly isBySpark: boolean;
}

/** A column at the top of the schema. */
export function columnOf(node: SchemaTree, isBySpark: boolean): Nested {
  return nestedOf(node, { defined: 0, repeated: 0, isBySpark });
}

function nestedOf(node: SchemaTree, above: Place, contentOf = groupOrLeaf): Nested {
  const repetition = node.element.repetition_type;
  if (repetition === "REQUIRED") return contentOf(node, above);
  const isList = repetition === "REPEATED";
  const defined = above.defined + 1;
  const repeated = above.repeated + (isList ? 1 : 0);
  const content = contentOf(node, { ...above, defined, repeated });
  // A leaf gives null by itself.
  if (!isList && node.children.length === 0) return content;

  const reader: Nested["reader"] = (cursors, elements) => {
    const read = content.reader(cursors, elements);
    const first = cursors[0]!;
    return () => {
      if (first.definition < defined) {
        for (const cursor of cursors) cursor.next();
        return isList ? [] : null;
      }
      if (!isList) return read();
      const list = [];
      do {
        elements.add(1);
        list.push(read());
      } while (first.repetition === repeated);
      return list;
    };
  };
  return {
    ...content,
    shape: isList ? { kind: "list", element: content.shape } : content.shape,
    reader,
  };
}

function groupOrLeaf(node: SchemaTree, place: Place): Nested {
  const { element, children } = node;
  const [only] = children;
  if (!only) {
    const { shape, isText = false, convert } = leafTypeOf(element, place.isBySpark);
    const leaf = { element, defined: place.defined, repeated: place.repeated, isText, convert };
    return {
      shape,
      leaves: [leaf],
      reader:
        ([cursor]) =>
        () =>
          cursor!.next(),
    };
  }
  const annotation = element.logical_type?.type ?? element.converted_type;
  if (annotation === "VARIANT") throw unsupported("a variant");
  const repeatsOne = children.length === 1 && only.element.repetition_type === "REPEATED";
  if (repeatsOne && annotation === "LIST") {
    // Older writers repeat the element itself. Today's wrap it in a group of one.
    const { name } = only.element;
    const isWrapped =
      only.children.length === 1 && name !== "array" && name !== `${element.name}_tuple`;
    return nestedOf(
      only,
      place,
      isWrapped ? (group, at) => nestedOf(group.children[0]!, at) : groupOrLeaf,
    );
  }
  if (repeatsOne && annotation?.startsWith("MAP") && only.children.length === 2) {
    const pairs = nestedOf(only, place, structOf);
    const [key, value] = (pairs.shape as { element: { members: readonly Shape[] } }).element
      .members;
    return { ...pairs, shape: { kind: "map", key: key!, value: value! } };
  }
  return structOf(node, place);
}

function structOf({ children }: SchemaTree, place: Place): Nested {
  const members = children.map((child) => nestedOf(child, place));
  const names = children.map(({ element }) => element.name);
  return {
    shape: { kind: "struct", names, members: members.map(({ shape }) => shape) },
    leaves: members.flatMap(({ leaves }) => leaves),
    reader(cursors, elements) {
      const left = [...cursors];
      const readers = members.map(({ reader, leaves }) =>
        reader(left.splice(0, leaves.length), elements),
      );
      return () => readers.map((read) => read());
    },
  };
}
