import type { Definition, FieldState } from "@pilpack/core";
import type { Part } from "@pilpack/core/explain";
import type { Form, Node, Run } from "../contract.js";

/** A meaning quotes this much of a string. */
const QUOTED_CHARACTERS = 60;

/** How a state shows, given whether its field has a dictionary. */
export function formOf(state: FieldState, hasDictionary: boolean): Form {
  if (!hasDictionary) return state;
  return state === "direct" ? "id" : state === "offset" ? "literal" : state;
}

/** Turns the library's parts into nodes, which hold all that the page needs to draw them. */
export class NodeMaker {
  readonly #bytes: Uint8Array;
  readonly #origin: number;
  readonly #mapped: ReadonlySet<string | undefined>;
  readonly #inherited: ReadonlySet<string | undefined>;

  /** `origin` is where the bytes start in the whole input. */
  constructor(
    bytes: Uint8Array,
    origin = 0,
    definition?: Definition,
    inherited: Iterable<string> = [],
  ) {
    this.#bytes = bytes;
    this.#origin = origin;
    this.#mapped = new Set(definition?.fields.flatMap(({ name, values }) => (values ? name : [])));
    this.#inherited = new Set(inherited);
  }

  hasDictionary(field: string | undefined): boolean {
    return this.#mapped.has(field);
  }

  node(part: Part, id = part.label, record = part.record): Node {
    const { section, label, meaning, text, field, isFaulty = false, children = [] } = part;
    return {
      id,
      section,
      label,
      meaning,
      record,
      field,
      isFaulty,
      start: this.#origin + part.start,
      end: this.#origin + part.end,
      text: text !== undefined && text.length > QUOTED_CHARACTERS ? text : undefined,
      form: this.#form(part),
      bits: part.bits && { offset: part.bits.offset, digits: this.#digits(part) },
      children: children.map((child, index) => this.node(child, `${id}/${index}`, record)),
    };
  }

  #form({ state, field, section }: Part): Form | undefined {
    if (!state || section === "offsets" || section === "widths") return undefined;
    if (state === "absent" && this.#inherited.has(field)) return "inherited";
    return formOf(state, this.hasDictionary(field));
  }

  #digits({ start, end, bits }: Part): string {
    const binary = Array.from(this.#bytes.subarray(start, end), (byte) =>
      byte.toString(2).padStart(8, "0"),
    );
    return binary.join("").slice(bits!.offset, bits!.offset + bits!.count);
  }
}

/** The smallest parts that are whole bytes, of those that touch the range. */
export function runsIn(nodes: readonly Node[], from: number, to: number): Run[] {
  return nodes.flatMap(({ start, end, section, record, form, children }) => {
    if (end <= from || start >= to || start === end) return [];
    const isSmallest = children.length === 0 || children[0]!.bits;
    return isSmallest ? { start, end, section, record, form } : runsIn(children, from, to);
  });
}

/** A node as the library's part again. */
export function partOf({ section, label, meaning, start, end, bits, children }: Node): Part {
  const place = bits && { bits: { offset: bits.offset, count: bits.digits.length } };
  return { section, label, meaning, start, end, children: children.map(partOf), ...place };
}
