<!-- @component One line of the structure: a part's name, and what it means. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { visible } from "../ui/format.js";
  import Name from "../ui/Name.svelte";
  import FormTag from "./FormTag.svelte";
  import type { InspectorModel } from "./model.svelte.js";
  import type { Row } from "./outline.js";

  interface Props {
    model: InspectorModel;
    row: Row;
    id: string;
    index: number;
  }

  const { model, row, id, index }: Props = $props();
  const { node, depth, isOpen } = $derived(row);
  const { bits, form } = $derived(node);
  const offset = $derived(model.report.fault?.offset ?? -1);
  const isAtFault = $derived(
    (!isOpen || node.children[0]?.bits !== undefined) &&
      !bits &&
      node.start <= offset &&
      offset < node.end,
  );
</script>

<div
  {id}
  role="treeitem"
  aria-level={depth + 1}
  aria-expanded={isOpen}
  aria-selected={node.id === model.selectedNode?.id}
  data-index={index}
  data-section={node.section}
  class={{
    row: true,
    root: depth === 0,
    lit: node.id === model.active?.id,
    related: model.relatives.includes(node),
    fault: isAtFault,
  }}
  style:--depth={depth}
>
  <span class="name">
    {#if isOpen === undefined}
      <span class="dot"></span>
    {:else}
      <span class={["twisty", { open: isOpen }]} data-twisty><ChevronRight size={13} /></span>
    {/if}
    <Name text={node.label} />
  </span>
  {#if bits}
    <code class="bits">
      {"·".repeat(bits.offset)}<b>{bits.digits}</b>{"·".repeat(
        Math.max(8 - bits.offset - bits.digits.length, 0),
      )}
    </code>
  {/if}
  {#if bits && form}
    <FormTag {form} />
  {:else}
    <span
      class={[
        "clipped meaning",
        { mono: depth > 0 && !bits && !node.children[0]?.bits && node.section !== "offsets" },
      ]}
    >
      {visible(node.meaning)}
    </span>
  {/if}
</div>

<style>
  .row {
    display: flex;
    align-items: center;
    gap: 10px;
    height: var(--row);
    padding-inline: 8px 12px;
    cursor: default;
    font-size: 12.5px;
  }

  .root .name {
    font-weight: 600;
  }

  .related {
    background: color-mix(in srgb, var(--ink) 6%, var(--surface));
  }

  .lit {
    background: var(--wash);
  }

  [aria-selected="true"] {
    box-shadow: inset 2px 0 var(--ink);
  }

  .fault {
    --ink: var(--red);
  }

  .name {
    display: flex;
    flex: none;
    align-items: center;
    width: max(min(34%, 190px), min(var(--depth) * 14px + 70px, 70%));
    height: 100%;
    padding-inline-start: calc(min(var(--depth), 10) * 14px);
  }

  .twisty,
  .dot {
    display: grid;
    flex: none;
    place-items: center;
    width: 20px;
    height: 100%;
    color: var(--ink);
  }

  .twisty {
    cursor: pointer;

    &.open :global(svg) {
      rotate: 90deg;
    }
  }

  .dot::before {
    width: 6px;
    height: 6px;
    border-radius: 2px;
    background: currentcolor;
    content: "";
  }

  .bits {
    color: var(--muted);

    b {
      color: var(--ink);
    }
  }

  .meaning {
    color: var(--muted);

    &.mono,
    .fault & {
      color: var(--ink);
    }
  }
</style>
