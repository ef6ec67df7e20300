<!-- @component Warns of work that a reload would lose. -->
<script lang="ts">
  import Remark from "../ui/Remark.svelte";
  import type { WorkHistory } from "./work-history.svelte.js";

  const { history }: { history: WorkHistory } = $props();
</script>

{#if history.isTooLarge}
  <Remark tone="warning">
    This is too large for the tab to keep. After a reload, open it again.
  </Remark>
{/if}
