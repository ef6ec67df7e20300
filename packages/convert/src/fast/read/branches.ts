import type { Branch, ListNode, ObjectNode, TreeField, TreeNode } from "@pilpack/core/nesting";
import { ABSENT, type FrameStage, NULL, slotOf } from "@pilpack/core/stage";
import { CLOSE_BRACE, CLOSE_BRACKET, NULL_WORD, OPEN_BRACE, OPEN_BRACKET } from "../bytes.js";
import { elementOf, readFormOf, type ReadStyle } from "../forms.js";
import { ELEMENT_BYTES, keepElement, stageArray } from "./arrays.js";
import type { CborReader } from "./cbor.js";
import type { FastPath } from "./fast-path.js";
import { objectReader } from "./json.js";
import { nextItem, nextKey, skipSpaces } from "./json-syntax.js";
import { ELEMENTS, NEXT_VALUE, type ReadValue } from "./memory.js";
import { BINDINGS, type Part, type PartReader } from "./source.js";

/** What reading a branch needs of whoever makes the frames. */
export interface Staging {
  readonly stage: FrameStage;
  readonly fastPath: FastPath;
  readonly cbor: CborReader;
  readonly style: ReadStyle;
  /** Stages a field's value by the general reader's rules. Returns its end, or -1. */
  readonly readOddValue: (field: TreeField, at: number) => number;
}

/** A list that is being read. */
interface OpenList {
  /** Whether it has shown that its columns cannot hold it. */
  isRagged: boolean;
  /** The bytes of an element of each column, by the column's index. */
  readonly widths: Map<number, number>;
}

/** Stages the objects and lists of a nested Definition as their fields. */
export class BranchReader {
  /** How many states a record has. After those of its fields, each branch has one that says it was met. */
  stateCount: number;
  readonly #staging: Staging;

  constructor(staging: Staging) {
    this.#staging = staging;
    // States are taken four at a time, so those just after the last field's must stay zero.
    this.stateCount = staging.stage.fields.length + 4;
  }

  /** How the value of a key is read. */
  partOf(key: string, node: TreeNode, list?: OpenList): Part {
    const { stage, style } = this.#staging;
    if (node.kind === "leaf") {
      const field = stage.fields[node.field.index]!;
      if (!list) return { key, field, form: readFormOf(field, style) };
      // A list may yet turn out to be ragged, so its changes are for the general reader to count.
      const form = readFormOf(elementOf(field), { ...style, mayChange: () => false });
      list.widths.set(field.index, form.width);
      return { key, field, form };
    }
    const mark = this.stateCount++;
    const readBranch =
      node.kind === "list" ? this.#listReader(node) : this.#objectReader(node, list);
    // A second try would meet what the first has staged.
    const read: ReadValue = (view, at) => {
      if (view.getUint8(mark) !== ABSENT) return -1;
      view.setUint8(mark, NULL);
      return readBranch(view, at);
    };
    const form = { read, readEither: read, option: 0, isText: false, width: 0 };
    return { key, field: { index: mark }, form, isBranch: true };
  }

  /** Reads the value of a part again, for which the usual reader of its field would not do. */
  readOdd({ field, form, isBranch }: Part, at: number, isInList = false): number {
    const { fastPath, stage, readOddValue } = this.#staging;
    const usual = form!.readEither(fastPath.view, at, field!.index, form!.option);
    if (usual >= 0 && nextKey(fastPath.view, usual) >= 0) return usual;
    return isBranch || isInList ? -1 : readOddValue(stage.fields[field!.index]!, at);
  }

  /** Reads an object that has a key: a branch's own, or an element of a list. */
  #membersReader(node: Branch, list: OpenList | undefined): (at: number) => number {
    const { stage, fastPath, cbor } = this.#staging;
    const parts = Array.from(node.children, ([key, child]) => this.partOf(key, child, list));
    const readRare = node.rest && cbor.rareReader(node.rest.index);
    const members: PartReader = {
      parts,
      readOdd: (part, at) => this.readOdd(parts[part]!, at, list !== undefined),
      readOther: (at) => readRare?.(fastPath.view, at) ?? giveUp(list),
      compile: (source) => stage.compile(source, BINDINGS),
    };
    return objectReader(fastPath, members);
  }

  #objectReader(node: ObjectNode, list: OpenList | undefined): ReadBranch {
    const readMembers = this.#membersReader(node, list);
    return (view, at) => {
      if (hasKey(view, at)) return readMembers(at);
      const isEmpty = view.getUint8(at) === OPEN_BRACE;
      const field = node.own ?? (isEmpty ? node.rest : undefined);
      return field ? this.#readWhole(view, at, field) : giveUp(list);
    };
  }

  #readWhole(view: DataView, at: number, { index }: TreeField): number {
    if (view.getInt32(at, true) !== NULL_WORD) return this.#staging.cbor.read(view, at, index, 0);
    view.setUint8(index, NULL);
    return at + 4;
  }

  #listReader(node: ListNode): ReadBranch {
    const list: OpenList = { isRagged: false, widths: new Map() };
    const firstMark = this.stateCount;
    const readElement = this.#membersReader(node, list);
    const marks = Array.from({ length: this.stateCount - firstMark }, (_, i) => firstMark + i);
    const readColumns = columnsReader(list, marks, readElement);
    const states = [...list.widths.keys(), ...marks];
    return (view, at) => {
      const free = view.getInt32(NEXT_VALUE, true);
      list.isRagged = view.getUint8(at) !== OPEN_BRACKET;
      const end = list.isRagged ? -1 : readColumns(view, at);
      if (end >= 0 || !list.isRagged || !node.own) return end;
      for (const index of states) view.setUint8(index, ABSENT);
      view.setInt32(NEXT_VALUE, free, true);
      return this.#readWhole(view, at, node.own);
    };
  }
}

type ReadBranch = (view: DataView, at: number) => number;

function hasKey(view: DataView, at: number): boolean {
  return (
    view.getUint8(at) === OPEN_BRACE && view.getUint8(skipSpaces(view, at + 1)) !== CLOSE_BRACE
  );
}

/** For a value that has no place among the fields. */
function giveUp(list: OpenList | undefined): number {
  if (list) list.isRagged = true;
  return -1;
}

/** Each element is staged in its columns' own slots, and then kept aside until the list ends. */
function columnsReader(
  list: OpenList,
  marks: readonly number[],
  readElement: (at: number) => number,
): ReadBranch {
  const indexes = [...list.widths.keys()];
  const widths = [...list.widths.values()];
  const isUsed = new Uint8Array(indexes.length);
  return (view, at) => {
    let count = 0;
    let kept = ELEMENTS;
    for (at = skipSpaces(view, at + 1); view.getUint8(at) !== CLOSE_BRACKET; count++) {
      if (!hasKey(view, at)) return giveUp(list);
      if ((at = nextItem(view, readElement(at), CLOSE_BRACKET)) < 0) return -1;
      for (let column = 0; column < indexes.length; column++) {
        const index = indexes[column]!;
        const state = view.getUint8(index);
        const used = state === ABSENT ? 0 : 1;
        if (count === 0) isUsed[column] = used;
        if (state === NULL || isUsed[column] !== used) return giveUp(list);
        if (used) kept = keepElement(view, slotOf(index), kept);
        view.setUint8(index, ABSENT);
      }
      for (const mark of marks) view.setUint8(mark, ABSENT);
    }
    const stride = count > 0 ? (kept - ELEMENTS) / count : 0;
    for (let column = 0, first = ELEMENTS; column < indexes.length; column++) {
      if (count > 0 && isUsed[column] === 0) continue;
      stageArray(view, indexes[column]!, widths[column]!, count, first, stride);
      first += ELEMENT_BYTES;
    }
    return at + 1;
  };
}
