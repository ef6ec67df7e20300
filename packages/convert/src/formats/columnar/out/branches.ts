import { itemsIn, cannotHoldItem, vectorOfItems } from "./items.js";
import type { OutNode } from "./node.js";
import {
  ABSENT,
  addRows,
  gathered,
  NO_BYTES,
  NULL,
  type Slice,
  VALUE,
  type Vector,
} from "./vector.js";

// The vectors of a nested Definition's objects and lists, from those of their fields.

/** An object is there if any of its members is. Its own field may say null or {}. */
export function structOf(node: OutNode, members: readonly Vector[], own?: Vector): Vector {
  const states = own ? ownStates(node, own) : new Uint8Array(members[0]!.states.length);
  for (const member of members)
    for (let row = 0; row < states.length; row++)
      if (member.states[row] !== ABSENT) states[row] = VALUE;
  return { states, values: NO_BYTES, children: members };
}

/** It refuses anything but null and {}. */
export function ownStates(node: OutNode, own: Vector): Uint8Array {
  if (own.states.includes(VALUE)) {
    const other = itemsIn(own).find(
      (item) => item && (item.kind !== "map" || !item.items().next().done),
    );
    if (other) throw cannotHoldItem(node, other);
  }
  return own.states.slice();
}

/**
 * The lists that some columns hold, and those that their own field holds. `elementsOf` puts the
 * elements together, given each column's values for all of them.
 */
export function listOf(
  node: OutNode,
  columns: readonly Vector[],
  own: Vector | undefined,
  elementsOf: (valuesOf: (column: number) => Vector) => Vector,
): Vector {
  const { length } = columns[0]!.states;
  const [states, offsets] = [new Uint8Array(length), new Int32Array(length + 1)];
  for (let row = 0; row < length; row++) {
    let size = 0;
    for (const column of columns) {
      const state = column.states[row]!;
      if (state === ABSENT) continue;
      // The walk has checked that the columns which are there agree.
      states[row] = state;
      size = column.offsets![row + 1]! - column.offsets![row]!;
      break;
    }
    offsets[row + 1] = offsets[row]! + size;
  }

  const elements = elementsOf((c) => {
    const { states, offsets: starts, children } = columns[c]!;
    const values = children![0]!;
    if (starts![length] === offsets[length]) return values;
    const slices: Slice[] = [];
    for (let row = 0; row < length; row++) {
      const size = offsets[row + 1]! - offsets[row]!;
      if (states[row] === VALUE) addRows(slices, values, starts![row]!, size);
      else if (size > 0) slices.push({ state: ABSENT, length: size });
    }
    return gathered(values, slices);
  });
  // An element is there even if none of the keys that were chosen is.
  elements.states.fill(VALUE);
  const steady = { states, values: NO_BYTES, offsets, children: [elements] };
  own?.states.forEach((state, row) => state === NULL && (states[row] = NULL));
  if (!own?.states.includes(VALUE)) return steady;
  const others = vectorOfItems(node, itemsIn(own));
  const slices: Slice[] = [];
  own.states.forEach((state, row) => addRows(slices, state === VALUE ? others : steady, row, 1));
  return gathered(steady, slices);
}
