<!-- @component Stands in for a text box while its content is a file. -->
<script lang="ts">
  import FileIcon from "@lucide/svelte/icons/file";
  import X from "@lucide/svelte/icons/x";
  import { byteSize, visible } from "./format.js";

  const { file, onclose }: { file: File; onclose: () => void } = $props();
</script>

<div class="chip">
  <FileIcon size={22} strokeWidth={1.5} />
  <div>
    <p class="clipped name">{visible(file.name)}</p>
    <p class="muted">{byteSize(file.size)}</p>
  </div>
  <button class="button quiet icon" aria-label="Close the file" onclick={onclose}>
    <X size={16} />
  </button>
</div>

<style>
  .chip {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 12px;
    padding: 16px 8px 16px 14px;
    background: var(--sunken);
    font-size: 13px;
  }

  .name {
    font-weight: 500;
  }
</style>
