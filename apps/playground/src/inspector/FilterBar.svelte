<!-- @component Narrows the table to the records that meet some conditions. -->
<script lang="ts">
  import { figure, visible } from "../ui/format.js";
  import Remark from "../ui/Remark.svelte";
  import type { InspectorModel } from "./model.svelte.js";

  const { model }: { model: InspectorModel } = $props();
  const { filter, report } = $derived(model);

  function apply({ currentTarget: { value } }: { currentTarget: HTMLInputElement }): void {
    model.scrollTo(0);
    void filter.apply(value);
  }
</script>

<div class="cluster">
  <input
    class="field mono"
    type="search"
    aria-label="Filter the records"
    placeholder="Filter, as in: level>=50 and user.name~Ada"
    title="A field, one of = != < <= > >= ~ (contains), and a value. Press Enter."
    autocomplete="off"
    spellcheck="false"
    aria-invalid={filter.mistake !== undefined}
    value={filter.text}
    onchange={apply}
    oninput={(event) => event.currentTarget.value === "" && apply(event)}
  />
  <small class="muted" role="status">
    {#if filter.isBusy}
      Filtering…
    {:else if filter.matches}
      {figure(filter.matches.length)} of {figure(report.records.sound)}
    {/if}
  </small>
</div>
{#if filter.mistake}<Remark tone="error">{visible(filter.mistake)}</Remark>{/if}

<style>
  div {
    padding: 8px;
    border-bottom: 1px solid var(--line);
  }

  input {
    flex: 1;
    min-width: 0;
  }
</style>
