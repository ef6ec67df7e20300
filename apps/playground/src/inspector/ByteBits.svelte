<!-- @component The eight bits of one byte. In a mask they are grouped by field, and can be pointed at. -->
<script lang="ts">
  import type { Node } from "../codec/contract.js";
  import { visible } from "../ui/format.js";
  import type { InspectorModel } from "./model.svelte.js";

  const { model, offset }: { model: InspectorModel; offset: number } = $props();

  const { value, run } = $derived(model.byteAt(offset));
  const groups = $derived(
    model.trail
      .flatMap(({ children }) => children)
      .filter(({ bits, start, end }) => bits && start <= offset && offset < end),
  );

  function select({ id, record }: Node): void {
    model.select({ id, record, offset });
  }
</script>

<div role="group" aria-label="Bits of byte {offset}" data-section={run?.section ?? "frame"}>
  {#each groups as node (node.id)}
    <button
      aria-pressed={node.id === model.active?.id}
      title={visible(node.label)}
      onclick={() => select(node)}
    >
      <code>{node.bits?.digits}</code>
      <span class="clipped">{visible(node.label)}</span>
    </button>
  {:else}
    {#if value !== undefined}
      <p><code>{value.toString(2).padStart(8, "0")}</code> <span>byte {offset} = {value}</span></p>
    {/if}
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 3px;
    max-width: 100%;
  }

  button,
  p {
    display: grid;
    min-width: 0;
    padding: 4px 8px 3px;
    border-radius: 6px;
    background: var(--wash);
    color: var(--ink);
    font-size: 10.5px;
    text-align: center;
  }

  button {
    flex: 0 1 66px;
    width: 66px;
  }

  code {
    font-size: 13px;
    font-weight: 600;
    letter-spacing: 0.14em;
    line-height: 18px;
  }

  [aria-pressed="true"] {
    background: var(--ink);
    color: var(--surface);
  }
</style>
