<!-- @component A Definition's digest in full, which a click copies. -->
<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import { copy } from "../shell/notice.svelte.js";

  const { digest }: { digest: string } = $props();
</script>

<div role="group" aria-label="Digest">
  <span class="muted">SHA-256</span>
  <code>{digest}</code>
  <button
    class="button quiet icon"
    aria-label="Copy the digest"
    title="Copy the digest"
    onclick={() => copy("Digest", digest)}
  >
    <Copy size={14} />
  </button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 8px 8px 8px 14px;
    border-top: 1px solid var(--line);
    font-size: 11px;
    white-space: nowrap;
  }

  code {
    max-width: 32.5ch;
    margin-inline-end: auto;
    font-size: 10.5px;
    line-height: 15px;
    white-space: normal;
    word-break: break-all;
  }
</style>
