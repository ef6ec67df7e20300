<!-- @component One line of the hex: its offset, its bytes, and those bytes as ASCII. -->
<script lang="ts">
  import { hexOf } from "../ui/format.js";
  import type { InspectorModel } from "./model.svelte.js";

  interface Props {
    model: InspectorModel;
    index: number;
    across: number;
    /** How many cells the whole pane has. One past the last byte marks where input was cut short. */
    cells: number;
    hasText: boolean;
    idPrefix: string;
  }

  const { model, index, across, cells, hasText, idPrefix }: Props = $props();

  const start = $derived(index * across);
  const bytes = $derived(
    Array.from({ length: Math.min(across, cells - start) }, (_, at) => ({
      offset: start + at,
      ...model.byteAt(start + at),
    })),
  );

  function holds(range: { start: number; end: number } | undefined, offset: number): boolean {
    return range !== undefined && range.start <= offset && offset < range.end;
  }

  /** A whole record, lit, would hide its sections; it is shown by the others stepping back. */
  const lit = $derived(
    model.trail.length > 1 || !model.active?.children.length ? model.active : undefined,
  );
  const relatives = $derived(
    model.relatives.filter((node) => node.end > start && node.start < start + across),
  );
</script>

<div class="row" role="row" aria-rowindex={index + 1}>
  <span class="offset" role="rowheader">{start}</span>
  {#each bytes as { offset, value, run }, column (column)}
    {const isMissing = $derived(offset === model.report.length)}
    <span
      role="gridcell"
      id="{idPrefix}-{offset}"
      aria-selected={offset === model.cursor}
      aria-label={isMissing ? "missing" : undefined}
      data-offset={offset}
      data-section={run?.section}
      class={{
        byte: true,
        first: offset === run?.start,
        last: offset + 1 === run?.end,
        within: holds(model.trail[0] ?? model.roots.at(-1), offset),
        related: relatives.some((node) => holds(node, offset)),
        lit: holds(lit, offset),
        fault: offset === model.report.fault?.offset,
        missing: isMissing,
      }}
    >
      {isMissing ? "··" : value === undefined ? "" : hexOf(value)}
    </span>
  {/each}
  {#if hasText}
    <span class="text" aria-hidden="true">
      {#each bytes as { offset, value = 0 }, column (column)}
        {#if offset < model.report.length}
          <span data-offset={offset} class={{ marked: holds(lit, offset) }}>
            {value >= 0x20 && value < 0x7f ? String.fromCharCode(value) : "·"}
          </span>
        {/if}
      {/each}
    </span>
  {/if}
</div>

<style>
  .row {
    display: grid;
    grid-template-columns:
      calc(var(--digits) * 1ch + 22px) repeat(var(--across), minmax(0, 32px))
      auto;
    align-items: center;
    height: var(--row);
    padding-inline-end: 10px;
    cursor: default;
    font: 12px/21px var(--mono);
  }

  .offset {
    padding-inline-end: 10px;
    color: var(--muted);
    font-size: 11px;
    text-align: end;
  }

  .byte {
    height: 21px;
    color: var(--muted);
    text-align: center;
  }

  [data-section] {
    background: color-mix(in srgb, var(--ink) 7%, var(--surface));
    color: var(--ink);
  }

  [data-section].within {
    background: color-mix(in srgb, var(--ink) 19%, var(--surface));
  }

  .first {
    margin-inline-start: 1px;
    border-start-start-radius: 5px;
    border-end-start-radius: 5px;
  }

  .last {
    margin-inline-end: 1px;
    border-start-end-radius: 5px;
    border-end-end-radius: 5px;
  }

  .related {
    box-shadow: inset 0 -2px var(--ink);
  }

  [data-section].lit {
    background: var(--ink);
    color: var(--surface);
  }

  [aria-selected="true"] {
    z-index: 1;
    border-radius: 5px;
    outline: 1.5px solid var(--text);
    outline-offset: 1px;
  }

  .row .byte.fault {
    border-radius: 5px;
    background: var(--red);
    color: var(--surface);
    font-weight: 700;
    outline: 1.5px solid var(--red);
    outline-offset: 1px;
  }

  .row .byte.fault.missing {
    margin-inline: 3px 0;
    background: none;
    color: var(--red);
    outline-style: dashed;
    outline-offset: -1px;
  }

  .text {
    display: flex;
    grid-column: -2;
    width: calc(var(--across) * 1ch + 12px);
    padding-inline-start: 12px;
    color: var(--muted);
    font-size: 11px;
    white-space: pre;
  }

  .marked {
    background: var(--raised);
    color: var(--text);
  }
</style>
