import { createScanner, parseTree, printParseErrorCode } from "jsonc-parser";
import type { Node, ParseError } from "jsonc-parser";
import { written, type Sink } from "../bytes/sink.js";
import { ARRAY, MAP, writeHead } from "../cbor/heads.js";
import { tooDeep } from "../cbor/scan.js";
import { writeCbor, writeFloat } from "../cbor/write.js";
import { definitionFromCbor } from "../definition/define.js";
import type { Definition } from "../definition/definition.js";
import { checkDefinitionSize, refusal } from "../definition/document.js";
import { settle, type Options } from "../definition/options.js";
import type { AnyRecord } from "../definition/record-types.js";
import { describe, mismatch } from "../errors/mismatch.js";
import { PilError, type Problem } from "../errors/pil-error.js";

type Span = Pick<Node, "offset" | "length">;

/**
 * Makes a Definition from JSON text, with the bytes and so the digest that the Rust implementation
 * gives it. Keys keep their order, and `1.0` stays a float. Each problem has its place in the text.
 */
export function definitionFromJson<Read = AnyRecord, Write = object>(
  text: string,
  options?: Options,
): Definition<Read, Write> {
  if (typeof text !== "string") throw mismatch("JSON text", text, "argument");
  const settings = settle(options);
  checkDefinitionSize(text.length, settings);
  // A space in place of a byte-order mark keeps every offset true.
  const json = text.replace(/^\uFEFF/, " ");
  const root = parse(json, settings.maxCborDepth);
  const bytes = written((sink) => writeNode(sink, 0, root, json));
  try {
    return definitionFromCbor(bytes, options);
  } catch (error) {
    if (!(error instanceof PilError) || error.problems.length === 0) throw error;
    throw refusal(error.problems.map((problem) => ({ ...problem, ...spanOf(root, problem) })));
  }
}

function parse(json: string, maxDepth: number): Node {
  // The parser recurses, so depth is measured first, on its tokens.
  const scanner = createScanner(json, true);
  for (let depth = 0; scanner.getPosition() < json.length;) {
    scanner.scan();
    const first = json[scanner.getTokenOffset()];
    if ((first === "{" || first === "[") && ++depth > maxDepth) throw tooDeep();
    if (first === "}" || first === "]") depth = Math.max(depth - 1, 0);
  }
  const errors: ParseError[] = [];
  const root = parseTree(json, errors, { disallowComments: true });
  const [first] = errors;
  if (!first) return root!;
  const words = printParseErrorCode(first.error).replace(/\B[A-Z]/g, (c) => ` ${c.toLowerCase()}`);
  throw notJson(words, first, json);
}

function notJson(cause: string, { offset, length }: Span, json: string): PilError {
  const lines = json.slice(0, offset).split(/\r\n|\r|\n/);
  const message = `${cause} at line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
  return refusal([{ code: "definition-json", path: "", message, offset, length }]);
}

function writeNode(sink: Sink, at: number, node: Node, json: string): number {
  const children = node.children ?? [];
  const value: unknown = node.value;
  if (node.type === "number") return writeNumber(sink, at, node, json);
  if (typeof value === "string" && !value.isWellFormed()) {
    throw notJson("A lone surrogate", node, json);
  }
  if (!node.children) return writeCbor(sink, at, value, 0);
  if (node.type === "object") refuseRepeatedKeys(children, json);
  if (node.type !== "property") {
    at = writeHead(sink, at, node.type === "object" ? MAP : ARRAY, children.length);
  }
  return children.reduce((next, child) => writeNode(sink, next, child, json), at);
}

function refuseRepeatedKeys(properties: readonly Node[], json: string): void {
  const seen = new Set<unknown>();
  for (const property of properties) {
    const key = property.children![0]!;
    if (seen.has(key.value)) throw notJson(`The key ${describe(key.value)} repeats`, key, json);
    seen.add(key.value);
  }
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
    const child =
      node.type === "array"
        ? node.children?.[Number(step)]
        : node.children?.find(({ children }) => children?.[0]?.value === step)?.children?.[1];
    if (!child) break;
    node = child;
  }
  return { offset: node.offset, length: node.length };
}
