import type { Finding } from "@pilpack/psi";
import type { CaseResult } from "../shell/case-result.js";
import type { Contents, Excerpt, MessageCounts, Refusal, SearchTarget } from "./contract.js";

/** What the right side shows. */
export type Page =
  | { readonly name: "overview" | "boot" | "custody" | "search" | "share" }
  | { readonly name: "messages"; readonly sought?: SearchTarget }
  | { readonly name: "section"; readonly section: string; readonly sought?: SearchTarget };

/** What a search has found so far. */
export interface Found {
  readonly query: string;
  /** How it was asked for, and whether the hits are related ones and not exact matches. */
  readonly method: SearchMethod;
  readonly isRecalled: boolean;
  readonly hits: readonly Excerpt[] | Refusal;
  readonly hasMore: boolean;
}

/** Whether to look for the very words, or for what best answers them. */
export type SearchMethod = "search" | "recall";

/** One open pack. Its findings and its messages take longer, and arrive later. */
export class OpenPack {
  readonly contents: Contents;
  /** Set for a conformance case that asks for more than the pack's findings. */
  readonly caseResult: CaseResult | undefined;
  findings = $state.raw<{ count: number; first: readonly Finding[] } | Refusal>();
  counts = $state.raw<MessageCounts | Refusal>();
  query = $state("");
  method = $state<SearchMethod>("search");
  found = $state.raw<Found>();
  /** What a share is to hold. It lasts as long as the pack, or a file that was kept back would go. */
  share = $state({ withMessages: false, withCustody: false, without: [] as string[] });
  /** Where each page was left, for Back: its message, its sheet or its hit. */
  readonly places = new WeakMap<Page, number>();
  #page = $state.raw<Page>({ name: "overview" });
  /** The pages that the tab's history leads to. It holds only their keys, so nothing of a pack is stored. */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  readonly #visited = new Map<unknown, Page>();

  constructor(contents: Contents, caseResult: CaseResult | undefined) {
    this.contents = contents;
    this.caseResult = caseResult;
  }

  get page(): Page {
    return this.#page;
  }

  /** Shows a page, from which Back returns. */
  go(page: Page): void {
    history.replaceState(this.#keyOf(this.#page), "");
    history.pushState(this.#keyOf((this.#page = page)), "");
  }

  /** Shows the page of an entry in the tab's history, if it is one of this pack's. */
  returnTo(key: unknown): void {
    this.#page = this.#visited.get(key) ?? this.#page;
  }

  #keyOf(page: Page): number {
    const key = Math.random();
    this.#visited.set(key, page);
    return key;
  }
}
