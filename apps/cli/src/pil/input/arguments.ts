import { identifyFile, isText, parseFileName } from "@pilpack/convert";
import type { Definition } from "@pilpack/core";
import { BracketScanner } from "@pilpack/core/json";
import { blaming } from "../faults.js";
import { MAX_DEFINITION_FILE_BYTES } from "../limits.js";
import { readDefinition } from "./definition.js";
import { orStdin, refuseBothOnStdin, Source, sourcesAt } from "./source.js";

const CBOR_MAP = 5;

/** A command's files, opened, and its Definition if it was given one. */
export interface Inputs<Given = Definition> {
  definition: Given;
  files: Source[];
  /** Every file, none of which the output may overwrite. */
  sources: Source[];
}

/** Opens a Definition and the files of data that follow it. */
export function openInputs(definitionPath: string, paths: string[]): Promise<Inputs> {
  return withDefinition(new Source(definitionPath), sourcesAt(paths));
}

/** Opens files of which the first is the Definition if `isDefinition` says so, unless a flag names it. */
export async function openFiles(
  paths: string[],
  flags: { definition?: string | undefined },
  isDefinition: (first: Source, rest: Source[]) => Promise<boolean>,
): Promise<Inputs<Definition | undefined>> {
  if (flags.definition !== undefined) return openInputs(flags.definition, paths);
  const sources = sourcesAt(paths);
  const [first, ...rest] = sources;
  if (first && (await blaming(first.label, () => isDefinition(first, rest)))) {
    return withDefinition(first, rest);
  }
  const files = orStdin(sources);
  return { definition: undefined, files, sources: files };
}

async function withDefinition(source: Source, given: Source[]): Promise<Inputs> {
  const files = orStdin(given);
  refuseBothOnStdin(source, files);
  return { definition: await readDefinition(source), files, sources: [source, ...files] };
}

/** For commands that read PACs: the first file is a Definition if it starts as JSON or CBOR does. */
export async function beforePacs(first: Source, rest: Source[]): Promise<boolean> {
  if ((await first.holdsPacs()) || isNamedAsRecords(first)) return false;
  const start = await first.start();
  return isText(start) || isCbor(start) || (start.length === 0 && rest.length > 0);
}

/**
 * For commands that read records: the first file is a Definition unless it is plainly records. One
 * JSON object is a Definition however broken, so that it is never taken for data.
 */
export async function beforeRecords(first: Source, path: string | undefined): Promise<boolean> {
  const start = await first.start();
  if (isCbor(start) || (await first.holdsPacs())) return true;
  if ((await first.binaryFormat()) || isNamedAsRecords(first)) return false;
  const { format } = parseFileName(first.label);
  const text = await first.startOfText();
  const hasItsKeys = /"pil"\s*:/.test(text) && /"(definition|fields)"\s*:/.test(text);
  if (/^\s*\[/.test(text) || first.size > MAX_DEFINITION_FILE_BYTES) return false;
  if (!/^\s*\{/.test(text)) return hasItsKeys || format === "json" || text === "";
  // A path leads into one object, so only a Definition's own keys can tell the two apart.
  return path === undefined ? !hasSecondObject(text) : hasItsKeys;
}

function isNamedAsRecords({ label }: Source): boolean {
  return ["jsonl", "csv", "tsv"].includes(parseFileName(label).format ?? "");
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
  return /^\s*\{/.test(text.slice(new BracketScanner().pass(text, 0)));
}
