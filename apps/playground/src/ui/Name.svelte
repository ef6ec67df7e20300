<!-- @component Someone's name for a thing, on one line. A long one loses its middle, as names tend to differ at their ends. -->
<script lang="ts">
  import { visible } from "./format.js";

  const { text }: { text: string } = $props();

  /** A name this short is seldom clipped. */
  const SHORT = 20;
  const end = $derived(text.length > SHORT ? /.{0,10}$/su.exec(text.slice(-SHORT))![0] : "");
  const start = $derived(text.slice(0, text.length - end.length));
  const whole = $derived(visible(start) + visible(end));
</script>

<!-- Its two pieces would be spoken as two words. -->
<span class="name" title={whole} {...end && { role: "img", "aria-label": whole }}>
  <span class="clipped">{visible(start)}</span>{#if end}<span class="end">{visible(end)}</span>{/if}
</span>

<style>
  .name {
    display: flex;
    min-width: 0;
    overflow: hidden;
  }

  .end {
    flex: none;
    white-space: pre;
  }
</style>
