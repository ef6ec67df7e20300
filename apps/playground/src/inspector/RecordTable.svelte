<!-- @component Every record as a row. A cell points at its field's bytes. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { type FieldSummary, type Form, MOST_COLUMNS } from "../codec/contract.js";
  import Card from "../ui/Card.svelte";
  import { figure } from "../ui/format.js";
  import { movedBy } from "../ui/keys.js";
  import Name from "../ui/Name.svelte";
  import VirtualList from "../ui/VirtualList.svelte";
  import FilterBar from "./FilterBar.svelte";
  import FormTag from "./FormTag.svelte";
  import type { InspectorModel } from "./model.svelte.js";
  import type { Spot } from "./outline.js";
  import SaveAs from "./SaveAs.svelte";
  import TableCell from "./TableCell.svelte";

  interface Props {
    model: InspectorModel;
    fields: readonly FieldSummary[];
    /** Whether apostrophes were kept as the records were read, so that saving must add none. */
    verbatim?: boolean | undefined;
  }

  const { model, fields, verbatim }: Props = $props();
  const idPrefix = $props.id();

  /** The records that the columns' widths are taken from. */
  const SAMPLE = 16;
  /** Widths are reckoned in characters of this many pixels. The widest column holds a UUID. */
  const CHARACTER = 7.3;
  const WIDEST = 36;
  const TAG_LENGTHS: Partial<Record<Form, number>> = { absent: 7, null: 2, id: 4, literal: 9 };

  let list = $state<ReturnType<typeof VirtualList>>();

  const count = $derived(model.report.records.sound);
  const { matches } = $derived(model.filter);
  const rowCount = $derived(matches?.length ?? count);
  /** The row of the selected record, or -1 if the filter leaves it out. */
  const selectedRow = $derived(matches?.indexOf(model.record) ?? Math.min(model.record, count - 1));
  const columns = $derived(fields.slice(0, MOST_COLUMNS));
  const column = $derived(columns.findIndex(({ name }) => name === model.selectedNode?.field));
  /** A broken record can be selected, but has no row. */
  const hasCell = $derived(column >= 0 && model.record < count);
  const sample = $derived(
    Array.from({ length: Math.min(count, SAMPLE) }, (_, record) => model.cellsOf(record)),
  );
  const widths = $derived([
    String(count).length * CHARACTER + 24,
    ...columns.map(({ name }, at) => {
      const cells = sample.flatMap((row) => row?.[at] ?? []);
      const heading = name.length + (cells[0]?.inherited ? 10 : 0);
      const lengths = cells.map(({ text, form }) => text.length + (TAG_LENGTHS[form] ?? 0));
      // A field that counts the records grows as long as their count.
      const characters = Math.max(heading, String(count).length, ...lengths);
      return Math.ceil(Math.min(characters, WIDEST) * CHARACTER) + 22;
    }),
  ]);

  // Only a move to another record scrolls, so a table that comes back stays where it was left.
  let revealed = untrack(() => (model.firstRow > 0 ? model.record : undefined));
  $effect(() => {
    const { record } = model;
    if (record !== revealed) untrack(() => selectedRow >= 0 && list!.reveal(selectedRow));
    revealed = record;
  });

  function recordIn(row: number): number {
    return matches?.[row] ?? row;
  }

  function spotOf({ target }: Event): Spot | undefined {
    const { record, column } =
      (target as Element).closest<HTMLElement>("[data-record]")?.dataset ?? {};
    return record === undefined
      ? undefined
      : { record: Number(record), field: columns[Number(column)]?.name };
  }

  function onkeydown(event: KeyboardEvent): void {
    const across = columns.length;
    const shape = { count: rowCount * across, across, rowsInView: list!.rowsInView() };
    const to = movedBy(event, Math.max(selectedRow, 0) * across + Math.max(column, 0), shape);
    if (to === undefined || rowCount === 0) return;
    model.select({ record: recordIn(Math.floor(to / across)), field: columns[to % across]!.name });
    const heading = (event.currentTarget as Element).querySelectorAll("[role=columnheader]")[
      1 + (to % across)
    ];
    heading?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
</script>

<Card title="Records">
  {#snippet controls()}
    {#if columns.length < fields.length}
      <span class="muted aside">The first {columns.length} of {figure(fields.length)} fields</span>
    {/if}
    <SaveAs {model} {verbatim} />
  {/snippet}
  {#if model.report.canSave}<FilterBar {model} />{/if}
  <div
    class="table"
    style:--columns={widths
      .map((width, at) => `minmax(${width}px, ${at === 0 ? 0 : width}fr)`)
      .join(" ")}
    style:--width="{widths.reduce((sum, width) => sum + width)}px"
  >
    {#key matches}
      <VirtualList
        bind:this={list}
        count={rowCount}
        bind:firstRow={() => model.firstRow, (row) => model.scrollTo(row)}
        rowHeight={28}
        role="grid"
        aria-label="Records"
        aria-rowcount={rowCount + 1}
        active={{ id: `${idPrefix}-${model.record}-${column}`, row: hasCell ? selectedRow : -1 }}
        tabindex={0}
        {onkeydown}
        onclick={(event) => {
          const spot = spotOf(event);
          if (spot) model.select(spot);
        }}
      >
        {#snippet header()}
          <div class="row heading" role="row" aria-rowindex={1}>
            <span class="number" role="columnheader">#</span>
            {#each columns as { name }, at (at)}
              <span role="columnheader">
                <Name text={name} />
                {#if model.cellsOf(Math.min(model.record, count - 1))?.[at]?.inherited}
                  <FormTag form="inherited" />
                {/if}
              </span>
            {/each}
          </div>
        {/snippet}
        {#snippet row(index: number)}
          {const record = $derived(recordIn(index))}
          <div
            class="row"
            role="row"
            aria-rowindex={index + 2}
            aria-selected={record === model.record}
          >
            <span class="number" role="rowheader" data-record={record}>{record}</span>
            {#each model.cellsOf(record) ?? [] as cell, at (at)}
              <TableCell
                {cell}
                {record}
                column={at}
                id="{idPrefix}-{record}-{at}"
                isSelected={record === model.record && at === column}
              />
            {/each}
          </div>
        {/snippet}
      </VirtualList>
    {/key}
  </div>
</Card>

<style>
  .aside {
    margin-inline-end: 6px;
    font-size: 12.5px;
  }

  .table {
    --max-height: 336px;
  }

  .row {
    display: grid;
    grid-template-columns: var(--columns);
    min-width: var(--width);
    height: var(--row);
    box-shadow: inset 0 1px var(--line);
    cursor: default;
    line-height: var(--row);

    &:hover {
      background: var(--sunken);
    }

    &[aria-selected="true"] {
      background: color-mix(in srgb, var(--accent) 7%, var(--surface));
    }

    > span {
      padding-inline: 10px;
    }
  }

  .heading {
    position: sticky;
    z-index: 1;
    top: 0;
    background: var(--sunken);
    box-shadow: none;
    font-size: 12px;
    font-weight: 600;
  }

  .heading > :not(.number) {
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
  }

  .number {
    color: var(--muted);
    font: 11px / var(--row) var(--mono);
    text-align: end;
  }
</style>
