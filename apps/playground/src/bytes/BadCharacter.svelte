<!-- @component Points at the character that is neither hex nor base64, among its neighbours. -->
<script lang="ts">
  import type { Mistake } from "../codec/contract.js";
  import { visible } from "../ui/format.js";
  import Remark from "../ui/Remark.svelte";

  /** `onshow` is undefined where the text is too long to be in the box. */
  const { mistake, onshow }: { mistake: Mistake; onshow: (() => void) | undefined } = $props();
  const [before, marked, after] = $derived(
    mistake.excerpt?.map((piece) => visible(piece.replace(/[\r\n\t]/g, " "))) ?? [],
  );
</script>

<Remark tone="error">
  <p>{visible(mistake.message)}</p>
  {#if mistake.excerpt}
    <button class="clipped mono" title={onshow && "Select it"} disabled={!onshow} onclick={onshow}>
      {before}<mark>{marked}</mark>{after}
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
