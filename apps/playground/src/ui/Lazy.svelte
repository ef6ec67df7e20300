<!-- @component Loads a component's code when it is first shown. -->
<script lang="ts">
  import type { Component } from "svelte";
  import Blank from "./Blank.svelte";

  const { load }: { load: () => Promise<{ default: Component }> } = $props();
</script>

{#await load() then { default: Loaded }}
  <Loaded />
{:catch}
  <Blank>This part of the playground could not be loaded. Reload the page.</Blank>
{/await}
