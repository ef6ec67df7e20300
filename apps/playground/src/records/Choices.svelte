<!-- @component The ways to settle what a file leaves open, each a click away. -->
<script lang="ts">
  import type { Choice } from "@pilpack/convert";
  import { visible } from "../ui/format.js";
  import { described } from "./file-options.js";
  import { recordsSession as session } from "./session.svelte.js";

  const { choices }: { choices: readonly Choice[] } = $props();
</script>

{#each choices as { options, outcome }, at (at)}
  <p>
    <button class="button" onclick={() => session.setOptions(options)}>
      {visible(described(options))}
    </button>
    {visible(outcome)}
  </p>
{/each}

<style>
  p {
    margin-top: 5px;
  }

  button {
    height: auto;
    margin-inline-end: 3px;
    padding: 1px 8px;
    font-size: inherit;
    white-space: normal;
  }
</style>
