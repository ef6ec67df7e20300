<!-- @component Saves sound records in a format for other programs. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { codec } from "../codec/client.js";
  import type { SaveFormat } from "../codec/contract.js";
  import { notice } from "../shell/notice.svelte.js";
  import { download, stemOf } from "../ui/download.js";
  import type { InspectorModel } from "./model.svelte.js";

  const { model }: { model: InspectorModel } = $props();

  const FORMATS: [format: SaveFormat, name: string, isGzipped?: boolean][] = [
    ["jsonl", "JSON Lines"],
    ["json", "JSON"],
    ["csv", "CSV"],
    ["tsv", "TSV"],
    ["parquet", "Parquet"],
    ["arrow", "Arrow"],
    ["jsonl", "JSON Lines, gzipped", true],
    ["csv", "CSV, gzipped", true],
  ];

  let chosen = $state(0);
  let isSaving = $state(false);

  async function save(): Promise<void> {
    const [format, , isGzipped = false] = FORMATS[chosen]!;
    const name = `${stemOf(model.report.definition!.name)}.${format}${isGzipped ? ".gz" : ""}`;
    isSaving = true;
    const saved = await codec.save(model.id, format, isGzipped).finally(() => (isSaving = false));
    if (!saved) return;
    download(name, saved.file);
    if (saved.notes.length > 0) notice.tell(`In ${name}: ${saved.notes.join("; ")}`);
  }
</script>

{#if model.report.canSave}
  <select class="field" aria-label="Format to save" bind:value={chosen}>
    {#each FORMATS as [, name], at (name)}<option value={at}>{name}</option>{/each}
  </select>
  <button class="button" aria-label="Download the records" disabled={isSaving} onclick={save}>
    <Download size={14} />
    Records{isSaving ? "…" : ""}
  </button>
{/if}
