import { codec } from "../codec/client.js";
import type { Cell, HexPage, Inspected, Node, Report, Run } from "../codec/contract.js";
import { PAGE_BYTES, PAGE_RECORDS } from "../codec/contract.js";
import { Pages } from "../workers/pages.svelte.js";
import { relativesOf, type Spot, trailTo } from "./outline.js";

/** Some inspected bytes, and what is pointed at in them. Every pane reads this and writes this. */
export class InspectorModel {
  readonly id: number;
  /** The same for every edit of one thing, so that panes know when to start afresh. */
  readonly lineage: number;
  readonly report: Report;
  readonly #hex: Pages<HexPage>;
  readonly #records: Pages<Node>;
  readonly #rows: Pages<Cell[][]>;

  #selected = $state.raw<Spot>({});
  hovered = $state.raw<Spot>();
  /** The record to go on showing while the selection is in none. */
  #resting = $state(0);
  /** Shown until the next record arrives, so that the structure never blinks. */
  #lastNode: Node | undefined;

  /** The selected record. */
  readonly record = $derived(this.#recordOf(this.#selected) ?? this.#resting);
  /** The head, and the record under the pointer or else the selected one. */
  readonly roots = $derived(this.#rootsFor(this.#recordOf(this.hovered) ?? this.record));
  /** The way to the node under the pointer, or else to the selected one. */
  readonly trail = $derived(trailTo(this.roots, this.hovered ?? this.#selected));
  readonly active = $derived(this.trail.at(-1));
  readonly relatives = $derived(relativesOf(this.trail, this.roots));
  readonly selectedTrail = $derived(trailTo(this.#rootsFor(this.record), this.#selected));
  readonly selectedNode = $derived(this.selectedTrail.at(-1));
  /** The selected byte. */
  readonly cursor = $derived(this.#selected.offset ?? this.selectedNode?.start);

  /** With `earlier`, this is an edit of the same thing: the place is kept, and nothing blinks. */
  constructor({ id, report }: Inspected, earlier?: InspectorModel) {
    this.id = id;
    this.lineage = earlier?.lineage ?? id;
    this.report = report;
    this.#hex = new Pages((page) => codec.hexPage(id, page), earlier && earlier.#hex);
    this.#records = new Pages((record) => codec.record(id, record));
    this.#rows = new Pages((page) => codec.rows(id, page), earlier && earlier.#rows);
    this.#lastNode = earlier && earlier.#lastNode;

    const { fault, records, length } = report;
    this.#resting = Math.max(Math.min(fault?.record ?? earlier?.record ?? 0, records.shown - 1), 0);
    if (fault?.offset !== undefined) this.#selected = { offset: Math.min(fault.offset, length) };
  }

  get selected(): Spot {
    return this.#selected;
  }

  select(spot: Spot): void {
    this.#resting = this.record;
    this.#selected = spot;
    this.hovered = undefined;
  }

  /** Selects a spot that comes from elsewhere, if these bytes have it. */
  restore(spot: Spot): void {
    const { record = -1, offset = -1 } = spot;
    if (record < this.report.records.shown && offset < this.report.length) this.select(spot);
  }

  /** A byte, and the run that it is in, once its page has arrived. */
  byteAt(offset: number): { value: number | undefined; run: Run | undefined } {
    const page = this.#hex.get(Math.floor(offset / PAGE_BYTES));
    const run = page?.runs.find(({ start, end }) => start <= offset && offset < end);
    return { value: page?.bytes[offset % PAGE_BYTES], run };
  }

  /** A record's cells, once their page has arrived. */
  cellsOf(record: number): readonly Cell[] | undefined {
    return this.#rows.get(Math.floor(record / PAGE_RECORDS))?.[record % PAGE_RECORDS];
  }

  #recordOf(spot: Spot | undefined): number | undefined {
    return (
      spot?.record ??
      (spot?.offset === undefined ? undefined : this.byteAt(spot.offset).run?.record)
    );
  }

  #rootsFor(record: number): readonly Node[] {
    const { head, records } = this.report;
    if (records.shown === 0) return head;
    this.#lastNode = this.#records.get(Math.min(record, records.shown - 1)) ?? this.#lastNode;
    return this.#lastNode ? [...head, this.#lastNode] : head;
  }
}
