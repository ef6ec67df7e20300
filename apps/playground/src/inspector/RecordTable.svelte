<!-- @component Every record as a row. A cell points at its field's bytes. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { type FieldSummary, MOST_COLUMNS } from "../codec/contract.js";
  import Card from "../ui/Card.svelte";
  import { figure, visible } from "../ui/format.js";
  import { movedBy } from "../ui/keys.js";
  import VirtualList from "../ui/VirtualList.svelte";
  import type { InspectorModel } from "./model.svelte.js";
  import type { Spot } from "./outline.js";
  import TableCell from "./TableCell.svelte";

  const { model, fields }: { model: InspectorModel; fields: readonly FieldSummary[] } = $props();
  const idPrefix = $props.id();

  /** The records that the columns' widths are taken from. */
  const SAMPLE = 16;

  let list: ReturnType<typeof VirtualList>;

  const count = $derived(model.report.records.sound);
  const columns = $derived(fields.slice(0, MOST_COLUMNS));
  const column = $derived(columns.findIndex(({ name }) => name === model.selectedNode?.field));
  const sample = $derived(
    Array.from({ length: Math.min(count, SAMPLE) }, (_, record) => model.cellsOf(record)),
  );
  const widths = $derived([
    String(count).length * 7 + 24,
    ...columns.map(({ name, entries }, at) => {
      const lengths = sample.map(
        (cells) => (cells?.[at]?.text.length ?? 0) + (entries > 0 ? 6 : 0),
      );
      // Numbers that count the records grow as long as the count.
      const characters = Math.max(name.length + 2, String(count).length, 6, ...lengths);
      return Math.round(Math.min(characters, 37) * 7.2) + 20;
    }),
  ]);

  $effect(() => {
    const { record } = model;
    untrack(() => list.reveal(Math.min(record, count - 1)));
  });

  function spotOf({ target }: Event): Spot | undefined {
    const { record, column } =
      (target as Element).closest<HTMLElement>("[data-record]")?.dataset ?? {};
    return record === undefined
      ? undefined
      : { record: Number(record), field: columns[Number(column)]?.name };
  }

  function onkeydown(event: KeyboardEvent): void {
    const across = columns.length;
    const shape = { count: count * across, across, rowsInView: list.rowsInView() };
    const to = movedBy(event, model.record * across + Math.max(column, 0), shape);
    if (to === undefined) return;
    model.select({ record: Math.floor(to / across), field: columns[to % across]!.name });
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
  {/snippet}
  <div
    class="table"
    style:--columns={widths.map((width) => `minmax(${width}px, ${width}fr)`).join(" ")}
    style:--width="{widths.reduce((sum, width) => sum + width)}px"
  >
    <VirtualList
      bind:this={list}
      {count}
      rowHeight={28}
      role="grid"
      aria-label="Records"
      aria-rowcount={count + 1}
      aria-activedescendant={column < 0 ? undefined : `${idPrefix}-${model.record}-${column}`}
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
            {const isInherited = $derived(sample[0]?.[at]?.inherited)}
            <span
              role="columnheader"
              class={["clipped", { inherited: isInherited }]}
              title={isInherited ? "Inherited from the common frame" : undefined}
            >
              {visible(name)}{isInherited ? " ↓" : ""}
            </span>
          {/each}
        </div>
      {/snippet}
      {#snippet row(record: number)}
        <div
          class="row"
          role="row"
          aria-rowindex={record + 2}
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
    box-shadow: 0 1px var(--line);
    font-size: 12px;
    font-weight: 600;
  }

  .inherited {
    color: var(--orange);
  }

  .number {
    color: var(--muted);
    font: 11px / var(--row) var(--mono);
    text-align: end;
  }
</style>
