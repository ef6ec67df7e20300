import { WIDTHS } from "@pilpack/core/evolve";
import type { Field } from "@pilpack/core/scan";
import { ABSENT, NULL, OFFSET } from "@pilpack/core/stage";
import type { PrintedBranch, RowMember } from "../../formats/text/printer.js";
import { COMMA, OPEN_BRACE, OPEN_BRACKET } from "../bytes.js";
import {
  lengthOf,
  LOCAL,
  type Notes,
  PLACED,
  printBytes,
  type PrintedColumn,
  printMember,
  store,
} from "./values.js";

/** Engines optimise only functions of moderate length, so one prints about this many values at most. */
const PIECE = 48;

/** Statements that print from `out` on, and break to give the row up. */
interface Code {
  readonly source: string;
  /** How many values they print. */
  readonly weight: number;
}

/** Writes the code that prints a row's members. Objects and lists need their values `PLACED`. */
export class MemberPrinter {
  /** Functions that the code calls. */
  readonly pieces: string[] = [];
  readonly notes: Notes;
  readonly #columns: readonly PrintedColumn[];
  /** Whether the context's `ranks` are kept, by which a missing object is passed over. */
  readonly #hasRanks: boolean;

  constructor(columns: readonly PrintedColumn[], notes: Notes, hasRanks: boolean) {
    this.#hasRanks = hasRanks;
    this.notes = notes;
    this.#columns = columns;
  }

  members(members: readonly RowMember[]): Code {
    return this.joined(
      members.map((member) =>
        typeof member === "number" ? this.#leaf(member) : this.#branch(member),
      ),
    );
  }

  /** Some code in a row, of which as much is moved to functions as it takes. */
  joined(codes: readonly Code[]): Code {
    const groups: Code[] = [];
    for (const code of codes) {
      const last = groups.at(-1);
      if (!last || (last.weight + code.weight > PIECE && this.notes !== LOCAL)) groups.push(code);
      else
        groups.splice(-1, 1, {
          source: `${last.source}\n${code.source}`,
          weight: last.weight + code.weight,
        });
    }
    if (groups.length <= 1) return groups[0] ?? { source: "", weight: 0 };
    return this.joined(
      groups.map(({ source }) => this.#piece(`do {\n${source}\nreturn out;\n} while (false);`)),
    );
  }

  #piece(body: string): Code {
    const name = `piece${this.pieces.length}`;
    this.pieces.push(`const ${name} = (out, done) => {\nlet next;\n${body}\nreturn -1;\n};`);
    return { source: `if ((out = ${name}(out, done)) < 0) break;`, weight: 1 };
  }

  #leaf(c: number): Code {
    return { source: printMember(this.#columns[c]!, c, this.notes), weight: 1 };
  }

  #branch(branch: PrintedBranch): Code {
    const { node, own } = branch;
    let inner =
      node.kind === "list"
        ? this.#list(branch)
        : this.#object(branch, this.members(branch.members));
    if (this.#hasRanks) {
      const [first, last] = [node.fields[0]!.index, node.fields.at(-1)!.index];
      inner = { ...inner, source: `if (ranks[${first}] < ranks[${last + 1}]) { ${inner.source} }` };
    }
    if (!node.own) return inner;
    // What is wanted of an own field's value is for the general writer to find.
    const whole = own === undefined ? "break;" : this.#leaf(own).source;
    return {
      source: `if (${PLACED.state(node.own)} !== ${ABSENT}) { ${whole} } else { ${inner.source} }`,
      weight: inner.weight + 1,
    };
  }

  /** An object that has none of its members is left out. */
  #object({ node }: PrintedBranch, { source, weight }: Code): Code {
    const opening = `,${JSON.stringify(node.key)}:`;
    const length = lengthOf(opening);
    return {
      source: `{ ${store(opening)}
const start = out += ${length};
${source}
out = out === start ? out - ${length} : closeList(text, start, out, ${OPEN_BRACE}); }`,
      weight: weight + 1,
    };
  }

  /** The walk has found the columns to be of one length. Each has a cursor, `from`, on its next element. */
  #list({ node, members }: PrintedBranch): Code {
    const cursors: string[] = [];
    const element = (member: RowMember): string => {
      if (typeof member !== "number")
        return this.#object(member, { source: member.members.map(element).join("\n"), weight: 0 })
          .source;
      const column = this.#columns[member]!;
      const { field } = column;
      const elementWidth = WIDTHS[field.scalar];
      cursors.push(cursorOf(field, member, elementWidth));
      const [has, from, first] = [`has${member}`, `from${member}`, `first${member}`];
      const to = elementWidth
        ? `${from} + ${elementWidth}`
        : `${first} + view.getUint16(${PLACED.at(field)} + 2 + 2 * i, true)`;
      return `if (${has}) { const to = ${to};
${printBytes(column, member, from, `to - ${from}`)}
if ((out = next) < 0) return -1;
${from} = to; }`;
    };
    const elements = members.map(element).join("\n");
    const opening = `,${JSON.stringify(node.key)}:`;
    const counts = node.fields.map(
      (field) =>
        `if (${PLACED.state(field)} === ${OFFSET}) count = view.getUint16(${PLACED.at(field)}, true); else if (${PLACED.state(field)} === ${NULL}) return -1;`,
    );
    return this.#piece(`let count = -1;
${counts.join("\n")}
if (count < 0) return out;
${cursors.join("\n")}
${store(opening)}
const start = out += ${lengthOf(opening)};
for (let i = 0; i < count; i++) {
if (out > room) return -1;
text.setUint8(out++, ${COMMA});
const start = out;
${elements}
out = closeList(text, start, out, ${OPEN_BRACE});
}
return closeList(text, start, out, ${OPEN_BRACKET});`);
  }
}

function cursorOf(field: Field, c: number, width: number): string {
  return `const has${c} = ${PLACED.state(field)} === ${OFFSET}, first${c} = ${PLACED.at(field)} + 2${width ? "" : " + 2 * count"};
let from${c} = first${c};`;
}
