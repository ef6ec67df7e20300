<!-- @component Says why there is nothing here. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { children }: { children: Snippet } = $props();
</script>

<div class="muted">{@render children()}</div>

<style>
  div {
    display: grid;
    place-items: center;
    gap: 8px;
    padding: 48px 24px;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
