<!-- @component The head and one record as a tree, down to the bits of the masks. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { SvelteMap } from "svelte/reactivity";
  import type { Node } from "../codec/contract.js";
  import { movedBy } from "../ui/keys.js";
  import VirtualList from "../ui/VirtualList.svelte";
  import type { InspectorModel } from "./model.svelte.js";
  import { type Row, rowsOf, type Spot } from "./outline.js";
  import StructureRow from "./StructureRow.svelte";

  const { model }: { model: InspectorModel } = $props();
  const idPrefix = $props.id();

  let list: ReturnType<typeof VirtualList>;
  /** What has been opened or closed by hand. It holds for the same place in every record. */
  const toggled = new SvelteMap<string, boolean>();
  const placeOf = ({ id }: Node): string => id.replace(/^record \d+/, "record");

  /** What the hex or the table points at is opened for as long as they do. */
  const revealed = $derived(
    (model.hovered?.from === "structure" ? model.selectedTrail : model.trail).slice(0, -1),
  );
  const rows = $derived(rowsOf(model.roots, opens));
  const selectedIndex = $derived(rows.findIndex(({ node }) => node.id === model.selectedNode?.id));

  function opens(node: Node, depth: number): boolean {
    if (revealed.some(({ id }) => id === node.id)) return true;
    return toggled.get(placeOf(node)) ?? opensByDefault(node, depth);
  }

  /** Beside a record, the head starts closed. So do a value's parts, and a key with its value. */
  function opensByDefault({ record, field, children }: Node, depth: number): boolean {
    if (depth === 0) return record !== undefined || model.report.records.shown === 0;
    return children[0]!.bits !== undefined || (field === undefined && children.length > 2);
  }

  $effect(() => {
    if (model.hovered?.from === "structure") return;
    const index = rows.findIndex(({ node }) => node.id === model.active?.id);
    if (index >= 0) untrack(() => list.reveal(index));
  });

  function spotOf({ id, record }: Node): Spot {
    return { id, record, from: "structure" };
  }

  function select(node: Node): void {
    // The rows on the way to it stay open, so that nothing moves under the pointer or the cursor.
    for (const parent of revealed) toggled.set(placeOf(parent), true);
    model.select(spotOf(node));
  }

  function toggle({ node, isOpen }: Row): void {
    select(node);
    toggled.set(placeOf(node), !isOpen);
  }

  function rowAt({ target }: Event): Row | undefined {
    return rows[Number((target as Element).closest<HTMLElement>("[data-index]")?.dataset.index)];
  }

  function onclick(event: MouseEvent): void {
    const row = rowAt(event);
    if (!row) return;
    const isToggle = row.isOpen === false || (event.target as Element).closest("[data-twisty]");
    if (isToggle) toggle(row);
    else select(row.node);
  }

  function onkeydown(event: KeyboardEvent): void {
    const row = rows[selectedIndex];
    const { key } = event;
    let to = movedBy(event, selectedIndex, { count: rows.length, rowsInView: list.rowsInView() });
    if (row && ["ArrowLeft", "ArrowRight", "Enter", " "].includes(key)) {
      event.preventDefault();
      if (key === "ArrowLeft" && !row.isOpen) {
        to = rows.findLastIndex(({ depth }, at) => at < selectedIndex && depth < row.depth);
      } else if (key === "ArrowRight" && row.isOpen) to = selectedIndex + 1;
      else if (row.isOpen !== undefined) toggle(row);
    }
    if (to !== undefined && to >= 0) select(rows[to]!.node);
  }
</script>

<div>
  <VirtualList
    bind:this={list}
    count={rows.length}
    rowHeight={23}
    role="tree"
    aria-label="Structure"
    active={{ id: `${idPrefix}-${selectedIndex}`, row: selectedIndex }}
    tabindex={0}
    {onkeydown}
    {onclick}
    onpointermove={(event) => {
      const node = rowAt(event)?.node;
      if (node?.id !== model.hovered?.id) model.hovered = node && spotOf(node);
    }}
    onpointerleave={() => (model.hovered = undefined)}
  >
    {#snippet row(index: number)}
      {#if rows[index]}
        <StructureRow {model} row={rows[index]} {index} id="{idPrefix}-{index}" />
      {/if}
    {/snippet}
  </VirtualList>
</div>

<style>
  div {
    padding: 8px 3px;
  }
</style>
