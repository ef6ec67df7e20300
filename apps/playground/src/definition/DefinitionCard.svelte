<!-- @component A Definition, as a list of fields or as JSON to edit, and its digest. -->
<script lang="ts">
  import Upload from "@lucide/svelte/icons/upload";
  import type { Snippet } from "svelte";
  import type { DefinitionReport, DefinitionSource } from "../codec/contract.js";
  import JsonEditor from "../editor/JsonEditor.svelte";
  import Mistakes from "../editor/Mistakes.svelte";
  import type { InspectorModel } from "../inspector/model.svelte.js";
  import { definitionIn } from "../shell/intake.js";
  import Blank from "../ui/Blank.svelte";
  import Card from "../ui/Card.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import { visible } from "../ui/format.js";
  import Remark from "../ui/Remark.svelte";
  import Segmented from "../ui/Segmented.svelte";
  import Digest from "./Digest.svelte";
  import FieldList from "./FieldList.svelte";

  interface Props {
    /** Undefined while it is inferred. */
    source: DefinitionSource | undefined;
    report: DefinitionReport | undefined;
    model: InspectorModel | undefined;
    reasons?: readonly string[] | undefined;
    /** Told of each edit, and of a file that takes its place. */
    onchange: (source: DefinitionSource) => void;
    onopen: (source: DefinitionSource) => void;
    /** A remark on where it came from. */
    children?: Snippet;
  }

  const { source, report, model, reasons, onchange, onopen, children }: Props = $props();

  const summary = $derived(report?.summary);
  const mistakes = $derived(report?.mistakes ?? []);
  let editor = $state<ReturnType<typeof JsonEditor>>();
  let tab = $state<"fields" | "json">("fields");

  // Mistakes are shown in place, and the editor stays once they are mended.
  $effect(() => {
    if (mistakes.length > 0 && report?.json) tab = "json";
  });
</script>

<Card title="Definition">
  {#snippet controls()}
    <Segmented
      label="Show the Definition as"
      options={{ fields: "Fields", json: "Edit JSON" }}
      value={tab}
      onchange={(chosen) => (tab = chosen)}
    />
    <FileButton
      class="icon"
      label="Open a Definition, in JSON or CBOR"
      onfiles={([file]) => void definitionIn(file!).then(onopen)}
    >
      <Upload size={14} />
    </FileButton>
  {/snippet}
  {@render children?.()}
  {#if tab === "json"}
    {#if source?.cbor && summary}
      <Remark tone="plain">
        The exact CBOR is in use. An edit encodes it afresh, which can change the digest.
      </Remark>
    {/if}
    <JsonEditor
      bind:this={editor}
      label="Definition as JSON"
      hint="A Definition, as JSON"
      text={source?.json ?? report?.json ?? ""}
      {mistakes}
      onedit={(json) => onchange({ json })}
    />
  {:else if summary}
    <p class="title">
      <code class="clipped">{visible(summary.name)}</code>
      <span class="muted">version {summary.version}</span>
    </p>
    <FieldList definition={summary} {model} {reasons} />
  {:else if mistakes.length === 0}
    <Blank>Drop a Definition here, or write one under Edit JSON.</Blank>
  {/if}
  <Mistakes {mistakes} {editor} />
  {#if summary}<Digest digest={summary.digest} />{/if}
</Card>

<style>
  .title {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 10px;
    padding: 12px 14px 0;
    font-size: 12px;
    white-space: nowrap;

    code {
      font-weight: 600;
    }
  }
</style>
