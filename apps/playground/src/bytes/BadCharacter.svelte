<!-- @component Points at the character that is neither hex nor base64, among its neighbours. -->
<script lang="ts">
  import type { Mistake } from "../codec/contract.js";
  import { visible } from "../ui/format.js";
  import Remark from "../ui/Remark.svelte";

  interface Props {
    mistake: Mistake;
    /** Undefined for a file. */
    text: string | undefined;
    onshow: () => void;
  }

  const { mistake, text, onshow }: Props = $props();
  const { message, from, to } = $derived(mistake);
  const CONTEXT = 14;
  const piece = (start: number, end: number): string =>
    visible(text!.slice(Math.max(start, 0), end).replace(/[\r\n\t]/g, " "));
</script>

<Remark tone="error">
  <p>{visible(message)}</p>
  {#if text !== undefined}
    <button class="clipped mono" title="Select it" onclick={onshow}>
      {piece(from - CONTEXT, from)}<mark>{piece(from, to)}</mark>{piece(to, to + CONTEXT)}
    </button>
  {/if}
</Remark>

<style>
  button {
    max-width: 100%;
    margin-top: 6px;
    padding: 4px 8px;
    border-radius: 6px;
    background: var(--surface);
    color: var(--text);
  }

  mark {
    padding: 1px 2px;
    background: var(--red);
    color: var(--surface);
    font-weight: 700;
  }
</style>
