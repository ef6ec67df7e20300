import type { Area } from "@pilpack/conformance";
import { bytesSession } from "../bytes/session.svelte.js";
import { route } from "../shell/route.svelte.js";
import { countIn, optionIn } from "../shell/settings.js";
import { recall, store } from "../shell/tab-storage.js";
import { startWorker } from "../workers/start.js";
import { AREA_NAMES, type Entry, type Facts, type Outcome } from "./contract.js";
import { isOfKind, type Kind, KIND_NAMES, matches } from "./filter.js";
import type { Suite } from "./worker.js";
import url from "./worker.js?worker&url";

const suite = startWorker<Suite>(url);

/** The result is redrawn after each batch of this many cases. */
const BATCH = 40;
const KEY = "conformance";

/** What the Conformance view holds. A case is known by its place in `entries`. */
class ConformanceSession {
  entries = $state.raw<readonly Entry[]>([]);
  /** The outcomes so far, in the order of `entries`. */
  outcomes = $state.raw<readonly Outcome[]>([]);
  isRunning = $state(false);
  seconds = $state(0);

  area = $state<Area>();
  kind = $state<Kind>("all");
  query = $state("");
  /** The row at the top of the list. */
  firstRow = $state(0);
  #chosen = $state(0);

  /** The cases that pass every filter. */
  readonly listed = $derived(
    this.entries.flatMap((entry, index) =>
      (this.area ?? entry.area) === entry.area &&
      isOfKind(this.kind, entry, this.outcomes[index]) &&
      matches(entry, this.query)
        ? index
        : [],
    ),
  );

  /** The filters and the place last through a reload. */
  constructor() {
    const kept = JSON.parse(recall(KEY) ?? "{}") as Record<string, unknown>;
    this.area = optionIn(AREA_NAMES, kept.area);
    this.kind = optionIn(KIND_NAMES, kept.kind) ?? "all";
    this.query = typeof kept.query === "string" ? kept.query : "";
    this.firstRow = countIn(kept.firstRow) ?? 0;
    this.#chosen = countIn(kept.chosen) ?? 0;
    $effect.root(() => {
      $effect(() => {
        const { area, kind, query, firstRow } = this;
        store(KEY, JSON.stringify({ area, kind, query, firstRow, chosen: this.#chosen }));
      });
    });
  }

  /** The chosen case while it is listed, and otherwise the first that is. */
  get selected(): number | undefined {
    return this.listed.includes(this.#chosen) ? this.#chosen : this.listed[0];
  }

  select(index: number): void {
    this.#chosen = index;
  }

  async load(): Promise<void> {
    if (this.entries.length === 0) this.entries = await suite.list();
  }

  facts(index: number): Promise<Facts> {
    return suite.facts(index);
  }

  async run(): Promise<void> {
    if (this.isRunning) return;
    const start = performance.now();
    this.isRunning = true;
    this.outcomes = [];
    try {
      for (let at = 0; at < this.entries.length; at += BATCH) {
        this.outcomes = this.outcomes.concat(await suite.run(at, at + BATCH));
      }
    } finally {
      this.isRunning = false;
      this.seconds = (performance.now() - start) / 1000;
    }
  }

  /** Opens a case in the view that can show it. */
  async open(index: number): Promise<void> {
    const destination = await suite.destination(index);
    if ("bytes" in destination) {
      bytesSession.open(destination.bytes);
      route.go("bytes");
    } else {
      const { packSession } = await import("../packs/session.svelte.js");
      packSession.open(destination.pack, destination.caseResult);
      route.go("packs");
    }
  }
}

/** The Conformance view's state. */
export const conformanceSession = new ConformanceSession();
