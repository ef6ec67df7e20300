import { type Definition, type FrameView, PilError } from "@pilpack/core";
import { explain } from "@pilpack/core/explain";
import { type JsonColumn, jsonColumns } from "@pilpack/core/json";
import { flatTwin } from "@pilpack/core/nesting";
import type { Cell, Node, Origin } from "../contract.js";
import { attempt } from "../faults.js";
import type { FrameIndex } from "./frame-index.js";
import { formOf, NodeMaker } from "./nodes.js";

/** More of a value than a cell has room for. */
const MOST_CHARACTERS = 200;
/** A frame this long spans several pages of hex, so its explanation is worth keeping. */
const LONG_FRAME = 2048;
/** The cell of a field that only another PAC's Definition has. */
const NO_FIELD: Cell = { form: "absent", text: "", inherited: false };

/** Where some records lie. */
export interface MemberPlaces {
  readonly definition: Definition;
  readonly bytes: Uint8Array;
  readonly index: FrameIndex;
  /** Where the bytes stand in the whole input. */
  readonly origin: Origin;
  /** Whether a broken record follows the sound ones. */
  readonly isBroken: boolean;
  /** Where a sound common frame starts. */
  readonly commonStart?: number | undefined;
}

/**
 * The records of some frames or of a PAC, each explained only when it is asked for. Numbers and
 * offsets are those of the whole input.
 */
export class Members {
  readonly sound: number;
  readonly shown: number;
  readonly #places: MemberPlaces;
  readonly #common: FrameView | undefined;
  readonly #maker: NodeMaker;
  #columns: ReadonlyMap<string, JsonColumn> | undefined;
  #kept: Node | undefined;

  constructor(places: MemberPlaces) {
    const { definition, bytes, index, origin, isBroken, commonStart } = places;
    const common = commonStart === undefined ? undefined : definition.view(bytes, commonStart);
    const names = definition.fields.map(({ name }) => name);
    const inherited = names.filter((name) => common && common.state(name) !== "absent");
    this.sound = index.count;
    this.shown = index.count + (isBroken && index.end < bytes.length ? 1 : 0);
    this.#places = places;
    this.#common = common;
    this.#maker = new NodeMaker(bytes, origin.start, definition, inherited);
  }

  /** One record's structure. */
  node(record: number): Node | undefined {
    const { index, origin } = this.#places;
    const own = record - origin.firstRecord;
    if (own >= this.shown) return undefined;
    return this.#nodeAt(own, own < this.sound ? index.startOf(own) : index.end);
  }

  /** The structure of every record that may touch a range of bytes. */
  nodesWithin(from: number, to: number): Node[] {
    const { index, origin } = this.#places;
    const frames = [...index.within(from - origin.start, to - origin.start)];
    if (this.shown > this.sound && to - origin.start > index.end)
      frames.push({ record: this.sound, start: index.end });
    return frames.map(({ record, start }) => this.#nodeAt(record, start));
  }

  /** A row of the table, with inherited fields filled in. */
  row(record: number, fields: readonly string[]): Cell[] {
    const { definition, bytes, index, origin } = this.#places;
    const columns = (this.#columns ??= new Map(
      jsonColumns(flatTwin(definition)).map((each) => [each.field, each]),
    ));
    const own = definition.view(bytes, index.startOf(record - origin.firstRecord));
    return fields.map((field): Cell => {
      const column = columns.get(field);
      if (!column) return NO_FIELD;
      const inherited = (this.#common?.state(field) ?? "absent") !== "absent";
      const view = inherited ? this.#common! : own;
      const value = attempt(() => column.json({ [field]: view.get(field) }) ?? "");
      return {
        form: formOf(view.state(field), this.#maker.hasDictionary(field)),
        text: value instanceof PilError ? value.detail : cellText(value),
        inherited,
      };
    });
  }

  #nodeAt(own: number, offset: number): Node {
    const { definition, bytes, origin } = this.#places;
    const firstRecord = origin.firstRecord + own;
    if (this.#kept?.record === firstRecord) return this.#kept;
    const { parts } = explain(definition, bytes, { offset, firstRecord, maxFrames: 1 });
    const node = this.#maker.node(parts[0]!);
    if (node.end - node.start > LONG_FRAME) this.#kept = node;
    return node;
  }
}

/** JSON's quotes are noise in a table, but for the empty string, which would look like nothing. */
function cellText(json: string): string {
  const text = /^"[^"]/.test(json) ? json.slice(1, -1) : json;
  return text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS).toWellFormed()}…` : text;
}
