<!-- @component Paste or drop bytes, and see what each one means. -->
<script lang="ts">
  import DefinitionCard from "../definition/DefinitionCard.svelte";
  import ByteShares from "../inspector/ByteShares.svelte";
  import Inspector from "../inspector/Inspector.svelte";
  import RecordTable from "../inspector/RecordTable.svelte";
  import VerdictBar from "../inspector/VerdictBar.svelte";
  import Outcome from "../ui/Outcome.svelte";
  import Progress from "../ui/Progress.svelte";
  import Segmented from "../ui/Segmented.svelte";
  import Stepper from "../ui/Stepper.svelte";
  import Actions from "./Actions.svelte";
  import Advice from "./Advice.svelte";
  import InputCard from "./InputCard.svelte";
  import { bytesSession as session } from "./session.svelte.js";

  const { model } = $derived(session);
  const isStale = $derived(session.mistake !== undefined);
</script>

<div class="workbench" aria-busy={session.job.progress !== undefined}>
  <div class="stack inputs">
    <InputCard />
    <DefinitionCard
      source={session.definition}
      report={session.definitionReport}
      {model}
      onchange={(source) => session.setDefinition(source)}
    />
    {#if model?.report.shares}
      <Outcome value={model.report.shares} {isStale}>
        {#snippet children(shares)}<ByteShares {shares} />{/snippet}
      </Outcome>
    {/if}
  </div>

  <Outcome
    value={model}
    {isStale}
    hint={session.definitionReport &&
      "Paste some bytes or choose an example, and see what each one means."}
  >
    {#snippet children(model)}
      {const { compression, place, definition, records } = $derived(model.report)}
      <VerdictBar {model}>
        {#snippet actions()}<Actions {model} />{/snippet}
        <Advice report={model.report} />
      </VerdictBar>
      <Inspector {model}>
        {#snippet controls()}
          {#if compression}
            <Segmented
              label="Layer"
              options={{ inflated: "Inflated", wrapper: "As stored" }}
              value={session.reading.wrapper ? "wrapper" : "inflated"}
              onchange={(layer) => session.read({ wrapper: layer === "wrapper" })}
            />
          {/if}
          {#if place}
            <Stepper
              noun="PAC"
              index={place.index}
              count={place.count}
              onchange={(pac) => session.read({ pac })}
            />
          {/if}
        {/snippet}
      </Inspector>
      {#if definition && records.sound > 0}<RecordTable {model} fields={definition.fields} />{/if}
    {/snippet}
  </Outcome>
</div>
<Progress job={session.job} />
