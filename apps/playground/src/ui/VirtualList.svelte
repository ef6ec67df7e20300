<!--
@component
Rows of one height, of which only those in view are drawn. Browsers cap an element's height, so past
`TALLEST` the scrollbar stands for more than it measures, and the wheel moves the rows directly.
-->
<script lang="ts">
  import { onMount, type Snippet } from "svelte";
  import type { HTMLAttributes } from "svelte/elements";

  interface Props extends HTMLAttributes<HTMLDivElement> {
    count: number;
    rowHeight: number;
    row: Snippet<[index: number]>;
    /** One more row, which stays at the top. */
    header?: Snippet;
    /** The element that the keyboard is on, and its row. It is announced only while it is drawn. */
    active?: { id: string; row: number };
    /** The row at the top of the view, where the list also starts. */
    firstRow?: number;
  }

  const TALLEST = 8_000_000;
  const SPARE_ROWS = 4;

  let {
    count,
    rowHeight,
    row,
    header,
    active,
    firstRow = $bindable(0),
    ...attributes
  }: Props = $props();

  let scroller: HTMLDivElement;
  let clientHeight = $state(0);
  let scrollTop = $state(0);
  /** How far down the rows the view has been moved, in their own pixels. */
  let wanted = $state(0);

  const view = $derived(Math.max(clientHeight - (header ? rowHeight : 0), 0));
  const total = $derived(count * rowHeight);
  const scale = $derived(total > TALLEST ? (total - view) / (TALLEST - view) : 1);
  const position = $derived(clamped(wanted));
  const first = $derived(Math.max(Math.floor(position / rowHeight) - SPARE_ROWS, 0));
  const end = $derived(Math.min(Math.ceil((position + view) / rowHeight) + SPARE_ROWS, count));
  const indexes = $derived(Array.from({ length: end - first }, (_, at) => first + at));
  /** A row that comes into view takes over the elements of one that has left. */
  const slots = $derived(Math.ceil(view / rowHeight) + 2 * SPARE_ROWS + 2);
  const shift = $derived(first * rowHeight + (scale > 1 ? scrollTop - position : 0));

  function clamped(to: number): number {
    return Math.max(Math.min(to, total - view), 0);
  }

  function moveTo(to: number): void {
    wanted = clamped(to);
    scroller.scrollTop = wanted / scale;
    scrollTop = scroller.scrollTop;
    firstRow = Math.round(wanted / rowHeight);
  }

  onMount(() => {
    clientHeight = scroller.clientHeight;
    if (firstRow > 0) moveTo(firstRow * rowHeight);
  });

  /** Scrolls as little as it takes to bring a row into view. */
  export function reveal(index: number): void {
    // The bound height arrives a frame after the first drawing.
    clientHeight = scroller.clientHeight;
    const top = index * rowHeight;
    if (top < position) moveTo(top);
    else if (top + rowHeight > position + view) moveTo(top + rowHeight - view);
  }

  /** How many whole rows are in view. */
  export function rowsInView(): number {
    return Math.max(Math.floor(view / rowHeight), 1);
  }

  function onscroll(): void {
    if (scroller.scrollTop === scrollTop) return;
    scrollTop = scroller.scrollTop;
    wanted = scrollTop * scale;
    firstRow = Math.round(wanted / rowHeight);
  }

  function onwheel(event: WheelEvent): void {
    const to = clamped(position + event.deltaY * (event.deltaMode === 0 ? 1 : rowHeight));
    if (scale === 1 || event.ctrlKey || to === position) return;
    event.preventDefault();
    scroller.scrollLeft += event.deltaX;
    moveTo(to);
  }
</script>

<div
  {...attributes}
  aria-activedescendant={active && indexes.includes(active.row) ? active.id : undefined}
  class={["scroller", attributes.class]}
  style:--row="{rowHeight}px"
  bind:this={scroller}
  bind:clientHeight
  {onscroll}
  {onwheel}
>
  {@render header?.()}
  <div class="track" style:height="{Math.min(total, TALLEST)}px">
    <div style:translate="0 {shift}px">
      {#each indexes as index (index % slots)}{@render row(index)}{/each}
    </div>
  </div>
</div>

<style>
  .scroller {
    height: var(--height, auto);
    max-height: var(--max-height, none);
    overflow: auto;
    overflow-anchor: none;

    &:focus-visible {
      border-radius: 6px;
      outline-width: 1.5px;
    }
  }

  .track {
    width: var(--width, auto);
    min-width: 100%;
    overflow-y: clip;
  }
</style>
