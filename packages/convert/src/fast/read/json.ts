import { NULL, SPARE, WIDEST } from "@pilpack/core/stage";
import type { JsonReader } from "@pilpack/core/json";
import { CLOSE_BRACE, COMMA, NULL_WORD, OPEN_BRACE, QUOTE } from "../bytes.js";
import { TextIndex } from "../text-index.js";
import { endOfValue, nextKey, openRecord, readKey, skipSpaces } from "./json-syntax.js";
import { endOf, startOf, textIn } from "./memory.js";
import type { FastReader, FastPath, GeneralReader } from "./fast-path.js";
import {
  type Generated,
  objectOnce,
  type Part,
  type PartReader,
  pass,
  recordLoop,
  startsWith,
  type Consumer,
} from "./source.js";

/** What lies between the values of a file's records. Code is generated for it, and takes any other too. */
interface Spacing {
  /** From the end of one record to the first key of the next. */
  readonly opening: string;
  readonly comma: string;
  readonly colon: string;
}

const SPACING = /^([ \t\r\n]*,?[ \t\r\n]*\{([ \t\r\n]*))"(?:[^"\\]|\\.)*"( ?: ?)/;
const SPACING_BYTES = 200;

/** Until it has run many times, new code is slower than the `MemberReader` that all objects share. */
const FEW_OBJECTS = 512;

/** A fast reader beside the general reader of JSON. Its code is made to suit the first record that it sees. */
export function fastJsonReader(
  reader: JsonReader,
  fastPath: FastPath,
  consumer: Consumer,
): FastReader {
  const { view } = fastPath;
  let run: ReturnType<Generated> | undefined;

  function compileAt(at: number): ReturnType<Generated> {
    const start = firstBrace(reader, view, at);
    const spacing = spacingAt(view, Math.abs(endOfValue(view, start)), "\n{");
    return compile(fastPath, consumer, start, spacing, (record) => recordLoop(consumer, record));
  }

  return {
    general: generalReaderOf(reader, view),
    readRecords: (at) => (run ??= compileAt(at))(at, reader.separator === "comma"),
  };
}

/** Reads an object within a record, and returns its end or -1. It gets code likewise, once it has come often. */
export function objectReader(fastPath: FastPath, reader: PartReader): (at: number) => number {
  const { view } = fastPath;
  let members: MemberReader | undefined;
  let run: ReturnType<Generated> | undefined;
  let left = FEW_OBJECTS;
  return (at) => {
    if (run) return run(at, false);
    if (left-- > 0)
      return (members ??= new MemberReader(view, reader, [...reader.parts.keys()])).readAll(at);
    run = compile(fastPath, reader, at, spacingAt(view, at, "{"), (object) =>
      objectOnce(reader, object),
    );
    return run(at, false);
  };
}

function spacingAt(view: DataView, at: number, usualOpening: string): Spacing {
  const [, opening = usualOpening, indent = "", colon = ":"] =
    SPACING.exec(textIn(view, at, at + SPACING_BYTES)) ?? [];
  return { opening, comma: indent || colon === ":" ? `,${indent}` : ", ", colon };
}

/** Compiles a reader of objects that are like the one at `start`. */
function compile(
  { bytes, view }: FastPath,
  reader: PartReader,
  start: number,
  spacing: Spacing,
  wrap: (object: string) => string,
): ReturnType<Generated> {
  const order = orderIn(keysAt(view, start), reader.parts);
  const source = wrap(objectSource(reader.parts, order.slice(0, WIDEST), spacing));
  const members = new MemberReader(view, reader, order);
  return (reader.compile(source) as Generated)(bytes, view, reader, members);
}

/** The place of each key in an object, as far as that is sound. */
function keysAt(view: DataView, start: number): Map<string, number> {
  const places = new Map<string, number>();
  let at = openRecord(view, start, false);
  while (at >= 0 && (at = readKey(view, at)) >= 0) {
    places.set(textIn(view, startOf(view, SPARE), endOf(view, SPARE)), at);
    at = nextKey(view, Math.max(endOfValue(view, at), -1));
  }
  return places;
}

function generalReaderOf(reader: JsonReader, view: DataView): GeneralReader {
  return {
    endOfPiece: (text, _, from) => text.indexOf(CLOSE_BRACE, from) + 1,
    isIdle: () => reader.separator !== undefined,
    isCut(at, end) {
      at = firstBrace(reader, view, at);
      return at === end || (view.getUint8(at) === OPEN_BRACE && endOfValue(view, at) === -end);
    },
    skip: (lines, characters) => reader.skip(lines, characters),
  };
}

/** Where the next record should start. */
function firstBrace({ separator }: JsonReader, view: DataView, at: number): number {
  at = skipSpaces(view, at);
  return separator === "comma" && view.getUint8(at) === COMMA ? skipSpaces(view, at + 1) : at;
}

/** The numbers of the parts. Those that a record has change places, to stand as they do there. */
function orderIn(keys: ReadonlyMap<string, number>, parts: readonly Part[]): number[] {
  const places = parts.map(({ key }) => keys.get(key) ?? -1);
  const found = [...parts.keys()].filter((part) => places[part]! >= 0);
  found.sort((a, b) => places[b]! - places[a]!);
  return places.map((place, part) => (place < 0 ? part : found.pop()!));
}

/** Each case reads one member, if its key is next. `last` is the step whose value starts at `from`. */
function objectSource(parts: readonly Part[], order: number[], spacing: Spacing): string {
  const { opening, comma, colon } = spacing;
  const cases = order.map((n, step) => {
    const { key, field, form } = parts[n]!;
    const literal = (step === 0 ? opening : comma) + JSON.stringify(key) + colon;
    const call = (at: string): string => `read${n}(view, ${at}, ${field!.index}, ${form!.option})`;
    const read = form!.isText
      ? `at = view.getUint8(at) === ${QUOTE} ? ${call("at + 1")} : -1;
if (at < 0 || view.getUint8(at++) !== ${QUOTE}) { at = -1; break; }`
      : `if ((at = ${call("at")}) < 0) break;`;
    const member = `${pass(literal)} from = at; last = ${step};
if (view.getUint8(${field!.index}) !== 0) break records;
${read}`;
    return step === 0
      ? `case 0: if (isInArray !== ${opening.includes(",")} || !${startsWith(literal)}) break;\n${member}`
      : `case ${step}: if (${startsWith(literal)}) {\n${member}\n}`;
  });
  return `for (let last = -1; ; last = -1) {
switch (step) {
${cases.join("\n")}
}
if (at > done && view.getUint8(at) === ${CLOSE_BRACE}) break;
if ((at = members.readOn(at, last, from, done, isInArray)) < 0) break records;
step = members.step;
}
at++;`;
}

/** Reads the members at which generated code has left its switch. */
class MemberReader {
  /** The case to go on with. */
  step = 0;
  readonly #view: DataView;
  readonly #consumer: PartReader;
  readonly #order: number[];
  readonly #keys: TextIndex;
  readonly #indexes: number[];

  constructor(view: DataView, consumer: PartReader, order: number[]) {
    this.#view = view;
    this.#consumer = consumer;
    this.#order = order;
    this.#keys = new TextIndex(order.map((part) => consumer.parts[part]!.key));
    this.#indexes = order.map((part) => consumer.parts[part]!.field!.index);
  }

  /** Reads a whole object that has a key. Returns its end, or -1. */
  readAll(start: number): number {
    let at = start;
    do at = this.readOn(at, -1, 0, start, false);
    while (at >= 0 && this.#view.getUint8(at) !== CLOSE_BRACE);
    return at < 0 ? -1 : at + 1;
  }

  /** Reads the `last` value again if it failed, or else the next member. Returns its end, or -1. */
  readOn(at: number, last: number, from: number, start: number, isInArray: boolean): number {
    const view = this.#view;
    if (at >= 0) at = at === start ? openRecord(view, at, isInArray) : nextKey(view, at);
    if (at < 0) return last < 0 ? -1 : this.#readValue(last, from, start);
    this.step = -1;
    if (view.getUint8(at) === CLOSE_BRACE) return at;
    if ((at = readKey(view, at)) < 0) return -1;
    const step = this.#keys.find(view, startOf(view, SPARE), endOf(view, SPARE));
    if (step < 0) return this.#consumer.readOther?.(at) ?? -1;
    return view.getUint8(this.#indexes[step]!) === 0 ? this.#readValue(step, at, start) : -1;
  }

  #readValue(step: number, at: number, start: number): number {
    const view = this.#view;
    const part = this.#order[step]!;
    this.step = step + 1;
    if (view.getInt32(at, true) !== NULL_WORD || this.#consumer.parts[part]!.isBranch)
      return this.#consumer.readOdd(part, skipSpaces(view, at), start);
    view.setUint8(this.#indexes[step]!, NULL);
    return at + 4;
  }
}
