<!-- @component Where bytes come in: typed, pasted, from a file or from an example. -->
<script lang="ts">
  import Upload from "@lucide/svelte/icons/upload";
  import type { ReadAs } from "../codec/contract.js";
  import type { Example } from "../codec/examples.js";
  import { MOST_TYPED_CHARACTERS } from "../codec/input.js";
  import Card from "../ui/Card.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import FileChip from "../ui/FileChip.svelte";
  import BadCharacter from "./BadCharacter.svelte";
  import { bytesSession as session } from "./session.svelte.js";
  import { READ_AS } from "./settings.js";

  const EXAMPLES: Record<Example, string> = {
    pac: "A PAC of payments",
    frame: "One small frame",
    adaptive: "Adaptive integers",
    compressed: "A compressed PAC",
    definition: "A Definition in CBOR",
    malformed: "A malformed frame",
    truncated: "A truncated frame",
    million: "A million records",
  };

  let box = $state<HTMLTextAreaElement>();

  /** A long paste never reaches the box, which would take seconds to lay it out. */
  function onpaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (!box || pasted.length <= MOST_TYPED_CHARACTERS) return;
    event.preventDefault();
    session.setText(
      box.value.slice(0, box.selectionStart) + pasted + box.value.slice(box.selectionEnd),
    );
  }

  function showMistake(): void {
    box?.focus();
    box?.setSelectionRange(session.mistake!.from, session.mistake!.to);
  }
</script>

<Card title="Input">
  {#snippet controls()}
    <select
      class="field"
      aria-label="Example"
      value={session.example ?? ""}
      onchange={({ currentTarget }) => session.showExample(currentTarget.value as Example)}
    >
      <option value="" disabled>Examples</option>
      {#each Object.entries(EXAMPLES) as [value, name] (value)}<option {value}>
          {name}
        </option>{/each}
    </select>
    <FileButton
      class="icon"
      label="Open a file of bytes"
      onfiles={([file]) => session.openFile(file!)}
    >
      <Upload size={14} />
    </FileButton>
  {/snippet}
  {#if session.input.file}
    <FileChip file={session.input.file} onclose={() => session.setText("")} />
  {:else}
    <textarea
      bind:this={box}
      class="mono"
      aria-label="Hex or base64"
      aria-invalid={session.mistake !== undefined}
      placeholder="Paste hex or base64, or drop a file anywhere"
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      value={session.input.text}
      oninput={({ currentTarget }) => session.setText(currentTarget.value)}
      {onpaste}></textarea>
  {/if}
  {#if session.mistake}
    <BadCharacter mistake={session.mistake} text={session.input.text} onshow={showMistake} />
  {/if}
  <footer>
    <span class="muted">Hex, base64 or a file</span>
    <select
      class="field"
      aria-label="Read as"
      value={session.reading.readAs ?? "detect"}
      onchange={({ currentTarget }) => session.read({ readAs: currentTarget.value as ReadAs })}
    >
      {#each Object.entries(READ_AS) as [value, name] (value)}<option {value}>{name}</option>{/each}
    </select>
  </footer>
</Card>

<style>
  textarea {
    display: block;
    width: 100%;
    height: 143px;
    padding: 10px 14px;
    border: 0;
    background: var(--sunken);
    line-height: 19px;
    resize: vertical;

    &::placeholder {
      color: var(--muted);
    }

    @media (width < 900px) {
      height: 86px;
    }
  }

  footer {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 8px 8px 8px 14px;
    border-top: 1px solid var(--line);
    font-size: 12.5px;
  }
</style>
