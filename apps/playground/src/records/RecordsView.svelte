<!-- @component Edit or drop records, and watch their bytes change. -->
<script lang="ts">
  import DefinitionCard from "../definition/DefinitionCard.svelte";
  import Inspector from "../inspector/Inspector.svelte";
  import RecordTable from "../inspector/RecordTable.svelte";
  import VerdictBar from "../inspector/VerdictBar.svelte";
  import CopyLink from "../shell/CopyLink.svelte";
  import Outcome from "../ui/Outcome.svelte";
  import Progress from "../ui/Progress.svelte";
  import Remark from "../ui/Remark.svelte";
  import Segmented from "../ui/Segmented.svelte";
  import Downloads from "./Downloads.svelte";
  import RecordsCard from "./RecordsCard.svelte";
  import { CONTAINERS, recordsSession as session } from "./session.svelte.js";
  import SizeChart from "./SizeChart.svelte";

  const { definition, definitionReport, reasons, model, sizes } = $derived(session);
  const isBusy = $derived(session.job.progress !== undefined);
</script>

<div class="workbench" aria-busy={isBusy}>
  <div class="stack inputs">
    <RecordsCard />
    <DefinitionCard
      source={definition}
      report={definitionReport}
      {model}
      {reasons}
      onchange={(source) => session.setDefinition(source)}
      onopen={(source) => session.openDefinition(source)}
    >
      {#if definition}
        <Remark tone="plain">
          Your own Definition.
          <button class="link" onclick={() => session.openDefinition(undefined)}>
            Infer one instead
          </button>
        </Remark>
      {:else if definitionReport}
        <Remark tone="accent">Inferred from the records. Edit it to make it your own.</Remark>
      {/if}
    </DefinitionCard>
  </div>

  <Outcome
    value={model}
    isStale={session.isStale}
    hint={isBusy
      ? undefined
      : "Paste JSON or a table, or drop a file. A Definition is inferred for its records."}
  >
    {#snippet children(model)}
      <VerdictBar {model}>
        {#snippet actions()}
          {#if definitionReport?.summary}<Downloads definition={definitionReport.summary} />{/if}
          <CopyLink view="records" {session} />
        {/snippet}
      </VerdictBar>
      <Inspector {model}>
        {#snippet controls()}
          <Segmented
            label="Container"
            options={CONTAINERS}
            value={session.container}
            onchange={(container) => session.setContainer(container)}
          />
        {/snippet}
      </Inspector>
      <Outcome value={sizes} isStale={session.areSizesStale && !session.isStale}>
        {#snippet children(sizes)}
          <SizeChart {sizes} definitionBytes={definitionReport?.summary?.cbor.length ?? 0} />
        {/snippet}
      </Outcome>
      {const { fields, records } = $derived(model.report)}
      {#if fields && records.sound > 0}<RecordTable
          {model}
          {fields}
          verbatim={session.options.verbatim}
        />{/if}
    {/snippet}
  </Outcome>
</div>
<Progress job={session.job} />

<style>
  .workbench {
    --side: clamp(340px, 28vw, 520px);
    --editor-height: clamp(240px, 100vh - 600px, 560px);
  }
</style>
