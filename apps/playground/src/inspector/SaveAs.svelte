<!-- @component Saves sound records in a format for other programs. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { codec } from "../codec/client.js";
  import type { SaveFormat } from "../codec/contract.js";
  import { notice } from "../shell/notice.svelte.js";
  import { download, stemOf } from "../ui/download.js";
  import Select from "../ui/Select.svelte";
  import type { InspectorModel } from "./model.svelte.js";

  const { model, verbatim }: { model: InspectorModel; verbatim: boolean | undefined } = $props();

  /** By the ending of the file. */
  const FORMATS = {
    jsonl: "JSON Lines",
    json: "JSON",
    csv: "CSV",
    tsv: "TSV",
    parquet: "Parquet",
    arrow: "Arrow",
    "jsonl.gz": "JSON Lines, gzipped",
    "csv.gz": "CSV, gzipped",
  };

  let ending = $state<keyof typeof FORMATS>("jsonl");
  let isSaving = $state(false);

  async function save(): Promise<void> {
    const format = ending.split(".")[0] as SaveFormat;
    const isGzipped = ending.endsWith(".gz");
    const name = `${stemOf(model.report.definition!.name)}.${ending}`;
    isSaving = true;
    const { where } = model.filter;
    const saved = await codec
      .save(model.id, { format, isGzipped, verbatim, where })
      .finally(() => (isSaving = false));
    if (!saved) return;
    download(name, saved.file);
    if (saved.notes.length > 0) notice.tell(`In ${name}: ${saved.notes.join("; ")}`);
  }
</script>

{#if model.report.canSave}
  <Select
    label="Format to save"
    options={FORMATS}
    value={ending}
    onchange={(chosen) => (ending = chosen)}
  />
  <button
    class="button"
    aria-label="Download the records"
    disabled={isSaving || model.filter.mistake !== undefined}
    onclick={save}
  >
    <Download size={14} />
    {model.filter.matches ? "Matches" : "Records"}{isSaving ? "…" : ""}
  </button>
{/if}
