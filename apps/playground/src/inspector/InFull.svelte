<!-- @component The whole name and value of a part, where a row has no room for them. -->
<script lang="ts">
  import { escapeLine, escapeText } from "@pilpack/core/escape";
  import type { Node } from "../codec/contract.js";
  import Batched from "../ui/Batched.svelte";

  const { node }: { node: Node } = $props();

  /** What a narrow row shows of a name, and of a value. */
  const [SHORT_NAME, SHORT_VALUE] = [16, 30];
  /** As much as is laid out at once. */
  const PIECE = /[^]{1,20000}/gu;

  const value = $derived(node.text ?? node.meaning);
  const isValue = $derived(node.children.length === 0 && !node.bits && !node.isFaulty);
  const isLong = $derived(
    node.label.length > SHORT_NAME || (isValue && value.length > SHORT_VALUE),
  );
</script>

{#if isLong}
  {#key node.id}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <div role="group" aria-label="In full" tabindex="0">
      <strong>{escapeLine(node.label)}</strong>
      <Batched items={value.match(PIECE) ?? []} batch={1}>
        {#snippet item(piece)}<code>{escapeText(piece)}</code>{/snippet}
      </Batched>
    </div>
  {/key}
{/if}

<style>
  div {
    max-height: 220px;
    padding: 8px 14px;
    overflow: auto;
    border-top: 1px solid var(--line);
    font-size: 12.5px;
    overflow-wrap: anywhere;
  }

  strong {
    display: block;
    font-weight: 600;
  }

  code {
    white-space: pre-wrap;
  }
</style>
