import { readFileSync, statSync } from "node:fs";
import { asClause, counted, decodeText, identifyFile, inferFiles, isText } from "@pilpack/convert";
import { type Definition, definitionFromCbor, PilError, type Problem } from "@pilpack/core";
import { escapeLine } from "@pilpack/core/escape";
import { definitionFromJson } from "@pilpack/core/json";
import { DataError } from "../../terminal/exit.js";
import { blaming } from "../faults.js";
import { MAX_DEFINITION_FILE_BYTES } from "../limits.js";
import { isPac } from "./binary.js";
import type { Source } from "./source.js";

const OPEN_BRACE = 0x7b;

/** Reads a Definition file, or the Definition that reads all of a file of PACs. A refusal lists every problem. */
export function readDefinition(source: Source): Promise<Definition> {
  return blaming(source.label, async () => {
    if (!isPac(await source.start())) {
      return parseDefinition(await source.readAll(MAX_DEFINITION_FILE_BYTES, "a Definition"));
    }
    return (await inferFiles([], { extend: source })).definition;
  });
}

/** Whether a file starts as a Definition does, and so is neither a PAC nor pasted bytes. */
export function isDefinitionFile(path: string): boolean {
  if (path === "-" || !statSync(path).isFile()) return false;
  if (statSync(path).size > MAX_DEFINITION_FILE_BYTES) return false;
  return ["json", "json-definition", "cbor-definition"].includes(identifyFile(readFileSync(path)));
}

function parseDefinition(bytes: Uint8Array): Definition {
  if (bytes.length === 0) throw new DataError("it is empty; `pil infer` writes a Definition");
  const text = bytes[0] === OPEN_BRACE || isText(bytes) ? decodeText(bytes) : undefined;
  try {
    return text === undefined ? definitionFromCbor(bytes) : definitionFromJson(text);
  } catch (error) {
    if (!(error instanceof PilError) || error.problems.length === 0) throw error;
    const lines = error.problems.map((problem) => `  ${describeProblem(problem, text)}`);
    if (isSomethingElse(error.problems))
      lines.push("If this is the data, name the Definition before it.");
    if (text !== undefined && /^\s*\{/.test(text) && !/"(pil|fields)"\s*:/.test(text))
      lines.push(
        "If this is the data, --path KEY names its records; a single one can be piped in.",
      );
    const count = counted(error.problems.length, "problem");
    throw new DataError(`not a valid Definition, with ${count}:\n${lines.join("\n")}`);
  }
}

function describeProblem({ code, path, message, offset }: Problem, text?: string): string {
  // A fault of JSON syntax names its line itself.
  const hasLine = text !== undefined && offset !== undefined && code !== "definition-json";
  const line = hasLine && `line ${text.slice(0, offset).replace(/[^\n]+/g, "").length + 1}`;
  const place = [line, path].filter(Boolean).join(", ");
  return escapeLine(`${place && `${place}: `}${asClause(message)}`);
}

/** Whether the file is so far from a Definition that the arguments may be the wrong way round. */
function isSomethingElse(problems: readonly Problem[]): boolean {
  return problems.some(
    ({ code, path, message, offset }) =>
      code === "definition-cbor" ||
      (path === "" &&
        (code === "definition-member" ||
          offset === 0 ||
          message.startsWith("Expected nothing more"))),
  );
}
