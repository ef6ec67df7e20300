<!-- @component An editor for JSON, with mistakes marked in place. Its code loads on demand. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Blank from "../ui/Blank.svelte";
  import type { EditorProps } from "./editor.js";

  const props: EditorProps = $props();
</script>

<div class="editor">
  {#await import("./editor.js") then { mountEditor }}
    <div
      {@attach (host) => {
        const editor = untrack(() => mountEditor(host, props));
        $effect(() => editor.setText(props.text));
        $effect(() => editor.mark(props.mistakes));
        return () => editor.destroy();
      }}
    ></div>
  {:catch}
    <Blank>The editor could not be loaded. Reload the page.</Blank>
  {/await}
</div>

<style>
  .editor {
    height: var(--editor-height, 310px);
    background: var(--sunken);

    > div {
      height: 100%;
    }
  }
</style>
