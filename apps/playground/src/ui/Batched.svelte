<!-- @component A list of rows of any height, drawn a batch at a time. -->
<script lang="ts" generics="Item">
  import type { Snippet } from "svelte";
  import { figure } from "./format.js";

  interface Props {
    items: readonly Item[];
    batch: number;
    item: Snippet<[Item, index: number]>;
  }

  const { items, batch, item }: Props = $props();
  let batches = $state(1);
  const left = $derived(items.length - batches * batch);
</script>

{#each items.slice(0, batches * batch) as each, index (index)}{@render item(each, index)}{/each}
{#if left > 0}
  <div>
    <button class="button" onclick={() => batches++}>Show more ({figure(left)} left)</button>
  </div>
{/if}

<style>
  div {
    padding: 10px;
    text-align: center;
  }
</style>
