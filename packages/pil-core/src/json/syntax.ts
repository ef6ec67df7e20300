import { createScanner, type JSONScanner } from "jsonc-parser";
import { Decimal } from "./number.js";

/** A stretch of JSON text, in UTF-16 units. */
export interface Span {
  readonly offset: number;
  readonly length: number;
}

/** A JSON value whose parts are already built. A number is as it was written. */
export type Content<Built> = null | boolean | string | Decimal | Built[] | Map<string, Built>;

/** What to make of JSON text, and of its faults. */
export interface Builder<Built> {
  readonly maxDepth: number;
  build: (content: Content<Built>, span: Span) => Built;
  notJson: (detail: string, span: Span) => Error;
  tooDeep: (span: Span) => Error;
}

/** By the scanner's `ScanError`, which is a const enum and so cannot be imported. */
const BAD_TOKENS = [
  undefined,
  "JSON has no comments",
  "The string is not closed on its line",
  "The number is cut short",
  "\\u needs four hex digits",
  "The string has an unknown escape; a backslash is written \\\\",
  "The string has a raw control character; a tab is written \\t",
];

const WORDS = new Map([
  ["true", true],
  ["false", false],
  ["null", null],
]);

const SPACES = /[ \t\r\n]*/y;

/** Builds the one value of strict JSON text, with its keys in their order and none repeated. */
export function buildFromJson<Built>(text: string, builder: Builder<Built>): Built {
  return new Parser(text, builder).document();
}

/** The line and column of an offset, counted from 1. */
export function lineAndColumn(text: string, offset: number): { line: number; column: number } {
  let [line, lineStart] = [1, 0];
  for (let at = 0; at < offset; at++) {
    if (text[at] !== "\n" && (text[at] !== "\r" || text[at + 1] === "\n")) continue;
    line++;
    lineStart = at + 1;
  }
  return { line, column: offset - lineStart + 1 };
}

class Parser<Built> {
  readonly #text: string;
  readonly #builder: Builder<Built>;
  readonly #scanner: JSONScanner;
  /** The text of the current token, which is empty at the end, and where it starts. */
  #token = "";
  #offset = 0;

  constructor(text: string, builder: Builder<Built>) {
    this.#text = text;
    this.#builder = builder;
    this.#scanner = createScanner(text);
  }

  document(): Built {
    this.#advance();
    const value = this.#value(0);
    if (this.#token !== "") throw this.#refusal("Expected nothing more");
    return value;
  }

  #value(depth: number): Built {
    const offset = this.#offset;
    const content = this.#content(depth);
    const length = this.#scanner.getPosition() - offset;
    this.#advance();
    return this.#builder.build(content, { offset, length });
  }

  /** Reads up to the value's last token. */
  #content(depth: number): Content<Built> {
    const token = this.#token;
    if (token.startsWith('"')) return this.#scanner.getTokenValue();
    if (/^-?\d/.test(token)) return new Decimal(token);
    if (token === "[" || token === "{") {
      if (depth === this.#builder.maxDepth) throw this.#builder.tooDeep(this.#span());
      return token === "[" ? this.#array(depth + 1) : this.#object(depth + 1);
    }
    const word = WORDS.get(token);
    if (word === undefined) throw this.#refusal("Expected a JSON value");
    return word;
  }

  #array(depth: number): Built[] {
    const items: Built[] = [];
    this.#readList("]", () => items.push(this.#value(depth)));
    return items;
  }

  #object(depth: number): Map<string, Built> {
    const members = new Map<string, Built>();
    this.#readList("}", () => {
      if (!this.#token.startsWith('"')) throw this.#refusal("Expected a key in double quotes");
      const key = this.#scanner.getTokenValue();
      if (members.has(key)) {
        const detail = `The key ${JSON.stringify(key.slice(0, 60))} is repeated`;
        throw this.#builder.notJson(detail, this.#span());
      }
      this.#advance();
      this.#pass(":", "Expected a colon");
      members.set(key, this.#value(depth));
    });
    return members;
  }

  #readList(closing: string, readItem: () => void): void {
    this.#advance();
    for (let isFirst = true; this.#token !== closing; isFirst = false) {
      if (this.#token === "") throw this.#refusal(`Expected ${closing}`);
      if (!isFirst) this.#pass(",", "Expected a comma or a closing bracket");
      readItem();
    }
  }

  #pass(mark: string, complaint: string): void {
    if (this.#token !== mark) throw this.#refusal(complaint);
    this.#advance();
  }

  #advance(): void {
    // The scanner would build a string of the spaces, at some 30 bytes for each one.
    SPACES.lastIndex = this.#scanner.getPosition();
    SPACES.test(this.#text);
    this.#offset = SPACES.lastIndex;
    this.#scanner.setPosition(this.#offset);
    this.#scanner.scan();
    this.#token = this.#text.slice(this.#offset, this.#scanner.getPosition());
    const complaint = BAD_TOKENS[/^\/[/*]/.test(this.#token) ? 1 : this.#scanner.getTokenError()];
    if (complaint) throw this.#refusal(complaint);
  }

  #span(): Span {
    return { offset: this.#offset, length: this.#token.length };
  }

  #refusal(complaint: string): Error {
    const found = this.#token === "" ? "the end" : this.#token.slice(0, 30);
    return this.#builder.notJson(`${complaint}, at ${found}`, this.#span());
  }
}
