import type { Area } from "@pilpack/conformance";
import { bytesSession } from "../bytes/session.svelte.js";
import { route } from "../shell/route.svelte.js";
import { startWorker } from "../workers/start.js";
import type { Entry, Facts, Outcome } from "./contract.js";
import type { Suite } from "./worker.js";
import url from "./worker.js?worker&url";

const suite = startWorker<Suite>(url);

/** The result is redrawn after each batch of this many cases. */
const BATCH = 40;

/** The kinds of case that the list can be narrowed to. */
export const KINDS = {
  all: ["Every case", () => true],
  valid: ["Must be accepted", ({ refusal }) => !refusal],
  refused: ["Must be refused", ({ refusal }) => Boolean(refusal)],
  ruling: ["Decided by a ruling", ({ basis }) => basis === "ruling"],
  reference: ["Decided by the reference", ({ fromReference }) => fromReference],
  failed: ["Failed here", (_, outcome) => outcome?.status === "fail"],
  skipped: ["Skipped here", (_, outcome) => outcome?.status === "skipped"],
} satisfies Record<string, [string, (entry: Entry, outcome: Outcome | undefined) => boolean]>;

/** "§4" is a whole section, with any of its parts. Any other word may be anywhere. */
function matches({ id, description, section, refusal = "", codes }: Entry, word: string): boolean {
  if (word.startsWith("§"))
    return `§${section.split(" ")[1]!}.`.startsWith(word === "§" ? word : `${word}.`);
  return [id, description, section, refusal, ...codes].join(" ").toLowerCase().includes(word);
}

/** What the Conformance view holds. A case is known by its place in `entries`. */
class ConformanceSession {
  entries = $state.raw<readonly Entry[]>([]);
  /** The outcomes so far, in the order of `entries`. */
  outcomes = $state.raw<readonly Outcome[]>([]);
  isRunning = $state(false);
  seconds = $state(0);

  area = $state<Area>();
  kind = $state<keyof typeof KINDS>("all");
  query = $state("");
  #chosen = $state(0);

  /** The cases that pass every filter. */
  readonly listed = $derived.by(() => {
    const words = this.query.toLowerCase().replaceAll("§ ", "§").split(/\s+/);
    const isKind: (entry: Entry, outcome: Outcome | undefined) => boolean = KINDS[this.kind][1];
    return this.entries.flatMap((entry, index) => {
      if ((this.area ?? entry.area) !== entry.area || !isKind(entry, this.outcomes[index]))
        return [];
      return words.every((word) => matches(entry, word)) ? index : [];
    });
  });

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
    if ("bytes" in destination) bytesSession.open(destination.bytes);
    else
      (await import("../packs/session.svelte.js")).packSession.open(
        destination.pack,
        destination.caseResult,
      );
    route.go("bytes" in destination ? "bytes" : "packs");
  }
}

/** The Conformance view's state. */
export const conformanceSession = new ConformanceSession();
