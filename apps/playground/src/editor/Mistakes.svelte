<!-- @component The first few mistakes in an editor's text, in words. -->
<script lang="ts">
  import type { Mistake } from "../codec/contract.js";
  import { visible } from "../ui/format.js";
  import Remark from "../ui/Remark.svelte";

  const { mistakes }: { mistakes: readonly Mistake[] } = $props();
  const MOST = 3;
</script>

{#if mistakes.length > 0}
  <Remark tone="error">
    {#each mistakes.slice(0, MOST) as { message }, at (at)}<p>{visible(message)}</p>{/each}
    {#if mistakes.length > MOST}<p>And {mistakes.length - MOST} more.</p>{/if}
  </Remark>
{/if}
