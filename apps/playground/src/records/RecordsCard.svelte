<!-- @component Where records come in: as JSON or a table to edit, or as a file. -->
<script lang="ts">
  import Upload from "@lucide/svelte/icons/upload";
  import JsonEditor from "../editor/JsonEditor.svelte";
  import Mistakes from "../editor/Mistakes.svelte";
  import { takeRecords } from "../shell/intake.js";
  import NotKept from "../shell/NotKept.svelte";
  import UndoButtons from "../shell/UndoButtons.svelte";
  import Card from "../ui/Card.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import FileChip from "../ui/FileChip.svelte";
  import { visible } from "../ui/format.js";
  import Remark from "../ui/Remark.svelte";
  import Choices from "./Choices.svelte";
  import FileControls from "./FileControls.svelte";
  import { recordsSession as session } from "./session.svelte.js";

  const { mistake, notes } = $derived(session);
  const mistakes = $derived(mistake ? [mistake] : []);
  let editor = $state<ReturnType<typeof JsonEditor>>();
</script>

<Card title="Input">
  {#snippet controls()}
    <UndoButtons history={session.history} />
    <button class="button" onclick={() => session.clear()}>Clear</button>
    <FileButton
      class="icon"
      label="Open a file of records"
      onfiles={([file]) => void takeRecords(file!)}
    >
      <Upload size={14} />
    </FileButton>
  {/snippet}
  {#if session.input.file}
    <FileChip file={session.input.file} onclose={() => session.clear()} />
  {:else}
    <JsonEditor
      bind:this={editor}
      label="Records as JSON or a table"
      hint="An array of objects, one object to a line, or CSV"
      text={session.input.text}
      {mistakes}
      onedit={(text) => session.setText(text)}
      oncaret={(line, column) => void session.followCaret(line, column)}
    />
  {/if}
  <Mistakes {mistakes} {editor}><Choices choices={mistake?.choices ?? []} /></Mistakes>
  {#each notes as { message, choices } (message)}
    <Remark tone="plain">
      <p>Note: {visible(message)}</p>
      <Choices {choices} />
    </Remark>
  {/each}
  <NotKept history={session.history} />
  <FileControls />
</Card>
