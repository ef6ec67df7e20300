<!-- @component Paste or drop bytes, and see what each one means. -->
<script lang="ts">
  import DefinitionCard from "../definition/DefinitionCard.svelte";
  import ByteShares from "../inspector/ByteShares.svelte";
  import Inspector from "../inspector/Inspector.svelte";
  import RecordTable from "../inspector/RecordTable.svelte";
  import VerdictBar from "../inspector/VerdictBar.svelte";
  import CaseVerdict from "../shell/CaseVerdict.svelte";
  import Outcome from "../ui/Outcome.svelte";
  import Progress from "../ui/Progress.svelte";
  import Segmented from "../ui/Segmented.svelte";
  import Stepper from "../ui/Stepper.svelte";
  import Actions from "./Actions.svelte";
  import Advice from "./Advice.svelte";
  import InputCard from "./InputCard.svelte";
  import { bytesSession as session } from "./session.svelte.js";

  const { model, isStale, caseResult } = $derived(session);
  const isBusy = $derived(session.job.progress !== undefined);
  const given = $derived(
    session.isBorrowed ? undefined : session.definitionReport?.summary?.digest,
  );
  const own = $derived(session.ownDefinition);
</script>

<div class="workbench" aria-busy={isBusy}>
  <div class="stack inputs">
    <InputCard />
    <DefinitionCard
      source={own?.source ?? session.definition}
      report={own?.report ?? session.definitionReport}
      {model}
      onchange={(source) => session.setDefinition(source)}
      onopen={(source) => session.openDefinition(source)}
    />
    {#if model?.report.shares}
      <Outcome value={model.report.shares} {isStale}>
        {#snippet children(shares)}<ByteShares {shares} />{/snippet}
      </Outcome>
    {/if}
  </div>

  <div class="stack">
    {#if caseResult}<CaseVerdict {caseResult} />{/if}
    <Outcome
      value={model}
      {isStale}
      hint={isBusy || caseResult || !session.definitionReport
        ? undefined
        : "Paste some bytes or choose an example, and see what each one means."}
    >
      {#snippet children(model)}
        {const { compression, gzip, pacs, segments, fields, records } = $derived(model.report)}
        {#if !caseResult}
          <VerdictBar {model} {given}>
            {#snippet actions()}<Actions {model} />{/snippet}
            <Advice report={model.report} {given} />
          </VerdictBar>
        {/if}
        <Inspector {model}>
          {#snippet controls()}
            {#if (compression && !session.reading.wrapper) ?? gzip}
              <small class="muted">Offsets count inflated bytes</small>
            {/if}
            {#if compression}
              <Segmented
                label="Layer"
                options={{ inflated: "Inflated", wrapper: "As stored" }}
                value={session.reading.wrapper ? "wrapper" : "inflated"}
                onchange={(layer) => session.read({ wrapper: layer === "wrapper" })}
              />
            {/if}
            {#if pacs && pacs.count > 1}
              <Stepper
                noun="PAC"
                first={0}
                index={Math.min(model.segment, pacs.count - 1)}
                count={pacs.count}
                onchange={(pac) => model.select({ offset: segments[pac]!.start })}
              />
            {/if}
          {/snippet}
        </Inspector>
        {#if fields && records.sound > 0}<RecordTable {model} {fields} />{/if}
      {/snippet}
    </Outcome>
  </div>
</div>
<Progress job={session.job} />
