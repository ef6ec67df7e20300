import { type Definition, type FrameView, PilError } from "@pilpack/core";
import { explain, type Part } from "@pilpack/core/explain";
import { jsonColumns } from "@pilpack/core/json";
import { type Cell, MOST_COLUMNS, type Node } from "./contract.js";
import { attempt } from "./faults.js";
import type { FrameIndex } from "./frame-index.js";
import { formOf, NodeMaker } from "./nodes.js";

/** More of a value than a cell has room for. */
const MOST_CHARACTERS = 200;
/** A frame this long spans several pages of hex, so its explanation is worth keeping. */
const LONG_FRAME = 2048;

/** Where some records lie. */
export interface Found {
  readonly definition: Definition;
  readonly bytes: Uint8Array;
  readonly index: FrameIndex;
  /** The record that follows the sound ones, as far as it could be read. */
  readonly broken?: Part | undefined;
  /** Where a sound common frame starts. */
  readonly commonStart?: number | undefined;
}

/** The records of some frames or of a PAC, each explained only when it is asked for. */
export class Members {
  readonly sound: number;
  readonly shown: number;
  readonly #found: Found;
  readonly #common: FrameView | undefined;
  readonly #maker: NodeMaker;
  #kept: Node | undefined;

  constructor(found: Found) {
    const { definition, bytes, index, broken, commonStart } = found;
    const common = commonStart === undefined ? undefined : definition.view(bytes, commonStart);
    const names = definition.fields.map(({ name }) => name);
    const inherited = names.filter((name) => common && common.state(name) !== "absent");
    this.sound = index.count;
    this.shown = index.count + (broken ? 1 : 0);
    this.#found = found;
    this.#common = common;
    this.#maker = new NodeMaker(bytes, definition, inherited);
  }

  /** One record's structure. */
  node(record: number, start?: number): Node | undefined {
    const { definition, bytes, index, broken } = this.#found;
    if (record >= this.sound) return broken && this.#maker.node(broken);
    if (this.#kept?.record === record) return this.#kept;
    const range = { offset: start ?? index.startOf(record), firstRecord: record, maxFrames: 1 };
    const node = this.#maker.node(explain(definition, bytes, range).parts[0]!);
    if (node.end - node.start > LONG_FRAME) this.#kept = node;
    return node;
  }

  /** The structure of every record that may touch a range of bytes. */
  nodesWithin(from: number, to: number): Node[] {
    const { index } = this.#found;
    const sound = Array.from(index.within(from, to), ({ record, start }) =>
      this.node(record, start),
    );
    return [...sound, to > index.end ? this.node(this.sound) : undefined].filter((node) => !!node);
  }

  /** Rows of the table, with inherited fields filled in. */
  rows(from: number, to: number): Cell[][] {
    const { definition, bytes, index } = this.#found;
    const columns = jsonColumns(definition).slice(0, MOST_COLUMNS);
    return Array.from({ length: Math.min(to, this.sound) - from }, (_, row) => {
      const own = definition.view(bytes, index.startOf(from + row));
      return columns.map(({ field, json }, column): Cell => {
        const inherited = (this.#common?.state(field) ?? "absent") !== "absent";
        const view = inherited ? this.#common! : own;
        const value = attempt(() => json({ [field]: view.get(field) }) ?? "");
        return {
          form: formOf(view.state(field), definition.fields[column]!.values !== undefined),
          text: value instanceof PilError ? value.detail : cellText(value),
          inherited,
        };
      });
    });
  }
}

/** JSON's quotes are noise in a table, but for the empty string, which would look like nothing. */
function cellText(json: string): string {
  const text = /^"[^"]/.test(json) ? json.slice(1, -1) : json;
  return text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS).toWellFormed()}…` : text;
}
