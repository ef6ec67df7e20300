<!-- @component The results side of a workbench. A result that its input has left behind is greyed. -->
<script lang="ts" generics="Value">
  import type { Snippet } from "svelte";
  import Blank from "./Blank.svelte";

  interface Props {
    value: Value | undefined;
    isStale: boolean;
    /** What to say while there is no value. Leave it out if one is on its way, or it would flash. */
    hint?: string | undefined;
    children: Snippet<[Value]>;
  }

  const { value, isStale, hint, children }: Props = $props();
</script>

{#if value !== undefined}
  <div class={["stack", { stale: isStale }]} inert={isStale}>{@render children(value)}</div>
{:else if hint}
  <div class="empty"><Blank>{hint}</Blank></div>
{/if}

<style>
  .stale {
    filter: grayscale(1);
    opacity: 0.45;
    /* Not at once, or every other hex digit that is typed would make the page flash. */
    transition:
      opacity 150ms 400ms,
      filter 150ms 400ms;
  }

  .empty {
    display: grid;
    place-content: center;
    align-self: stretch;
    border: 1px dashed var(--strong-line);
    border-radius: var(--radius);
  }
</style>
