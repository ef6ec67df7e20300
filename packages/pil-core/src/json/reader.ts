import { invalid, PilError } from "../errors/pil-error.js";
import { BracketScanner } from "./brackets.js";
import { type JsonObject, parseIfOrdinary, parseJson } from "./parse.js";
import { lineAndColumn } from "./syntax.js";

/** What `JsonReader` throws at bad text: its place, counted from 1, and the message without it. */
export interface RecordJsonError extends PilError {
  readonly line: number;
  readonly column: number;
  readonly reason: string;
}

/** One record's text, in characters: room for the largest frame with its bytes in base64. */
const MAX_RECORD_LENGTH = 128 * 2 ** 20;

/** What may come next outside a record, and what each mark then leads to. */
const GRAMMAR = {
  top: { expected: "a record in { }, or an array of them", "{": "top", "[": "first" },
  first: { expected: "a record in { }, or ]", "{": "after", "]": "top" },
  after: { expected: "a comma or ]", ",": "next", "]": "top" },
  next: { expected: "a record in { } after the comma", "{": "after" },
} as const;
type Place = keyof typeof GRAMMAR;

const ARRAY_ROWS = 'the rows are arrays or bare values, and records need keys, as in {"id":1}';

/** Spaces, and what joining or saving files leaves between records: a BOM, RS or Ctrl-Z. */
const PADDING = " \t\r\n\ufeff\x1e\x1a";

/**
 * Reads records from text that arrives in chunks cut anywhere: a JSON array of objects, JSON
 * Lines, or objects one after another. It only finds where each one ends; `parseJson` reads it.
 */
export class JsonReader {
  readonly #deliver: (object: JsonObject, line: number) => void;
  #place: Place = "top";
  #line = 1;
  /** Where the current line starts, counted from the start of the current chunk. */
  #lineStart = 0;

  // The record that is open, if the scanner is.
  readonly #scanner = new BracketScanner((at) => this.#passNewline(at));
  #pending = "";
  #start = { line: 1, column: 1 };

  /** `deliver` gets each record with the line that it starts on. */
  constructor(deliver: (object: JsonObject, line: number) => void) {
    this.#deliver = deliver;
  }

  /** What parts the next record from the last, if the text so far has stopped between two. */
  get separator(): "space" | "comma" | undefined {
    if (this.#scanner.isOpen) return undefined;
    return this.#place === "top" ? "space" : this.#place === "after" ? "comma" : undefined;
  }

  /** Passes over whole records that were read elsewhere: so many line ends, and then characters. */
  skip(lines: number, characters: number): void {
    this.#line += lines;
    this.#lineStart = (lines > 0 ? 0 : this.#lineStart) - characters;
  }

  /** Delivers the records that `chunk` completes. */
  push(chunk: string): void {
    let at = this.#scanner.isOpen ? this.#readRecord(chunk, 0) : 0;
    let mayBeLines = true;
    while (at < chunk.length) {
      const character = chunk[at]!;
      if (mayBeLines && character === "{" && this.#place === "top") {
        const start = at;
        mayBeLines = (at = this.#readLine(chunk, start)) > start;
      } else if (character === "\n") this.#passNewline(at++);
      else if (PADDING.includes(character)) at++;
      else at = this.#readMark(chunk, at);
    }
    this.#lineStart -= chunk.length;
  }

  /** Throws if the text stopped inside a record or an array. */
  end(): void {
    if (this.#scanner.isOpen) this.#parseRecord(this.#pending);
    if (this.#place !== "top") throw this.#unexpected("the end of the input", 0);
  }

  /** Reads the rest of a line if that is one ordinary record, which spares the scan for its end. */
  #readLine(chunk: string, start: number): number {
    const end = chunk.indexOf("\n", start);
    const object = end < 0 ? undefined : parseIfOrdinary(chunk.slice(start, end));
    if (object === undefined) return start;
    this.#deliver(object as JsonObject, this.#line);
    return end;
  }

  #readMark(chunk: string, at: number): number {
    const mark = chunk[at]!;
    const next = (GRAMMAR[this.#place] as Partial<Record<string, string>>)[mark];
    if (!next) {
      const found = /.{1,20}/u.exec(chunk.slice(at, at + 40))?.[0] ?? mark;
      // An array that opens with a value is one row, or a list of them.
      const isArrayRow = this.#place === "first" || (this.#place === "next" && mark === "[");
      throw this.#unexpected(isArrayRow ? `${found}; ${ARRAY_ROWS}` : found, at);
    }
    this.#place = next as Place;
    if (mark !== "{") return at + 1;
    this.#start = { line: this.#line, column: at - this.#lineStart + 1 };
    return this.#readRecord(chunk, at);
  }

  /** Reads on through the open record, and returns where it ends or else the chunk's length. */
  #readRecord(chunk: string, start: number): number {
    const at = this.#scanner.pass(chunk, start);
    const isOver = !this.#scanner.isOpen;
    const text = this.#pending + chunk.slice(start, at);
    this.#pending = isOver ? "" : text;
    if (text.length > MAX_RECORD_LENGTH) {
      const detail = `The record is longer than ${MAX_RECORD_LENGTH / 2 ** 20} MiB; is a bracket left open?`;
      throw errorAt(this.#start.line, this.#start.column, detail);
    }
    if (isOver) this.#deliver(this.#parseRecord(text), this.#start.line);
    return at;
  }

  #parseRecord(text: string): JsonObject {
    try {
      return parseJson(text) as JsonObject;
    } catch (error) {
      if (!(error instanceof PilError)) throw error;
      const within = lineAndColumn(text, error.offset ?? 0);
      const isFirstLine = within.line === 1;
      const line = this.#start.line + within.line - 1;
      const column = (isFirstLine ? this.#start.column - 1 : 0) + within.column;
      const record = isFirstLine ? "" : ` (in the record that starts on line ${this.#start.line})`;
      throw errorAt(line, column, error.detail + record);
    }
  }

  #passNewline(at: number): void {
    this.#line++;
    this.#lineStart = at + 1;
  }

  #unexpected(found: string, at: number): PilError {
    const detail = `Expected ${GRAMMAR[this.#place].expected}, at ${found}`;
    return errorAt(this.#line, at - this.#lineStart + 1, detail);
  }
}

function errorAt(line: number, column: number, reason: string): RecordJsonError {
  const error = invalid("record-json", `Line ${line}, column ${column}: ${reason}`);
  return Object.assign(error, { line, column, reason });
}

/** All the records of a JSON array, of JSON Lines, or of objects one after another. */
export function parseJsonRecords(text: string): JsonObject[] {
  const objects: JsonObject[] = [];
  const reader = new JsonReader((object) => objects.push(object));
  reader.push(text);
  reader.end();
  return objects;
}
