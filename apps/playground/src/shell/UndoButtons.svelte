<!-- @component Brings back work that an example, a file or a link has replaced. -->
<script lang="ts">
  import Redo from "@lucide/svelte/icons/redo-2";
  import Undo from "@lucide/svelte/icons/undo-2";
  import type { WorkHistory } from "./work-history.svelte.js";

  const { history }: { history: WorkHistory } = $props();
</script>

{#if history.earlier.length > 0}
  <button class="button" title="Bring back what was replaced" onclick={() => history.undo()}>
    <Undo size={14} /> Undo
  </button>
{/if}
{#if history.later.length > 0}
  <button class="button icon" aria-label="Redo" title="Redo" onclick={() => history.redo()}>
    <Redo size={14} />
  </button>
{/if}
