import { written, type Sink } from "../bytes/sink.js";
import { ARRAY, MAP, writeHead } from "../cbor/heads.js";
import { tooDeep } from "../cbor/scan.js";
import { writeCbor, writeFloat } from "../cbor/write.js";
import { definitionFromCbor } from "../define.js";
import type { Definition } from "../definition.js";
import { refusal } from "../definition/document.js";
import { checkDefinitionSize } from "../definition/from-cbor.js";
import type { Options } from "../definition.js";
import { settingsOf } from "../definition/options.js";
import type { AnyRecord } from "../definition/record-types.js";
import { mismatch } from "../errors/mismatch.js";
import { PilError, type Problem } from "../errors/pil-error.js";
import { Decimal } from "./number.js";
import { parseIfOrdinary } from "./parse.js";
import { buildFromJson, type Content, lineAndColumn, type Span } from "./syntax.js";

/** A value and its place in the text. */
interface Node extends Span {
  readonly content: Content<Node>;
}

/**
 * Makes a Definition from JSON text, with the bytes and so the digest that the Rust implementation
 * gives it. Keys keep their order, and `1.0` stays a float. Each problem has its place in the text.
 */
export function definitionFromJson<Read = AnyRecord, Write = object>(
  text: string,
  options?: Options,
): Definition<Read, Write> {
  if (typeof text !== "string") throw mismatch("JSON text", text, "argument");
  const settings = settingsOf(options);
  checkDefinitionSize(text.length, settings);
  // A space in place of a byte-order mark keeps every offset true.
  const json = text.replace(/^\uFEFF/, " ");
  const ordinary = ordinaryDefinition<Read, Write>(json, settings.maxCborDepth, options);
  if (ordinary) return ordinary;
  const root = buildFromJson<Node>(json, {
    maxDepth: settings.maxCborDepth,
    build: (content, { offset, length }) => ({ content, offset, length }),
    notJson: (cause, span) => notJson(cause, span, json),
    tooDeep: () => tooDeep(),
  });
  const bytes = written((sink) => writeNode(sink, 0, root, json));
  try {
    return definitionFromCbor(bytes, options);
  } catch (error) {
    if (!(error instanceof PilError) || error.problems.length === 0) throw error;
    throw refusal(error.problems.map((problem) => ({ ...problem, ...spanOf(root, problem) })));
  }
}

const FLOAT = /\d[.eE]|-0/;
/** A key that JavaScript may move to the front of its object. */
const KEY_OF_DIGITS = /"[\d\\u]+"\s*:/;

/** `JSON.parse` reads a large dictionary ten times as fast. It serves if it loses nothing, and all is well. */
function ordinaryDefinition<Read, Write>(
  json: string,
  maxDepth: number,
  options: Options | undefined,
): Definition<Read, Write> | undefined {
  const document = parseIfOrdinary(json);
  if (!document || KEY_OF_DIGITS.test(json)) return undefined;
  if (FLOAT.test(json.replace(/\\./g, "").replace(/"[^"]*"/g, ""))) return undefined;
  try {
    return definitionFromCbor(
      written((sink) => writeCbor(sink, 0, document, maxDepth)),
      options,
    );
  } catch (error) {
    if (error instanceof PilError) return undefined;
    throw error;
  }
}

function notJson(cause: string, { offset, length }: Span, json: string): PilError {
  const { line, column } = lineAndColumn(json, offset);
  const message = `${cause} (line ${line}, column ${column})`;
  return refusal([{ code: "definition-json", path: "", message, offset, length }]);
}

function writeNode(sink: Sink, at: number, node: Node, json: string): number {
  const { content } = node;
  if (content instanceof Decimal) return writeNumber(sink, at, node, json);
  if (Array.isArray(content)) {
    at = writeHead(sink, at, ARRAY, content.length);
    for (const item of content) at = writeNode(sink, at, item, json);
    return at;
  }
  if (content instanceof Map) {
    at = writeHead(sink, at, MAP, content.size);
    for (const [key, member] of content) {
      at = writeNode(sink, at, { ...member, content: key }, json);
      at = writeNode(sink, at, member, json);
    }
    return at;
  }
  if (typeof content === "string" && !content.isWellFormed()) {
    throw notJson("A lone surrogate", node, json);
  }
  return writeCbor(sink, at, content, 0);
}

function writeNumber(sink: Sink, at: number, node: Node, json: string): number {
  const digits = json.slice(node.offset, node.offset + node.length);
  if (/^(0|-?[1-9]\d{0,19})$/.test(digits)) {
    const integer = BigInt(digits);
    if (integer >= -(2n ** 63n) && integer < 2n ** 64n) return writeCbor(sink, at, integer, 0);
  }
  if (!Number.isFinite(Number(digits))) throw notJson("A number too large for a float", node, json);
  return writeFloat(sink, at, Number(digits));
}

/** The text of the member that a problem names, or of the nearest one that is there. */
function spanOf(root: Node, { path }: Problem): Span {
  let node = root;
  for (const step of path.match(/[^.[\]]+/g) ?? []) {
    const { content } = node;
    const child = Array.isArray(content)
      ? content[Number(step)]
      : content instanceof Map && content.get(step);
    if (!child) break;
    node = child;
  }
  return { offset: node.offset, length: node.length };
}
