<!-- @component A tinted line across a card: a mistake, a caution or an aside. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    tone: "error" | "warning" | "accent" | "plain";
    children: Snippet;
  }

  const { tone, children }: Props = $props();
</script>

<div data-tone={tone} role={tone === "error" ? "alert" : "note"}>{@render children()}</div>

<style>
  div {
    padding: 9px 14px;
    background: color-mix(in srgb, var(--ink) 8%, var(--surface));
    color: var(--ink);
    font-size: 12.5px;
    overflow-wrap: anywhere;
  }
</style>
