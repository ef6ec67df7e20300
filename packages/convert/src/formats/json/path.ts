import { BracketScanner } from "@pilpack/core/json";
import { type Choice, ConvertError } from "../../errors.js";
import type { Reader } from "../../file/streams.js";
import { quoted } from "../../wording.js";

/** An array or object that is open on the way to the records, or beside it. */
interface Container {
  closing: "]" | "}";
  /** The keys that lead to it, each followed by a dot. Undefined if it is off the path. */
  prefix: string | undefined;
}

/** What JSON's grammar lets come next. */
type Expected =
  "a value" | "a value or ]" | "a key" | "a key or }" | "a colon" | "a comma or a closing bracket";

const MAX_DEPTH = 500;
/** Longer keys and numbers are of no interest here, so no more of them is kept. */
const MAX_TOKEN = 4096;
const MAX_CHOICES = 5;

const SCALAR = /^(?:true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?)$/;

/**
 * Passes on what JSON documents hold under a path, and blanks in place of the rest, so that lines
 * and columns stay true. The rest is checked and forgotten. An array on the way is searched through.
 */
export class PathFilter implements Reader<string> {
  readonly #path: string;
  readonly #reader: Reader<string>;
  readonly #open: Container[] = [];
  #expected: Expected = "a value";
  /** The string or bare word that is being read, and the last key. */
  #token = "";
  #key = "";
  #inString = false;
  #isEscaped = false;
  /** Finds the end of the records, which only the reader parses. */
  readonly #records = new BracketScanner((at) => {
    this.#line++;
    this.#lineStart = at + 1;
  });
  /** Where the line starts, counted from the start of the chunk, while it is among the records. */
  #lineStart = 0;
  #isFound = false;
  /** The paths of arrays and objects in this document, to offer if ours is not there. */
  readonly #others = new Set<string>();
  #line = 1;
  #column = 1;
  /** The place that the reader has reached. */
  #passed = { line: 1, column: 1 };

  constructor(path: string, reader: Reader<string>) {
    this.#path = path;
    this.#reader = reader;
  }

  push(chunk: string): void {
    for (let at = 0; at < chunk.length;) {
      if (!this.#records.isOpen && !this.#startsRecords(chunk[at]!)) this.#advance(chunk[at++]!);
      else at = this.#passRecords(chunk, at);
    }
  }

  end(): void {
    this.#reader.end();
    if (this.#open.length > 0) throw this.#refusal("the text ends inside the document");
  }

  #advance(character: string): void {
    this.#column++;
    if (character !== "\n") return;
    this.#line++;
    this.#column = 1;
  }

  /** Reads a character outside the records, unless it is their first. */
  #startsRecords(character: string): boolean {
    if (this.#inString) {
      this.#readString(character);
      return false;
    }
    if (/[-+.\w]/.test(character) && this.#open.length > 0) {
      if (this.#token.length < MAX_TOKEN) this.#token += character;
      return false;
    }
    if (this.#token !== "") this.#endWord();
    if (" \t\r\n".includes(character)) return false;
    if (character === "[" || character === "{") return this.#begin(character);
    if (this.#open.length > 0) this.#readMark(character);
    else if (character !== "\ufeff") throw this.#unexpected(character, "a document in { }");
    return false;
  }

  #readString(character: string): void {
    if (character < " ") throw this.#refusal("the string is not closed on its line");
    if (character !== '"' || this.#isEscaped) {
      this.#isEscaped = character === "\\" && !this.#isEscaped;
      if (this.#expected === "a colon" && this.#token.length < MAX_TOKEN) this.#token += character;
      return;
    }
    this.#inString = false;
    this.#key = unescaped(this.#token);
    this.#token = "";
  }

  #endWord(): void {
    const word = this.#token;
    this.#token = "";
    if (word.length < MAX_TOKEN && !SCALAR.test(word)) throw this.#unexpected(word);
    this.#beginScalar(word);
  }

  #readMark(mark: string): void {
    const { closing } = this.#open.at(-1)!;
    const expected = this.#expected;
    if (mark === '"') {
      this.#inString = true;
      if (expected.startsWith("a key")) this.#expected = "a colon";
      else this.#beginScalar(mark);
    } else if (mark === ":" && expected === "a colon") {
      this.#expected = "a value";
    } else if (mark === "," && expected.startsWith("a comma")) {
      this.#expected = closing === "}" ? "a key" : "a value";
    } else if (mark === closing && expected.includes(" or ")) {
      this.#close();
    } else {
      throw this.#unexpected(mark);
    }
  }

  /** Takes the start of a value, and gives its path if it has one that could matter. */
  #beginValue(found: string): string | undefined {
    if (!this.#expected.startsWith("a value")) throw this.#unexpected(found);
    this.#expected = "a comma or a closing bracket";
    const parent = this.#open.at(-1);
    return parent?.closing === "}" && parent.prefix !== undefined
      ? parent.prefix + this.#key
      : undefined;
  }

  #beginScalar(found: string): void {
    if (this.#beginValue(found) !== this.#path) return;
    throw this.#refusal(`${quoted(this.#path)} holds neither records nor an array of them`);
  }

  #begin(mark: "[" | "{"): boolean {
    const path = this.#beginValue(mark);
    if (path === this.#path) return true;
    if (this.#open.length === MAX_DEPTH) throw this.#refusal(`nested more than ${MAX_DEPTH} deep`);
    if (path !== undefined && this.#others.size < MAX_CHOICES) this.#others.add(path);
    const inherited = this.#open.length === 0 ? "" : this.#open.at(-1)!.prefix;
    const prefix = path === undefined ? inherited : `${path}.`;
    this.#open.push({
      closing: mark === "[" ? "]" : "}",
      prefix: prefix !== undefined && this.#path.startsWith(prefix) ? prefix : undefined,
    });
    this.#expected = mark === "[" ? "a value or ]" : "a key or }";
    return false;
  }

  #close(): void {
    this.#open.pop();
    this.#expected = this.#open.length > 0 ? "a comma or a closing bracket" : "a value";
    if (this.#open.length > 0) return;
    if (!this.#isFound) {
      const choices = [...this.#others].map((path) => ({ options: { path }, outcome: "is there" }));
      throw this.#refusal(`the document that ends here has no ${quoted(this.#path)}`, choices);
    }
    this.#isFound = false;
    this.#others.clear();
  }

  /** Gives the reader the records from `start` on, and returns where they or the chunk end. */
  #passRecords(chunk: string, start: number): number {
    if (!this.#records.isOpen) this.#passBlanks();
    this.#isFound = true;
    this.#lineStart = start - this.#column + 1;
    const end = this.#records.pass(chunk, start);
    this.#column = end - this.#lineStart + 1;
    this.#passed = { line: this.#line, column: this.#column };
    this.#reader.push(chunk.slice(start, end));
    return end;
  }

  #passBlanks(): void {
    const lines = this.#line - this.#passed.line;
    const spaces = this.#column - (lines > 0 ? 1 : this.#passed.column);
    for (const [blank, count] of [
      ["\n", lines],
      [" ", spaces],
    ] as const) {
      for (let left = count; left > 0; left -= MAX_TOKEN) {
        this.#reader.push(blank.repeat(Math.min(left, MAX_TOKEN)));
      }
    }
  }

  #unexpected(found: string, expected: string = this.#expected): ConvertError {
    return this.#refusal(`expected ${expected}, at ${found.slice(0, 30)}`);
  }

  #refusal(detail: string, choices: Choice[] = []): ConvertError {
    return new ConvertError("json", detail, { line: this.#line, column: this.#column, choices });
  }
}

/** A key's text. One with a bad escape matches no path, so it can stay as it is. */
function unescaped(key: string): string {
  try {
    return key.includes("\\") ? (JSON.parse(`"${key}"`) as string) : key;
  } catch {
    return key;
  }
}
