<!-- @component Every byte, coloured by section. The pointer and the arrow keys move through it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { movedBy } from "../ui/keys.js";
  import VirtualList from "../ui/VirtualList.svelte";
  import HexRow from "./HexRow.svelte";
  import type { InspectorModel } from "./model.svelte.js";
  import type { Spot } from "./outline.js";

  const { model }: { model: InspectorModel } = $props();
  const idPrefix = $props.id();

  let list: ReturnType<typeof VirtualList>;
  let width = $state(0);

  const { length, fault } = $derived(model.report);
  const cells = $derived(fault?.offset === length ? length + 1 : length);
  const digits = $derived(Math.max(String(length).length, 3));
  /** The pixels beside the offsets. Sixteen bytes to a row matter more than their ASCII does. */
  const room = $derived(width - 7 * digits - 32);
  const across = $derived(room >= 16 * 21 ? 16 : 8);
  const hasText = $derived(room >= across * 28.5);
  const rows = $derived(Math.ceil(cells / across));

  $effect(() => {
    const { cursor, selected, selectedNode } = model;
    if (cursor === undefined || width === 0) return;
    const end = selected.offset === undefined ? Math.max(selectedNode!.end - 1, cursor) : cursor;
    // A fault is shown with some of what follows it.
    const last =
      cursor === fault?.offset && !selected.from ? Math.min(end + 3 * across, cells - 1) : end;
    // The end first, so that as much of a long part as fits comes into view below its start.
    const wanted = [last, cursor].map((offset) => Math.floor(offset / across));
    untrack(() => wanted.forEach((row) => list.reveal(row)));
  });

  function spotOf({ target }: Event): Spot | undefined {
    const { offset } = (target as HTMLElement).dataset;
    return offset === undefined ? undefined : { offset: Number(offset), from: "hex" };
  }

  function onkeydown(event: KeyboardEvent): void {
    const shape = { count: cells, across, rowsInView: list.rowsInView() };
    const offset = movedBy(event, model.cursor ?? 0, shape);
    if (offset !== undefined) model.select({ offset, from: "hex" });
  }
</script>

<div bind:clientWidth={width} style:--across={across} style:--digits={digits}>
  <VirtualList
    bind:this={list}
    count={rows}
    rowHeight={25}
    role="grid"
    aria-label="Hex"
    aria-rowcount={rows}
    active={{
      id: `${idPrefix}-${model.cursor ?? 0}`,
      row: Math.floor((model.cursor ?? -1) / across),
    }}
    tabindex={0}
    {onkeydown}
    onclick={(event) => {
      const spot = spotOf(event);
      if (spot) model.select(spot);
    }}
    onpointermove={(event) => {
      const spot = spotOf(event);
      if (spot && spot.offset !== model.hovered?.offset) model.hovered = spot;
    }}
    onpointerleave={() => (model.hovered = undefined)}
    onwheelcapture={() => (model.hovered = undefined)}
  >
    {#snippet row(index: number)}
      <HexRow {model} {index} {across} {cells} {hasText} {idPrefix} />
    {/snippet}
  </VirtualList>
</div>

<style>
  div {
    padding: 8px 3px;
  }
</style>
