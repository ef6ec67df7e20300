<!-- @component Shows the page's notice, and any error that nothing else has handled. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { notice } from "./notice.svelte.js";
</script>

<svelte:window
  onerror={(event) => {
    if (event instanceof ErrorEvent && event.error) notice.complain(event.error);
  }}
  onunhandledrejection={({ reason }) => notice.complain(reason)}
/>

<div role="status" aria-label="Notice">
  {#if notice.current}
    <p data-tone={notice.current.tone}>
      {notice.current.text}
      {#if notice.current.toCopy !== undefined}
        {#key notice.current}
          <textarea
            class="field mono"
            aria-label="Text to copy"
            readonly
            value={notice.current.toCopy}
            {@attach (box) => {
              box.focus();
              box.select();
            }}></textarea>
        {/key}
      {/if}
      <button class="button quiet icon" aria-label="Dismiss" onclick={() => notice.dismiss()}>
        <X size={16} />
      </button>
    </p>
  {/if}
</div>

<style>
  textarea {
    flex: none;
    width: 40%;
    resize: none;
    white-space: pre;
    overflow: hidden;
  }

  p {
    position: fixed;
    z-index: 6;
    bottom: 20px;
    left: 50%;
    display: flex;
    align-items: center;
    gap: 8px;
    width: max-content;
    max-width: min(560px, 100vw - 24px);
    padding: 6px 6px 6px 14px;
    border: 1px solid color-mix(in srgb, var(--ink) 40%, var(--surface));
    border-radius: var(--radius);
    background: var(--wash);
    box-shadow: 0 8px 28px #0003;
    color: var(--ink);
    font-weight: 500;
    overflow-wrap: anywhere;
    translate: -50%;
  }
</style>
