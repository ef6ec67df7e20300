<!-- @component Where records come in, as JSON. -->
<script lang="ts">
  import Upload from "@lucide/svelte/icons/upload";
  import JsonEditor from "../editor/JsonEditor.svelte";
  import Mistakes from "../editor/Mistakes.svelte";
  import Card from "../ui/Card.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import FileChip from "../ui/FileChip.svelte";
  import { recordsSession as session } from "./session.svelte.js";

  const mistakes = $derived(session.mistake ? [session.mistake] : []);
</script>

<Card title="Records as JSON">
  {#snippet controls()}
    <button class="button" onclick={() => session.setText("")}>Clear</button>
    <FileButton
      class="icon"
      label="Open a file of JSON records"
      onfiles={([file]) => void session.openFile(file!, session.definition)}
    >
      <Upload size={14} />
    </FileButton>
  {/snippet}
  {#if session.input.file}
    <FileChip file={session.input.file} onclose={() => session.setText("")} />
  {:else}
    <JsonEditor
      label="Records as JSON"
      hint="An array of objects, or one object to a line"
      text={session.input.text}
      {mistakes}
      onedit={(text) => session.setText(text)}
      oncaret={(line) => void session.followCaret(line)}
    />
  {/if}
  <Mistakes {mistakes} />
</Card>
