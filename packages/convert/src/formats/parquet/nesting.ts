import type { SchemaTree } from "hyparquet";
import * as arrow from "@uwdata/flechette";
import type { Elements } from "../columnar/in/file.js";
import { unsupported } from "../columnar/in/shapes.js";
import { childrenOf, extensionOf, isList, isUtf8, withChildren } from "../columnar/types.js";
import { leafTypeOf } from "./leaves.js";
import type { Leaf, LeafCursor } from "./pages.js";

/** A node of the schema, with the way to put its values together from those of its leaves. */
export interface Nested {
  readonly field: arrow.Field;
  readonly leaves: readonly Leaf[];
  /** Given a cursor for each of `leaves`, reads one value at each call. */
  readonly reader: (cursors: readonly LeafCursor[], elements: Elements) => () => unknown;
}

/** What a node inherits: how many above it may be missing, and how many repeat. */
interface Place {
  readonly defined: number;
  readonly repeated: number;
  readonly isBySpark: boolean;
  /** The type that it had in Arrow, if the file says. */
  readonly hint: arrow.Field | undefined;
}

/** A column at the top of the schema. */
export function columnOf(
  node: SchemaTree,
  hint: arrow.Field | undefined,
  isBySpark: boolean,
): Nested {
  return nestedOf(node, { defined: 0, repeated: 0, isBySpark, hint });
}

function nestedOf(node: SchemaTree, above: Place, contentOf = groupOrLeaf): Nested {
  const repetition = node.element.repetition_type;
  const typed = ({ field, ...rest }: Nested, nullable: boolean): Nested => ({
    ...rest,
    field: { ...field, name: node.element.name, nullable },
  });
  if (repetition === "REQUIRED") return typed(contentOf(node, above), false);
  const repeats = repetition === "REPEATED";
  const defined = above.defined + 1;
  const repeated = above.repeated + (repeats ? 1 : 0);
  const hint = repeats ? above.hint && childrenOf(above.hint.type)[0] : above.hint;
  const content = contentOf(node, { ...above, defined, repeated, hint });
  // A leaf gives null by itself.
  if (!repeats && node.children.length === 0) return typed(content, true);

  const reader: Nested["reader"] = (cursors, elements) => {
    const read = content.reader(cursors, elements);
    const first = cursors[0]!;
    return () => {
      if (first.definition < defined) {
        for (const cursor of cursors) cursor.next();
        return repeats ? [] : null;
      }
      if (!repeats) return read();
      const list = [];
      do {
        elements.add(1);
        list.push(read());
      } while (first.repetition === repeated);
      return list;
    };
  };
  const field = repeats ? listOf(content.field, above.hint) : content.field;
  return typed({ ...content, field, reader }, !repeats);
}

/** A list of the kind that it was in Arrow. */
function listOf(element: arrow.Field, hint: arrow.Field | undefined): arrow.Field {
  const item = { ...element, name: "item" };
  return hint && isList(hint.type)
    ? withChildren(hint, () => item)
    : arrow.field("", arrow.list(item));
}

function groupOrLeaf(node: SchemaTree, place: Place): Nested {
  const { element, children } = node;
  const [only] = children;
  if (!only) {
    const { field, convert } = leafTypeOf(element, place.hint, place.isBySpark);
    const isText = isUtf8(field.type) || field.type.typeId === arrow.Type.Dictionary;
    const leaf = { element, defined: place.defined, repeated: place.repeated, isText, convert };
    return {
      field: { ...field, nullable: false },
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
    const [key, value] = childrenOf(childrenOf(pairs.field.type)[0]!.type);
    const isSorted = place.hint?.type.typeId === arrow.Type.Map && place.hint.type.keysSorted;
    return {
      ...pairs,
      field: arrow.field("", arrow.map({ ...key!, nullable: false }, value!, isSorted), false),
    };
  }
  return structOf(node, place);
}

function structOf({ children }: SchemaTree, place: Place): Nested {
  const hints = place.hint ? childrenOf(place.hint.type) : [];
  const members = children.map((child, m) => nestedOf(child, { ...place, hint: hints[m] }));
  const metadata = place.hint && extensionOf(place.hint) ? place.hint.metadata : undefined;
  return {
    field: arrow.field("", arrow.struct(members.map(({ field }) => field)), false, metadata),
    leaves: members.flatMap(({ leaves }) => leaves),
    reader(cursors, elements) {
      const left = [...cursors];
      const readers = members.map(({ reader, leaves }) =>
        reader(left.splice(0, leaves.length), elements),
      );
      return () => {
        const values = new Array<unknown>(readers.length);
        for (let m = 0; m < readers.length; m++) values[m] = readers[m]!();
        return values;
      };
    },
  };
}
