import { identifyFile, parseFileName } from "@pilpack/convert";
import type { Definition } from "@pilpack/core";
import { UsageError } from "../../terminal/exit.js";
import { blaming } from "../faults.js";
import { MAX_DEFINITION_FILE_BYTES } from "../limits.js";
import { isText } from "./binary.js";
import { columnFormatOf } from "./columns.js";
import { readDefinition } from "./definition.js";
import { Files } from "./files.js";
import { Source } from "./source.js";

const CBOR_MAP = 5;

/** A command's files, opened, and its Definition if it was given one. */
export interface Inputs<Given = Definition> {
  definition: Given;
  input: Files;
  /** Every file, none of which the output may overwrite. */
  sources: Source[];
}

/** Opens a Definition and the files of data that follow it. */
export function openInputs(definitionPath: string, paths: string[]): Promise<Inputs> {
  return withDefinition(
    new Source(definitionPath),
    paths.map((path) => new Source(path)),
  );
}

/** Opens files of which the first is the Definition if `isDefinition` says so, unless a flag names it. */
export async function openFiles(
  paths: string[],
  flags: { definition?: string | undefined },
  isDefinition: (first: Source, rest: Source[]) => Promise<boolean>,
): Promise<Inputs<Definition | undefined>> {
  if (flags.definition !== undefined) return openInputs(flags.definition, paths);
  const sources = paths.map((path) => new Source(path));
  const [first, ...rest] = sources;
  if (first && (await blaming(first.name, () => isDefinition(first, rest)))) {
    return withDefinition(first, rest);
  }
  const input = new Files(sources);
  return { definition: undefined, input, sources: [...input.all] };
}

async function withDefinition(source: Source, files: Source[]): Promise<Inputs> {
  const input = new Files(files);
  if (source.isStdin && input.all.some(({ isStdin }) => isStdin)) {
    throw new UsageError("the Definition and the input cannot both come from stdin");
  }
  return { definition: await readDefinition(source), input, sources: [source, ...input.all] };
}

/** Whether a file holds PACs, by its content or, as its start may be damaged, by its name. */
export async function holdsPacs(source: Source): Promise<boolean> {
  const start = await source.start();
  return (
    identifyFile(start) === "pac" || (parseFileName(source.name).format === "pac" && !isText(start))
  );
}

/** For commands that read PACs: the first file is a Definition if it starts as JSON or CBOR does. */
export async function beforePacs(first: Source, rest: Source[]): Promise<boolean> {
  if ((await holdsPacs(first)) || isNamedAsRecords(first)) return false;
  const start = await first.start();
  return isText(start) || isCbor(start) || (start.length === 0 && rest.length > 0);
}

/**
 * For commands that read records: the first file is a Definition unless it is plainly records. One
 * JSON object is a Definition however broken, so that it is never taken for data.
 */
export async function beforeRecords(first: Source, path: string | undefined): Promise<boolean> {
  const start = await first.start();
  if (isCbor(start) || (await holdsPacs(first))) return true;
  if ((await columnFormatOf(first)) || isNamedAsRecords(first)) return false;
  const { format } = parseFileName(first.name);
  const text = await first.startOfText();
  const hasItsKeys = /"pil"\s*:/.test(text) && /"(definition|fields)"\s*:/.test(text);
  if (/^\s*\[/.test(text) || first.size > MAX_DEFINITION_FILE_BYTES) return false;
  if (!/^\s*\{/.test(text)) return hasItsKeys || format === "json" || text === "";
  // A path leads into one object, so only a Definition's own keys can tell the two apart.
  return path === undefined ? !hasSecondObject(text) : hasItsKeys;
}

function isNamedAsRecords({ name }: Source): boolean {
  return ["jsonl", "csv", "tsv"].includes(parseFileName(name).format ?? "");
}

/** Whether bytes start as a CBOR map, or as a Definition of a later format. */
function isCbor(start: Uint8Array): boolean {
  // A damaged PAC may start as a map does, but its fourth byte is zero where a key has a letter.
  return (
    (start[0]! >> 5 === CBOR_MAP && start[3] !== 0) || identifyFile(start) === "cbor-definition"
  );
}

/** Whether another object follows the one that JSON text starts with. */
function hasSecondObject(text: string): boolean {
  let depth = 0;
  for (let at = 0, isInString = false; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += character === "\\" ? 1 : 0;
    else if (character === "{") depth++;
    else if (character === "}" && --depth === 0) return /^\s*\{/.test(text.slice(at + 1));
  }
  return false;
}
