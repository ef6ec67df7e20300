import { literalValue } from "./literal.js";
import { CddlError, type Entry, type Group, type Rules, type Shape, type Type } from "./syntax.js";
import { type Token, tokenize, unsupported } from "./tokens.js";

/** Parses CDDL by the grammar of RFC 8610, without following its names. */
export function parseRules(source: string): Rules {
  return new Parser(source).rules();
}

class Parser {
  readonly #source: string;
  readonly #tokens: Token[];
  #position = 0;

  constructor(source: string) {
    this.#source = source;
    this.#tokens = tokenize(source);
  }

  rules(): Rules {
    const rules: Rules = new Map();
    const assigned = new Set<string>();
    do {
      const name = this.#next;
      if (name.kind !== "name") throw this.#expected("the name of a rule");
      this.#position++;
      const operator = this.#take("=", "/=", "//=");
      if (!operator) throw this.#expected("=");
      if (operator === "=") {
        if (assigned.has(name.text))
          throw new CddlError(`${name.text} is defined twice`, name.line);
        assigned.add(name.text);
      }
      const first = this.#next;
      const type = this.#since(first, typeOrGroup([[this.#entry()]]));
      const earlier = rules.get(name.text);
      rules.set(name.text, earlier ? addAlternative(earlier, type, operator) : type);
    } while (this.#next.kind !== "end");
    return rules;
  }

  #group(close: string): Group {
    const group: Group = [[]];
    while (!this.#take(close)) {
      if (this.#next.kind === "end") throw this.#expected(close);
      if (this.#take("//")) {
        group.push([]);
      } else {
        group.at(-1)!.push(this.#entry());
        this.#take(",");
      }
    }
    return group;
  }

  #entry(): Entry {
    const occurrence = this.#occurrence();
    const first = this.#next;
    const head = this.#operation();
    if (this.#take(":")) {
      if (head.kind !== "name" && head.kind !== "literal") {
        throw new CddlError(`the key ${head.source} needs => in place of a colon`, head.line);
      }
      const type: Type =
        head.kind === "name" ? { ...head, kind: "literal", value: head.name } : head;
      return { ...occurrence, key: { type, cut: true }, value: this.#choice() };
    }
    const cut = this.#take("^") !== undefined;
    if (this.#take("=>")) return { ...occurrence, key: { type: head, cut }, value: this.#choice() };
    if (cut) throw this.#expected("=>");
    return { ...occurrence, value: this.#choice(first, head) };
  }

  #occurrence(): { min: number; max: number } {
    const { kind, text } = this.#next;
    if (kind !== "occurrence") return { min: 1, max: 1 };
    this.#position++;
    if (text === "?") return { min: 0, max: 1 };
    if (text === "+") return { min: 1, max: Infinity };
    const [min, max] = text.split("*");
    return { min: Number(min), max: max ? Number(max) : Infinity };
  }

  #choice(first = this.#next, head = this.#operation()): Type {
    const options = [head];
    while (this.#take("/")) options.push(this.#operation());
    return options.length === 1 ? head : this.#since(first, { kind: "choice", options });
  }

  /** An operand, alone or with a range or control operator. */
  #operation(): Type {
    const first = this.#next;
    const left = this.#operand();
    const dots = this.#take("..", "...");
    if (dots) {
      const high = this.#operand();
      return this.#since(first, { kind: "range", low: left, high, includesHigh: dots === ".." });
    }
    if (this.#next.kind !== "control") return left;
    const { text, line } = this.#next;
    const kind = text.slice(1);
    if (kind !== "size" && kind !== "regexp") throw unsupported(`the control ${text}`, line);
    this.#position++;
    return this.#since(first, { kind, target: left, controller: this.#operand() });
  }

  #operand(): Type {
    const first = this.#next;
    if (this.#take("{")) return this.#since(first, { kind: "map", group: this.#group("}") });
    if (this.#take("[")) return this.#since(first, { kind: "array", group: this.#group("]") });
    if (this.#take("(")) return this.#since(first, typeOrGroup(this.#group(")")));
    if (!["name", "number", "text", "bytes"].includes(first.kind)) throw this.#expected("a type");
    this.#position++;
    if (first.kind === "name") return this.#since(first, { kind: "name", name: first.text });
    return this.#since(first, { kind: "literal", value: literalValue(first) });
  }

  get #next(): Token {
    return this.#tokens[this.#position]!;
  }

  /** Consumes the next token if it is one of `marks`. */
  #take(...marks: string[]): string | undefined {
    const { text } = this.#next;
    if (!marks.includes(text)) return undefined;
    this.#position++;
    return text;
  }

  /** Gives a shape the source from `first` to the last token consumed. */
  #since(first: Token, shape: Shape): Type {
    const last = this.#tokens[this.#position - 1]!;
    const source = this.#source.slice(first.start, last.start + last.text.length);
    return { ...shape, source, line: first.line };
  }

  #expected(what: string): CddlError {
    const { text, line } = this.#next;
    return new CddlError(`expected ${what}, found ${text || "the end"}`, line);
  }
}

/** Brackets round one plain entry only bracket a type. */
function typeOrGroup(group: Group): Shape {
  const [only, ...others] = group.flat();
  const isPlain = only && !only.key && only.min === 1 && only.max === 1;
  return isPlain && group.length === 1 && others.length === 0
    ? only.value
    : { kind: "group", group };
}

function addAlternative(earlier: Type, later: Type, operator: string): Type {
  const options = [earlier, later];
  const place = { source: `${earlier.source} / ${later.source}`, line: earlier.line };
  return operator === "//=" || earlier.kind === "group"
    ? { ...place, kind: "group", group: options.map((value) => [{ min: 1, max: 1, value }]) }
    : { ...place, kind: "choice", options };
}
