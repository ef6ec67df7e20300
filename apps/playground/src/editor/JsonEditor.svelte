<!-- @component An editor for JSON, with mistakes marked in place. Its code loads on demand. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Mistake } from "../codec/contract.js";
  import Blank from "../ui/Blank.svelte";
  import type { Editor, EditorProps } from "./editor.js";

  const props: EditorProps = $props();
  let mounted: Editor | undefined;

  /** The line on which a mistake starts, counted from 1. */
  export function lineOf({ from }: Mistake): number {
    return props.text.slice(0, from).split(/\r\n?|\n/).length;
  }

  /** Selects a mistake, and brings it into view. */
  export function show(mistake: Mistake): void {
    mounted?.select(mistake);
  }
</script>

<div class="editor">
  {#await import("./editor.js") then { mountEditor }}
    <div
      {@attach (host) => {
        const editor = (mounted = untrack(() => mountEditor(host, props)));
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
