<!-- @component The first few mistakes in an editor's text, in words, each with a link to its line. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Mistake } from "../codec/contract.js";
  import { figure, visible } from "../ui/format.js";
  import Remark from "../ui/Remark.svelte";
  import type JsonEditor from "./JsonEditor.svelte";

  interface Props {
    mistakes: readonly Mistake[];
    editor: ReturnType<typeof JsonEditor> | undefined;
    /** The ways past them. */
    children?: Snippet;
  }

  const { mistakes, editor, children }: Props = $props();
  const MOST = 3;
</script>

{#if mistakes.length > 0}
  <Remark tone="error">
    {#each mistakes.slice(0, MOST) as mistake, at (at)}
      <p>
        {visible(mistake.message)}
        {#if editor && mistake.to > 0}
          <button class="link" onclick={() => editor.show(mistake)}>
            Go to line {figure(editor.lineOf(mistake))}
          </button>
        {/if}
      </p>{/each}
    {#if mistakes.length > MOST}<p>And {mistakes.length - MOST} more.</p>{/if}
    {@render children?.()}
  </Remark>
{/if}
