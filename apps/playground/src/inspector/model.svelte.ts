import { codec } from "../codec/client.js";
import type { Cell, HexPage, Inspected, Node, Report, Run } from "../codec/contract.js";
import { PAGE_BYTES, PAGE_RECORDS } from "../codec/contract.js";
import { Pages } from "../workers/pages.svelte.js";
import { type Place, relativesOf, type Spot, trailTo } from "./outline.js";
import { TableFilter } from "./table-filter.svelte.js";

/** A PAC of the file, and a record of it if it has any. */
interface Whereabouts {
  readonly segment: number;
  readonly record: number;
}

/** Some inspected bytes, and what is pointed at in them. Every pane reads this and writes this. */
export class InspectorModel {
  readonly id: number;
  /** The id before any edits. When it changes, the panes start afresh. */
  readonly firstId: number;
  readonly report: Report;
  readonly filter: TableFilter;
  readonly #hex: Pages<HexPage>;
  readonly #heads: Pages<readonly Node[]>;
  readonly #records: Pages<readonly Node[]>;
  readonly #rows: Pages<Cell[][]>;

  #selected = $state.raw<Spot>({});
  hovered = $state.raw<Spot>();
  #firstRow = $state(0);
  /** What to go on showing while the selection is in no record. */
  #resting = $state.raw<Whereabouts>({ segment: 0, record: 0 });
  /** Shown until the next record arrives, so that the structure never blinks. */
  #lastNodes: readonly Node[] = [];

  readonly #place = $derived(this.#placeOf(this.#selected, this.#resting));
  /** The selected record, and the selected PAC. */
  readonly record = $derived(this.#place.record);
  readonly segment = $derived(this.#place.segment);
  /** The head, and the record under the pointer or else the selected one. */
  readonly roots = $derived(this.#rootsFor(this.#placeOf(this.hovered, this.#place)));
  /** The way to the node under the pointer, or else to the selected one. */
  readonly trail = $derived(trailTo(this.roots, this.hovered ?? this.#selected));
  readonly active = $derived(this.trail.at(-1));
  readonly relatives = $derived(relativesOf(this.trail, this.roots));
  readonly selectedTrail = $derived(trailTo(this.#rootsFor(this.#place), this.#selected));
  readonly selectedNode = $derived(this.selectedTrail.at(-1));
  /** The selected byte. */
  readonly cursor = $derived(this.#selected.offset ?? this.selectedNode?.start);

  /** With `earlier`, this is an edit of the same thing: the place is kept, and nothing blinks. */
  constructor({ id, report }: Inspected, earlier?: InspectorModel) {
    this.id = id;
    this.firstId = earlier?.firstId ?? id;
    this.report = report;
    this.filter = new TableFilter(id);
    if (earlier) void this.filter.apply(earlier.filter.text);
    this.#hex = new Pages((page) => codec.hexPage(id, page), earlier && earlier.#hex);
    this.#heads = new Pages((segment) => codec.head(id, segment));
    this.#records = new Pages((record) => codec.record(id, record));
    this.#rows = new Pages((page) => codec.rows(id, page), earlier && earlier.#rows);
    this.#firstRow = earlier?.firstRow ?? 0;
    this.#lastNodes = earlier ? earlier.#lastNodes : [];

    const { fault, records, length } = report;
    const record = Math.max(Math.min(fault?.record ?? earlier?.record ?? 0, records.shown - 1), 0);
    if (records.shown > 0) this.#resting = this.#placeOf({ record }, this.#resting);
    if (fault?.offset !== undefined) this.#selected = { offset: Math.min(fault.offset, length) };
  }

  get selected(): Spot {
    return this.#selected;
  }

  /** The row at the top of the table. */
  get firstRow(): number {
    return this.#firstRow;
  }

  /** All that `restore` needs to show the same again. */
  get place(): Place {
    const { id, field, offset } = this.#selected;
    return {
      id,
      field,
      offset,
      record: this.record,
      filter: this.filter.text,
      firstRow: this.#firstRow,
    };
  }

  scrollTo(firstRow: number): void {
    this.#firstRow = firstRow;
  }

  select(spot: Spot): void {
    this.#resting = this.#place;
    this.#selected = spot;
    this.hovered = undefined;
  }

  /** Goes to a place that comes from elsewhere, as far as these bytes have it. */
  restore({ firstRow = this.#firstRow, filter, record, ...spot }: Place): void {
    if (filter !== undefined) void this.filter.apply(filter);
    this.#firstRow = firstRow;
    if ((spot.offset ?? 0) > this.report.length) return;
    const hasRecord = record !== undefined && record < this.report.records.shown;
    if (hasRecord) this.select({ record });
    if ((spot.id ?? spot.field ?? spot.offset) !== undefined) this.select(spot);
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

  /** Where a spot is. One that names neither a record nor a byte is where the last one was. */
  #placeOf({ record: named, offset }: Spot = {}, last: Whereabouts): Whereabouts {
    const { segments } = this.report;
    const record = named ?? (offset === undefined ? undefined : this.byteAt(offset).run?.record);
    if (record !== undefined)
      return {
        segment: segments.findLastIndex(({ firstRecord }) => firstRecord <= record),
        record,
      };
    if (offset === undefined) return last;
    const segment = segments.findLastIndex(({ start }) => start <= offset);
    return segment === last.segment
      ? last
      : { segment, record: segments[segment]?.firstRecord ?? 0 };
  }

  #rootsFor({ segment, record }: Whereabouts): readonly Node[] {
    const { head: first, records, segments } = this.report;
    const head = segment > 0 ? (this.#heads.get(segment) ?? []) : first;
    if (record >= (segments[segment + 1]?.firstRecord ?? records.shown)) return head;
    this.#lastNodes = this.#records.get(record) ?? this.#lastNodes;
    return [...head, ...this.#lastNodes];
  }
}
