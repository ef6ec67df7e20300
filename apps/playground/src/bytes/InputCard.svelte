<!-- @component Where bytes come in: typed, pasted, from a file or from an example. -->
<script lang="ts">
  import Upload from "@lucide/svelte/icons/upload";
  import { MOST_TYPED_CHARACTERS } from "../codec/input.js";
  import { takeBytes } from "../shell/intake.js";
  import NotKept from "../shell/NotKept.svelte";
  import UndoButtons from "../shell/UndoButtons.svelte";
  import Card from "../ui/Card.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import FileChip from "../ui/FileChip.svelte";
  import Select from "../ui/Select.svelte";
  import BadCharacter from "./BadCharacter.svelte";
  import { bytesSession as session } from "./session.svelte.js";
  import { EXAMPLES, FORMATS, READ_AS, SPELLINGS } from "./settings.js";

  const { spelling, reading } = $derived(session);
  const detected = $derived(
    spelling && !reading.format ? `${SPELLINGS[spelling]} (detected)` : "Detect the spelling",
  );

  let box = $state<HTMLTextAreaElement>();

  /** A long paste never reaches the box, which would take seconds to lay it out. */
  function onpaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (!box || pasted.length <= MOST_TYPED_CHARACTERS) return;
    event.preventDefault();
    const text =
      box.value.slice(0, box.selectionStart) + pasted + box.value.slice(box.selectionEnd);
    session.open({ input: { text }, reading: { readAs: reading.readAs } });
  }

  function showMistake(): void {
    const { from, to } = session.mistake!;
    // A box scrolls to its caret as it takes the focus, and not to a selection.
    box!.blur();
    box!.setSelectionRange(from, from);
    box!.focus();
    box!.setSelectionRange(from, to);
  }
</script>

<Card title="Input">
  {#snippet controls()}
    <UndoButtons history={session.history} />
    <Select
      label="Example"
      placeholder="Examples"
      options={EXAMPLES}
      value={session.example}
      onchange={(example) => session.showExample(example)}
    />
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
    <BadCharacter mistake={session.mistake} onshow={box ? showMistake : undefined} />
  {/if}
  <NotKept history={session.history} />
  <footer>
    {#if !session.input.file || spelling || session.mistake}
      <Select
        label="Spelling"
        options={{ detect: detected, ...FORMATS }}
        value={reading.format ?? "detect"}
        onchange={(format) => session.read({ format: format === "detect" ? undefined : format })}
      />
    {/if}
    <Select
      label="Read as"
      options={READ_AS}
      value={reading.readAs ?? "detect"}
      onchange={(readAs) => session.read({ readAs })}
    />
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
