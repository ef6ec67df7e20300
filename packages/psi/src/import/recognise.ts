import { isWithin, nameOf } from "../container/paths.js";
import { PsiError, quote } from "../errors.js";
import { enforce } from "../limits.js";
import { chunksOf } from "../storage/storage.js";
import type { Collection } from "./collection.js";
import { type Card, findCard, readCard } from "./formats/card.js";
import { assetIdOf, CHATGPT_KEYS, readChatGpt } from "./formats/chatgpt.js";
import { CLAUDE_KEYS, isIndex, readClaude, refuseIndex } from "./formats/claude.js";
import { readReturns } from "./formats/psi-return.js";
import { isBranch, isChat, readChat } from "./formats/sillytavern.js";
import { findWorkspace, isSoul, readWorkspace } from "./formats/soul.js";
import { readAhead } from "./read-ahead.js";
import { headOf, refuseEncoding, type SourceFile, textIn } from "./source/file.js";
import { objectsIn } from "./source/json.js";
import { isZip, unzip, unzipPart } from "./source/zips.js";

const EXPORT_KEY = new RegExp(`"(${[...CHATGPT_KEYS, ...CLAUDE_KEYS].join("|")})"\\s*:`);
/** What a byte-order mark and one letter of UTF-16 look like as UTF-8. */
const UTF_16 = /^\ufffd{2}(.\0|\0.)/s;

/**
 * Tells what a source holds, and has each format's reader add it to the collection. An export and
 * a workspace can hold any file at all, so nothing else is looked for beside them.
 * `beforeExport` runs before the first conversation of an export, which may be long, is read.
 */
export async function readSource(
  given: readonly SourceFile[],
  collection: Collection,
  beforeExport: () => void,
): Promise<void> {
  const files = await unpacked(given, collection);
  const workspace = findWorkspace(files);
  const others = files.filter(({ path }) => workspace === undefined || !isWithin(path, workspace));
  const exports = await findExports(others);
  if (exports.length > 0) await readExports(exports, files, collection, beforeExport);
  else if (workspace !== undefined) await readWorkspace(files, workspace, collection);
  else await readLooseFiles(files, collection);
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
  const isZipped = alone !== undefined && isZip(head);
  const files = isZipped ? await unzip(alone, collection) : given;

  const workspace = findWorkspace(files);
  const found: SourceFile[] = [];
  let bytes = 0;
  for (const file of files) {
    const isOwn =
      assetIdOf(file.path) ?? (workspace !== undefined && isWithin(file.path, workspace));
    const isPart = !isOwn && /\.zip$/i.test(file.path);
    for (const part of isPart ? await unzipPart(file, isZipped, collection) : [file]) {
      enforce(collection.limits, "files", found.push(part), "The number of files in the source");
      if (isPart) enforce(collection.limits, "unzippedBytes", (bytes += part.size), "The source");
    }
  }
  return found;
}

/** A lone file is known by its content alone. Among many, only those with a likely ending are opened. */
function candidates(files: readonly SourceFile[], ending: RegExp): readonly SourceFile[] {
  return files.filter(({ path }) => files.length === 1 || (ending.test(path) && !assetIdOf(path)));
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
    const hasKeys = /^\s*[[{]/.test(head) && EXPORT_KEY.test(head) && !head.includes('"first_mes"');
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
  const assets = new Map(files.map((file) => [assetIdOf(file.path) ?? file.path, file]));
  const advance = progressOver(
    exports.map(({ file }) => file),
    collection,
  );
  for (const { file, isArray } of exports) {
    collection.used.add(file);
    const chunks = async function* (): AsyncGenerator<Uint8Array, void> {
      for await (const chunk of readAhead(chunksOf(file.open))) {
        yield chunk;
        advance(chunk.length);
      }
    };
    for await (const item of objectsIn(file.path, chunks(), isArray, collection.limits)) {
      beforeExport();
      if (CLAUDE_KEYS.some((key) => key in item)) await readClaude(item, collection);
      else if (CHATGPT_KEYS.some((key) => key in item)) await readChatGpt(item, assets, collection);
      else collection.skips.add("empty-conversation");
    }
  }
}

/** Reads cards, chats and returns. */
async function readLooseFiles(files: readonly SourceFile[], collection: Collection): Promise<void> {
  const { limits, used } = collection;
  const cards: Card[] = [];
  const chats: SourceFile[] = [];
  const branches: SourceFile[] = [];
  for (const file of candidates(files, /\.(a?png|jsonl?|md|txt|html?)$/i)) {
    const head = await headOf(file);
    const card = await findCard(file, head, limits);
    if (card) cards.push(card);
    else if (isChat(head)) (isBranch(head) ? branches : chats).push(file);
    else if (!head.includes("\0") && file.size <= limits.textBytes) {
      const text = await textIn(file, limits);
      if (text === undefined && /PSI-RETURN/i.test(head)) refuseEncoding(file);
      if (readReturns(text ?? "", file.path, collection)) used.add(file);
    } else if (UTF_16.test(head)) {
      collection.skips.add("not-text", file.path);
      used.add(file);
    }
  }

  // Sites offer one card both ways, and the picture holds all that the JSON does.
  const card = cards.find(({ isPicture }) => isPicture) ?? cards[0];
  const another = cards.find(({ name }) => name !== card?.name);
  if (card && another) {
    const both = `${quote(card.file.path)} and ${quote(another.file.path)}`;
    throw new PsiError("ambiguous", `${both} are different characters. Import one at a time.`);
  }
  if (card) await readCard(card, files, collection);

  const advance = progressOver([...chats, ...branches], collection);
  for (const file of [...chats, ...branches]) {
    await readChat(file, collection);
    advance(file.size);
  }
}

function progressOver(files: readonly SourceFile[], { options }: Collection): (n: number) => void {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let read = 0;
  return (bytes) => options.onProgress?.((read += bytes), total);
}
