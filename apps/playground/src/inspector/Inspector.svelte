<!-- @component The hex and the structure side by side, each pointing into the other. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Blank from "../ui/Blank.svelte";
  import Card from "../ui/Card.svelte";
  import Stepper from "../ui/Stepper.svelte";
  import Glossary from "./Glossary.svelte";
  import HexPane from "./HexPane.svelte";
  import type { InspectorModel } from "./model.svelte.js";
  import Readout from "./Readout.svelte";
  import StructurePane from "./StructurePane.svelte";

  const { model, controls: more }: { model: InspectorModel; controls?: Snippet } = $props();
  const { shown } = $derived(model.report.records);
</script>

<Card title="Every byte">
  {#snippet controls()}
    {@render more?.()}
    {#if shown > 1}
      <span class="stepper">
        <Stepper
          noun="record"
          first={0}
          index={Math.min(model.record, shown - 1)}
          count={shown}
          onchange={(record) => model.select({ record })}
        />
      </span>
    {/if}
  {/snippet}
  <div class="frame">
    {#key model.firstId}
      <div class="panes">
        <HexPane {model} />
        <div class="structure">
          {#if model.report.head.length + shown > 0}
            <StructurePane {model} />
          {:else}
            <Blank>
              {model.report.fault
                ? "Nothing could be read."
                : model.report.length === 0
                  ? "There are no bytes."
                  : "Frames mean nothing without their Definition."}
            </Blank>
          {/if}
        </div>
      </div>
    {/key}
    <Readout {model} />
    {#if shown > 0}<Glossary />{/if}
  </div>
</Card>

<style>
  .stepper {
    display: flex;
    margin-inline-start: 6px;
  }

  .frame {
    container-type: inline-size;
  }

  .panes {
    --height: clamp(325px, 100vh - 475px, 650px);
    display: grid;
    grid-template-columns: minmax(0, 56fr) minmax(0, 44fr);
  }

  .structure {
    border-inline-start: 1px solid var(--line);
  }

  @container (width < 640px) {
    .panes {
      --height: auto;
      --max-height: 250px;
      grid-template-columns: minmax(0, 1fr);
    }

    .structure {
      --height: 276px;
      --max-height: none;
      border-inline-start: 0;
      border-top: 1px solid var(--line);
    }
  }
</style>
