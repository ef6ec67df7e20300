<!-- @component Brings back work that an example, a file or a link has replaced. -->
<script lang="ts">
  import Redo from "@lucide/svelte/icons/redo-2";
  import Undo from "@lucide/svelte/icons/undo-2";
  import type { Keeper } from "./keeper.svelte.js";

  const { keeper }: { keeper: Keeper } = $props();
</script>

{#if keeper.earlier.length > 0}
  <button class="button" title="Bring back what was replaced" onclick={() => keeper.undo()}>
    <Undo size={14} /> Undo
  </button>
{/if}
{#if keeper.later.length > 0}
  <button class="button icon" aria-label="Redo" title="Redo" onclick={() => keeper.redo()}>
    <Redo size={14} />
  </button>
{/if}
