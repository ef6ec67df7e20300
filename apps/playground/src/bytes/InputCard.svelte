<!-- @component Where bytes come in: typed, pasted, from a file or from an example. -->
<script lang="ts">
  import Upload from "@lucide/svelte/icons/upload";
  import type { ReadAs } from "../codec/contract.js";
  import type { Example } from "../codec/examples.js";
  import { MOST_TYPED_CHARACTERS } from "../codec/input.js";
  import { takeBytes } from "../shell/intake.js";
  import { optionIn } from "../shell/link.js";
  import NotKept from "../shell/NotKept.svelte";
  import UndoButtons from "../shell/UndoButtons.svelte";
  import Card from "../ui/Card.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import FileChip from "../ui/FileChip.svelte";
  import BadCharacter from "./BadCharacter.svelte";
  import { bytesSession as session } from "./session.svelte.js";
  import { EXAMPLES, FORMATS, READ_AS, SPELLINGS } from "./settings.js";

  let box = $state<HTMLTextAreaElement>();

  /** A long paste never reaches the box, which would take seconds to lay it out. */
  function onpaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (!box || pasted.length <= MOST_TYPED_CHARACTERS) return;
    event.preventDefault();
    const text =
      box.value.slice(0, box.selectionStart) + pasted + box.value.slice(box.selectionEnd);
    session.open({ input: { text }, reading: { readAs: session.reading.readAs } });
  }

  function showMistake(): void {
    box?.focus();
    box?.setSelectionRange(session.mistake!.from, session.mistake!.to);
  }
</script>

<Card title="Input">
  {#snippet controls()}
    <UndoButtons keeper={session.keeper} />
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
      onfiles={([file]) => void takeBytes(file!)}
    >
      <Upload size={14} />
    </FileButton>
  {/snippet}
  {#if session.input.file}
    <FileChip file={session.input.file} onclose={() => session.open({ input: { text: "" } })} />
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
  <NotKept keeper={session.keeper} />
  <footer>
    {#if !session.input.file || session.spelling || session.mistake}
      {const { spelling, reading } = $derived(session)}
      <select
        class="field"
        aria-label="Spelling"
        value={reading.format ?? ""}
        onchange={({ currentTarget }) =>
          session.read({ format: optionIn(FORMATS, currentTarget.value) })}
      >
        <option value="">
          {spelling && !reading.format
            ? `${SPELLINGS[spelling]} (detected)`
            : "Detect the spelling"}
        </option>
        {#each Object.entries(FORMATS) as [value, name] (value)}<option {value}>
            {name}
          </option>{/each}
      </select>
    {/if}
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
    gap: 8px;
    padding: 8px;
    border-top: 1px solid var(--line);
    font-size: 12.5px;
  }
</style>
