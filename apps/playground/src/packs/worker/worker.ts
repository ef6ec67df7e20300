import { type Media, openPack, type Pack, type PathedFile, PsiError } from "@pilpack/psi";
import type { SelectionOptions } from "@pilpack/psi/edit";
import { expose } from "comlink";
import type { OnProgress } from "../../workers/progress.js";
import {
  type BootOrder,
  type Excerpt,
  type ImportChoices,
  type PackSource,
  PAGE_HITS,
  type Preview,
  type Refusal,
  type SearchTarget,
  type UserFiles,
} from "../contract.js";
import { contentsOf } from "./contents.js";
import { Conversation } from "./conversation.js";
import * as copies from "./copies.js";
import { excerptOf } from "./excerpts.js";
import { pictureIn } from "./pictures.js";
import { sheetOf } from "./sheets.js";
import { isOwnFolder, limitsOf, mayBeImport, packStorageOf } from "./storage.js";

/** A pack with a fault on every line needs no more than this to be told so. */
const MOST_FINDINGS = 1000;

let open:
  | {
      readonly pack: Pack;
      readonly isMediaOutOfReach: boolean;
      media?: Promise<Media | undefined>;
      conversation?: Conversation;
    }
  | undefined;
/** What the last preview of an import was of. */
let previewed: copies.ImportSource = [];

/** What `work` gives, or the library's reason for refusing. */
async function orRefusal<Result>(work: () => Promise<Result>): Promise<Result | Refusal> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof PsiError) return { code: error.code, reason: error.message };
    throw error;
  }
}

/** The same, for work on the open pack. A question can still be on its way when the pack is closed. */
function withPack<Result>(
  work: (opened: NonNullable<typeof open>) => Promise<Result>,
): Promise<Result | Refusal> {
  const opened = open;
  return opened
    ? orRefusal(() => work(opened))
    : Promise.resolve({ code: "not-found", reason: "No pack is open." });
}

/** A source that is refused leaves the last preview as it was. */
async function preview(given: UserFiles, onProgress: OnProgress): Promise<Preview> {
  const source = "file" in given ? given.file : given.files;
  const made = await copies.previewImport(source, [], onProgress);
  previewed = source;
  return made;
}

/** Files that have been sent ahead of the call that opens them. */
const ahead: PathedFile[] = [];

const packs = {
  sendAhead: (files: readonly PathedFile[]) => void ahead.push(...files),
  /** The open pack stays open unless this is another. */
  open: (given: PackSource, onProgress: OnProgress) =>
    orRefusal(async () => {
      const source = ahead.length > 0 ? { files: ahead.splice(0) } : given;
      const storage = await packStorageOf(source);
      if (!storage) return preview(source as UserFiles, onProgress);
      // With nothing to import, it is shown as the broken pack that it seems to be.
      const made =
        (await mayBeImport(source, storage)) &&
        (await orRefusal(() => preview(source as UserFiles, onProgress)));
      if (made && "formats" in made) return made;
      const pack = openPack(storage, { limits: limitsOf(source) });
      const contents = await contentsOf(pack, storage.name, isOwnFolder(source, storage));
      open = { pack, isMediaOutOfReach: contents.media?.status === "out-of-reach" };
      return contents;
    }),
  /** The last preview again, without some conversations. */
  previewWithout: (except: readonly string[], onProgress: OnProgress) =>
    orRefusal(() => copies.previewImport(previewed, except, onProgress)),
  importAsZip: (choices: ImportChoices, onProgress: OnProgress) =>
    orRefusal(() => copies.importAsZip(previewed, choices, onProgress)),
  discardImport: () => void (previewed = []),
  previewShare: (options: SelectionOptions) =>
    withPack(({ pack }) => copies.previewShare(pack, options)),
  shareAsZip: (options: SelectionOptions) =>
    withPack(({ pack }) => copies.shareAsZip(pack, options)),
  picture: (name: string) =>
    withPack(async (opened) => pictureIn(await (opened.media ??= opened.pack.media()), name)),
  close: () => (open = undefined),

  validate: () =>
    withPack(async ({ pack, isMediaOutOfReach }) => {
      const all = await pack.validate();
      const findings = all.filter(({ code }) => !isMediaOutOfReach || code !== "media-missing");
      const rank = (severity: string): number => ["error", "warning", "note"].indexOf(severity);
      findings.sort((a, b) => rank(a.severity) - rank(b.severity));
      return { count: findings.length, first: findings.slice(0, MOST_FINDINGS) };
    }),

  boot: () =>
    withPack(async ({ pack }): Promise<BootOrder> => {
      const { sections, withheld } = await pack.boot();
      return { names: sections.map(({ name }) => name), withheld };
    }),

  sheet: (section: string, where: { index: number } | { line: number }, rendered: boolean) =>
    withPack(async ({ pack }) => sheetOf(await pack.read(section), where, rendered)),

  /** Finds every message's place, and counts them. */
  indexMessages: (size: number, onProgress: OnProgress) =>
    withPack(
      async (opened) =>
        (opened.conversation = await Conversation.of(opened.pack, size, onProgress)).counts,
    ),
  turns: (page: number) =>
    withPack(async ({ conversation }) => (await conversation?.page(page)) ?? []),
  find: (sought: SearchTarget) => open?.conversation?.find(sought),
  passage: (line: number, from: number) => open?.conversation?.passage(line, from),
  turnOn: (day: string) => open?.conversation?.turnOn(day) ?? 0,

  /** A page of hits, after those that are known already. */
  search: (query: string, known: number) =>
    withPack(async ({ pack }) => {
      const excerpts: Excerpt[] = [];
      let passed = 0;
      for await (const hit of pack.search(query)) {
        if (excerpts.length === PAGE_HITS) return { excerpts, hasMore: true };
        if (passed++ >= known) excerpts.push(excerptOf(hit, query));
      }
      return { excerpts, hasMore: false };
    }),

  /** What best answers a question, best first. */
  recall: (question: string) =>
    withPack(async ({ pack }) => {
      const { recall } = await import("@pilpack/psi/recall");
      const hits = await recall(pack, question);
      return hits.map((hit) => excerptOf({ ...hit, text: hit.excerpt }, question));
    }),
};

/** What the worker offers. */
export type Packs = typeof packs;

expose(packs);
