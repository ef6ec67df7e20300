import { openPack, type Pack, type PathedFile, PsiError } from "@pilpack/psi";
import { expose } from "comlink";
import type { OnProgress } from "../../workers/progress.js";
import {
  type BootOrder,
  type Excerpt,
  MOST_HITS,
  type PackSource,
  type Refusal,
} from "../contract.js";
import { contentsOf } from "./contents.js";
import { Conversation } from "./conversation.js";
import { excerptOf } from "./excerpts.js";
import { sheetOf } from "./sheets.js";
import { storageOf } from "./storage.js";

/** A pack with a fault on every line needs no more than this to be told so. */
const MOST_FINDINGS = 1000;

let open: { readonly pack: Pack; conversation?: Conversation } | undefined;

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

/** Files that have been sent ahead of the call that opens them. */
const ahead: PathedFile[] = [];

const packs = {
  sendAhead: (files: readonly PathedFile[]) => void ahead.push(...files),
  open: (source: PackSource) =>
    orRefusal(async () => {
      open = undefined;
      const sent = ahead.splice(0);
      const storage = await storageOf(sent.length > 0 ? { files: sent } : source);
      const pack = openPack(storage);
      open = { pack };
      return contentsOf(pack, storage.name);
    }),
  close: () => (open = undefined),

  validate: () =>
    withPack(async ({ pack }) => {
      const findings = await pack.validate();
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

  /** Finds every message's place, and gives their number. */
  indexMessages: (size: number, onProgress: OnProgress) =>
    withPack(
      async (opened) =>
        (opened.conversation = await Conversation.of(opened.pack, size, onProgress)).count,
    ),
  turns: (page: number) =>
    withPack(async ({ conversation }) => (await conversation?.page(page)) ?? []),
  turnAt: async (line: number) => (await open?.conversation?.turnAt(line)) ?? 0,

  search: (query: string) =>
    withPack(async ({ pack }) => {
      const excerpts: Excerpt[] = [];
      for await (const hit of pack.search(query)) {
        if (excerpts.push(excerptOf(hit, query)) === MOST_HITS) break;
      }
      return excerpts;
    }),
};

/** What the worker offers. */
export type Packs = typeof packs;

expose(packs);
