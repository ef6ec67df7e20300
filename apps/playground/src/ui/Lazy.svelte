<!-- @component Loads a component's code when it is first shown. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from "svelte";
  import Blank from "./Blank.svelte";

  interface Own {
    load: () => Promise<{ default: Component<Props> }>;
    props: Props;
  }

  const { load, props }: Own = $props();
</script>

{#await load() then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <Blank>This part of the playground could not be loaded. Reload the page.</Blank>
{/await}
