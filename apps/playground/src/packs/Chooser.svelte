<!-- @component What shows until there is a pack. -->
<script lang="ts">
  import FileArchive from "@lucide/svelte/icons/file-archive";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import Lock from "@lucide/svelte/icons/lock";
  import FileButton from "../ui/FileButton.svelte";
  import { packSession as session } from "./session.svelte.js";
</script>

<section>
  <span class="psi" aria-hidden="true">ψ</span>
  <h2>Drop a .psi pack here</h2>
  <p class="muted">
    A folder or a zip. You will see who it says it is, what boots it, its sections and messages, and
    anything that is wrong with it. A ChatGPT or Claude export, a SOUL.md workspace or a character
    card can be made into one.
  </p>
  <div class="cluster">
    <FileButton class="primary" folder onfiles={(files) => session.openFolder(files)}>
      <FolderOpen size={15} /> Choose a folder
    </FileButton>
    <FileButton onfiles={([file]) => session.open({ file: file! })}>
      <FileArchive size={15} /> Choose a file
    </FileButton>
    <button class="button" onclick={() => session.open("example")}>Open the example</button>
  </div>
  <p class="muted promise">
    <Lock size={13} /> Sealed sections are never read. Nothing is uploaded or stored, even if your browser’s
    chooser says “upload”.
  </p>
</section>

<style>
  section {
    display: grid;
    justify-items: center;
    gap: 12px;
    max-width: 760px;
    margin: clamp(0px, 5vw - 20px, 64px) auto 0;
    padding: clamp(32px, 6vw, 64px) 20px 36px;
    border: 1.5px dashed var(--strong-line);
    border-radius: 16px;
    background: var(--surface);
    text-align: center;
  }

  .psi {
    width: 64px;
    border-radius: 18px;
    background: color-mix(in srgb, var(--accent) 12%, var(--surface));
    color: var(--accent);
    font:
      38px/52px Georgia,
      serif;
    padding-bottom: 12px;
  }

  h2 {
    font-size: 22px;
    font-weight: 650;
    letter-spacing: -0.02em;
  }

  p {
    max-width: 460px;
    text-wrap: balance;
  }

  .cluster {
    justify-content: center;
    margin-top: 10px;

    :global(.button) {
      height: 36px;
      padding-inline: 14px;
    }
  }

  .promise {
    margin-top: 24px;
    font-size: 12.5px;

    :global(svg) {
      vertical-align: -2px;
    }
  }
</style>
