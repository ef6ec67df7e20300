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
    <button class="link" onclick={() => session.setOptions(options)}>
      {visible(described(options))}
    </button>
    {visible(outcome)}
  </p>
{/each}
