<!-- @component Makes the whole window take files and folders. -->
<script lang="ts">
  import { takeDrop } from "./intake.js";
  import { notice } from "./notice.svelte.js";

  /** Entering a child comes before leaving its parent, so this is 0 only outside the window. */
  let depth = $state(0);

  /** Runs a handler for a drag of files, in place of what the browser or the editor would do. */
  function forFiles(handle: (transfer: DataTransfer) => void): (event: DragEvent) => void {
    return (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      handle(event.dataTransfer);
    };
  }
</script>

<svelte:window
  ondragentercapture={forFiles(() => depth++)}
  ondragleavecapture={forFiles(() => depth--)}
  ondragovercapture={forFiles((transfer) => (transfer.dropEffect = "copy"))}
  ondropcapture={forFiles((transfer) => {
    depth = 0;
    takeDrop(transfer).catch((error: unknown) => notice.complain(error));
  })}
/>

{#if depth > 0}
  <div>
    <strong>Drop to open</strong>
    <span class="muted">
      Frames, PACs, a Definition, records, a .psi pack or an export to import
    </span>
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 9;
    inset: 12px;
    display: grid;
    place-content: center;
    border: 2px dashed var(--accent);
    border-radius: 16px;
    background: color-mix(in srgb, var(--surface) 92%, transparent);
    pointer-events: none;
    text-align: center;
  }

  strong {
    font-size: 22px;
  }
</style>
