import { type FileKind, identifyFile, openFile, parseFileName } from "@pilpack/convert";
import { PilError } from "@pilpack/core";
import { explainCbor, readPasted } from "@pilpack/core/explain";
import { recordSpans } from "@pilpack/core/json";
import type { FilePurpose } from "./contract.js";
import { attempt } from "./faults.js";
import { isNamedBinary, SAMPLE_BYTES, textOf } from "./files.js";

/** The library's limit on a Definition. */
const MOST_DEFINITION_BYTES = 16 << 20;

const BYTES: FilePurpose = { purpose: "bytes", what: "bytes" };
const TABLE: FilePurpose = { purpose: "records", what: "a table" };
const JSON_RECORDS: FilePurpose = { purpose: "records", what: "records in JSON" };

const IMPORT: FilePurpose = {
  purpose: "import",
  what: "like an export or a card; to read it as records, use the Open button in Records",
};

const BY_KIND: Partial<Record<FileKind, FilePurpose>> = {
  pac: { purpose: "bytes", what: "a PAC" },
  png: { purpose: "pack", what: "a picture" },
  zip: { purpose: "pack", what: "a zip" },
  parquet: { purpose: "records", what: "Parquet" },
  arrow: { purpose: "records", what: "Arrow" },
  orc: { what: "ORC, which is not supported" },
  avro: { what: "Avro, which is not supported" },
  gzip: { what: "gzipped twice" },
  zstd: { what: "compressed with zstd; decompress it first" },
  "utf-32": { what: "UTF-32; save it as UTF-8" },
};

/** Files that are dropped by mistake, and have no signature that the library knows. */
const BY_NAME: [RegExp, FilePurpose][] = [
  [/\.(xlsx|xlsm|xls|ods|numbers)$/i, { what: "a workbook; save the sheet as CSV" }],
  [/\.(jpe?g|gif|webp|heic|bmp|tiff?|svg)$/i, { what: "a picture" }],
  [/\.(pdf|docx?|pptx?|odt|rtf|html?)$/i, { what: "a document" }],
  [/\.(mp[34]|mov|wav|webm)$/i, { what: "a recording" }],
  [/\.md$/i, { purpose: "pack", what: "Markdown" }],
];

/** Tells what a file is, and which view takes it. Content counts for more than names. */
export async function purposeOf(file: File): Promise<FilePurpose> {
  const { format, isGzipped } = parseFileName(file.name);
  const start = await startOf(file);
  const kind = identifyFile(start);
  if (kind === "pac" || (isNamedBinary(file) && /json|text/.test(kind)))
    return BY_KIND[kind] ?? BYTES;
  const known = BY_NAME.find(([pattern]) => pattern.test(file.name))?.[1] ?? BY_KIND[kind];
  if (known) return known;
  if (start.length === 0) return isNamedBinary(file) ? BYTES : { what: "empty" };

  const isJson = kind.startsWith("json");
  if (kind !== "text" && file.size <= MOST_DEFINITION_BYTES && !isGzipped) {
    const definition = await (isJson ? asJsonDefinition(file) : asCborDefinition(file, kind));
    if (definition) return definition;
  }
  if (isJson && (await hasImportKeys(file))) return IMPORT;
  if (isJson || format === "json" || format === "jsonl") return JSON_RECORDS;
  if (format === "csv" || format === "tsv") return TABLE;
  return kind === "text" && !spellsBytes(await sampleText(new Blob([start.slice()])))
    ? TABLE
    : BYTES;
}

/** The start of a file's content, inflated if it is gzipped. */
async function startOf(file: File): Promise<Uint8Array> {
  const head = new Uint8Array(await file.slice(0, SAMPLE_BYTES).arrayBuffer());
  if (identifyFile(head) !== "gzip") return head;
  for await (const chunk of (await openFile(file)).chunks) return chunk.subarray(0, SAMPLE_BYTES);
  return new Uint8Array();
}

/** Keys that open a ChatGPT or Claude conversation, a character card and a SillyTavern chat. */
const IMPORT_KEYS = [
  ["title", "mapping"],
  ["current_node", "mapping"],
  ["uuid", "chat_messages"],
  ["spec", "data"],
  ["name", "first_mes"],
  ["character_name", "chat_metadata"],
];

/** Those keys can stand behind a long description, or a whole conversation. */
const IMPORT_SAMPLE_BYTES = 4 << 20;

/** The start of a file may end inside a character. */
function sampleText(start: Blob): Promise<string> {
  return textOf(start).catch(() => start.text());
}

async function hasImportKeys(file: File): Promise<boolean> {
  const [first] = recordSpans(await sampleText(file.slice(0, IMPORT_SAMPLE_BYTES)));
  return IMPORT_KEYS.some((keys) => keys.every((key) => first?.keys.has(key)));
}

/** Hex with a slip further down is still hex. A table's first line hardly ever passes for it. */
function spellsBytes(text: string): boolean {
  const pasted = attempt(() => readPasted(text));
  if (pasted instanceof PilError) return pasted.offset! >= Math.min(text.search(/\n|$/), 200);
  // A column of plain words is valid base64, which comes in long lines.
  return pasted.spelling !== "base64" || !/^.{0,39}\r?\n\S/.test(text);
}

async function asJsonDefinition(file: File): Promise<FilePurpose | undefined> {
  const text = await textOf(file).catch(() => "");
  if (!/^\s*\{/.test(text)) return undefined;
  const [first, second] = recordSpans(text);
  return first && !second ? asDefinition(first.keys, first.isClosed, "definition-json") : undefined;
}

async function asCborDefinition(file: File, kind: FileKind): Promise<FilePurpose | undefined> {
  const { parts, fault } = explainCbor(await file.arrayBuffer());
  const keys = parts[0]!.children?.flatMap((part) =>
    part.kind === "key" ? (part.text ?? []) : [],
  );
  const found = asDefinition(new Set(keys), !fault, "definition-cbor");
  return found ?? (kind === "cbor-definition" ? definitionIn("definition-cbor") : undefined);
}

function asDefinition(
  keys: { has(key: string): boolean },
  isWhole: boolean,
  purpose: FilePurpose["purpose"],
): FilePurpose | undefined {
  const others = ["definition", "version", "fields"].filter((key) => keys.has(key)).length;
  if (!isWhole)
    return keys.has("pil") || others > 1
      ? { what: "a Definition that is cut short or damaged" }
      : undefined;
  if (keys.has("pil")) return others > 0 ? definitionIn(purpose) : undefined;
  return others > 1 && keys.has("fields")
    ? { what: 'a Definition without its "pil" key' }
    : undefined;
}

function definitionIn(purpose: FilePurpose["purpose"]): FilePurpose {
  return { purpose, what: "a Definition" };
}
