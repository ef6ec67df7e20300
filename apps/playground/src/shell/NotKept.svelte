<!-- @component Warns of work that a reload would lose. -->
<script lang="ts">
  import Remark from "../ui/Remark.svelte";
  import type { Keeper } from "./keeper.svelte.js";

  const { keeper }: { keeper: Keeper } = $props();
</script>

{#if keeper.isTooLarge}
  <Remark tone="warning">
    This is too large for the tab to keep. After a reload, open it again.
  </Remark>
{/if}
