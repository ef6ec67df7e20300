import { NULL, SPARE } from "@pilpack/core/stage";
import type { JsonReader } from "@pilpack/core/json";
import { CLOSE_BRACE, COMMA, NULL_WORD, OPEN_BRACE, QUOTE } from "../bytes.js";
import { TextIndex } from "../text-index.js";
import { endOfValue, nextKey, openRecord, readKey, skipSpaces } from "./json-syntax.js";
import { endOf, startOf, textIn } from "./memory.js";
import type { FastReader, FastPath, GeneralReader } from "./fast-path.js";
import {
  type Generated,
  type Part,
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

/** A fast reader beside the general reader of JSON. Its code is made to suit the first record that it sees. */
export function fastJsonReader(
  reader: JsonReader,
  fastPath: FastPath,
  given: Consumer,
): FastReader {
  const { bytes, view } = fastPath;
  let run: ReturnType<Generated> | undefined;

  function compile(at: number): ReturnType<Generated> {
    const start = firstBrace(reader, view, at);
    const end = Math.abs(endOfValue(view, start));
    const [, opening = "\n{", indent = "", colon = ":"] =
      SPACING.exec(textIn(view, end, end + SPACING_BYTES)) ?? [];
    const comma = indent || colon === ":" ? `,${indent}` : ", ";
    const order = orderIn(textIn(view, start, end), given.parts, colon);
    const source = recordLoop(given, objectSource(given.parts, order, { opening, comma, colon }));
    const members = new MemberReader(view, given, order);
    return (given.compile(source) as Generated)(bytes, view, given, members);
  }

  return {
    general: generalReaderOf(reader, view),
    readRecords: (at) => (run ??= compile(at))(at, reader.separator === "comma"),
  };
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
function orderIn(record: string, parts: readonly Part[], colon: string): number[] {
  const places = parts.map(({ key }) => record.indexOf(JSON.stringify(key) + colon));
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
  readonly #consumer: Consumer;
  readonly #order: number[];
  readonly #keys: TextIndex;
  readonly #indexes: number[];

  constructor(view: DataView, consumer: Consumer, order: number[]) {
    this.#view = view;
    this.#consumer = consumer;
    this.#order = order;
    this.#keys = new TextIndex(order.map((part) => consumer.parts[part]!.key));
    this.#indexes = order.map((part) => consumer.parts[part]!.field!.index);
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
    this.step = step + 1;
    if (view.getInt32(at, true) !== NULL_WORD)
      return this.#consumer.readOdd(this.#order[step]!, skipSpaces(view, at), start);
    view.setUint8(this.#indexes[step]!, NULL);
    return at + 4;
  }
}
