<!-- @component One field of one record. -->
<script lang="ts">
  import type { Cell } from "../codec/contract.js";
  import { visible } from "../ui/format.js";
  import FormTag from "./FormTag.svelte";

  interface Props {
    cell: Cell;
    record: number;
    column: number;
    id: string;
    isSelected: boolean;
  }

  const { cell, record, column, id, isSelected }: Props = $props();
  const { form, text, inherited } = $derived(cell);
</script>

<span
  {id}
  role="gridcell"
  aria-selected={isSelected}
  data-record={record}
  data-column={column}
  class={["cell", { inherited }]}
>
  {#if form !== "absent" && form !== "null"}<code class="clipped">{visible(text)}</code>{/if}
  {#if form !== "direct" && form !== "offset"}<FormTag {form} />{/if}
</span>

<style>
  .cell {
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
    padding-inline: 10px;
  }

  .inherited {
    color: var(--orange);
  }

  [aria-selected="true"] {
    border-radius: 5px;
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }
</style>
