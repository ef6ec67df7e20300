import { isWithin, nameOf } from "../container/paths.js";
import { enforce } from "../limits.js";
import { chunksOf } from "../storage/storage.js";
import type { Collection } from "./collection.js";
import { coverOf } from "./formats/charx.js";
import { CHATGPT_KEYS, readChatGpt } from "./formats/chatgpt.js";
import { assetIdOf, findAssets } from "./formats/chatgpt-assets.js";
import { CLAUDE_KEYS, isIndex, readClaude, refuseIndex } from "./formats/claude.js";
import { findWorkspace, isSoul, readWorkspace } from "./formats/soul.js";
import { readLooseFiles } from "./loose-files.js";
import { progressOver } from "./options.js";
import { readAhead } from "./read-ahead.js";
import { candidates } from "./source/candidates.js";
import { headOf, refuseEncoding, type SourceFile, UTF_16 } from "./source/file.js";
import { asFields, itemsIn } from "./source/json.js";
import { countUnread } from "./source/unread.js";
import { isZip, unzip, unzipPart } from "./source/zips.js";

const EXPORT_KEY = new RegExp(`"(${[...CHATGPT_KEYS, ...CLAUDE_KEYS].join("|")})"\\s*:`);
/** Claude's projects may have nothing but documents, under a key that much other JSON has too. */
const PROJECT = /"docs"\s*:\s*\[\s*\{[^{}]{0,200}"filename"\s*:/;

/**
 * Tells what a source holds, and has each format's reader add it to the collection. An export and
 * a workspace can hold any file at all, so nothing else is looked for beside them.
 * `beforeExport` runs before the first conversation of an export, which may be long, is read.
 * `wanted` is the identity's name, if the pack or the caller gives one.
 */
export async function readSource(
  given: readonly SourceFile[],
  collection: Collection,
  beforeExport: () => void,
  wanted: string | undefined,
): Promise<void> {
  const files = await unpacked(given, collection);
  const workspace = findWorkspace(files);
  const others = files.filter(({ path }) => workspace === undefined || !isWithin(path, workspace));
  const exports = await findExports(others);
  if (exports.length > 0) await readExports(exports, files, collection, beforeExport);
  else if (workspace !== undefined) await readWorkspace(files, workspace, collection);
  else await readLooseFiles(files, collection, wanted);
  for (const file of files) {
    if (!collection.used.has(file)) collection.skips.add("other-file", file.path);
  }
}

/** The source's files, with a zip and the zips directly in it opened. */
async function unpacked(
  given: readonly SourceFile[],
  collection: Collection,
): Promise<SourceFile[]> {
  const alone = given.length === 1 ? given[0] : undefined;
  const head = alone ? await headOf(alone) : "";
  if (alone && UTF_16.test(head)) refuseEncoding(alone);
  if (alone && isSoul(alone.path, head)) return [{ ...alone, path: "SOUL.md" }];
  const isZipped = alone !== undefined && (isZip(head) || Boolean(await coverOf(alone, head)));
  const files = isZipped ? await unzip(alone, collection) : given;

  const workspace = findWorkspace(files);
  const found: SourceFile[] = [];
  let bytes = 0;
  for (const file of files) {
    const isOwn =
      assetIdOf(file.path) ?? (workspace !== undefined && isWithin(file.path, workspace));
    const isPart = !isOwn && /\.(zip|charx)$/i.test(file.path);
    for (const part of isPart ? await unzipPart(file, isZipped, collection) : [file]) {
      enforce(collection.limits, "files", found.push(part), "The number of files in the source");
      if (isPart) enforce(collection.limits, "unzippedBytes", (bytes += part.size), "The source");
    }
  }
  return found;
}

interface ExportFile {
  readonly file: SourceFile;
  readonly isArray: boolean;
}

async function findExports(files: readonly SourceFile[]): Promise<ExportFile[]> {
  const found: ExportFile[] = [];
  let index: SourceFile | undefined;
  for (const file of candidates(files, /\.json$/i)) {
    const head = await headOf(file);
    const hasKeys =
      /^\s*[[{]/.test(head) &&
      (EXPORT_KEY.test(head) || PROJECT.test(head)) &&
      !head.includes('"first_mes"');
    if (isIndex(head)) index = file;
    // By its name too, so that a damaged part is refused and not passed over.
    else if (hasKeys || /^conversations(-\d+)?\.json$/i.test(nameOf(file.path))) {
      found.push({ file, isArray: /^\s*\[/.test(head) });
    }
  }
  return index && found.length === 0 ? refuseIndex(index.path) : found;
}

async function readExports(
  exports: readonly ExportFile[],
  files: readonly SourceFile[],
  collection: Collection,
  beforeExport: () => void,
): Promise<void> {
  const assets = await findAssets(files, collection);
  const advance = progressOver(
    exports.map(({ file }) => file),
    collection.options,
  );
  for (const { file, isArray } of exports) {
    collection.used.add(file);
    const chunks = async function* (): AsyncGenerator<Uint8Array, void> {
      for await (const chunk of readAhead(chunksOf(file.open))) {
        yield chunk;
        advance(chunk.length);
      }
    };
    for await (const value of itemsIn(file.path, chunks(), isArray, collection.limits)) {
      const item = asFields(value);
      const has = (key: string): boolean => key in item;
      if (value === item) beforeExport();
      if (CLAUDE_KEYS.some(has)) await readClaude(item, collection);
      else if (CHATGPT_KEYS.some(has)) await readChatGpt(item, assets, collection);
      else if (has("docs")) await readClaude(item, collection);
      else countUnread(value, nameOf(file.path), collection.skips);
    }
  }
}
