<!-- @component A button that opens the system's chooser, for files or for a folder. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    /** Needed where the button shows only an icon. */
    label?: string;
    class?: string;
    folder?: boolean;
    onfiles: (files: File[]) => void;
    children: Snippet;
  }

  const { label, class: look, folder = false, onfiles, children }: Props = $props();
  let input: HTMLInputElement;

  function take(): void {
    const files = [...(input.files ?? [])];
    // So that choosing the same file again is a change.
    input.value = "";
    if (files.length > 0) onfiles(files);
  }
</script>

<button class={["button", look]} aria-label={label} title={label} onclick={() => input.click()}>
  {@render children()}
</button>
<input bind:this={input} type="file" hidden webkitdirectory={folder} onchange={take} />
