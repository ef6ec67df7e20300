import type { Area } from "@pilpack/conformance";
import { bytesSession } from "../bytes/session.svelte.js";
import { route } from "../shell/route.svelte.js";
import { startWorker } from "../workers/start.js";
import type { Entry, Facts, Outcome } from "./contract.js";
import { isOfKind, type Kind, matches } from "./filter.js";
import type { Suite } from "./worker.js";
import url from "./worker.js?worker&url";

const suite = startWorker<Suite>(url);

/** The result is redrawn after each batch of this many cases. */
const BATCH = 40;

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
