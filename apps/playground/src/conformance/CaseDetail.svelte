<!-- @component One case: what it gives, what it expects and how it went. -->
<script lang="ts">
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import Card from "../ui/Card.svelte";
  import { visible } from "../ui/format.js";
  import Remark from "../ui/Remark.svelte";
  import { conformanceSession as session } from "./session.svelte.js";

  const { index }: { index: number } = $props();
  const { id, area, description, section, basis, fromReference, refusal } = $derived(
    session.entries[index]!,
  );
  const outcome = $derived(session.outcomes[index]);
</script>

<Card title="Case">
  {#snippet controls()}
    <button class="button" onclick={() => session.open(index)}>
      {area === "psi" ? "Open the pack" : "Open in the inspector"}
      <ArrowRight size={14} />
    </button>
  {/snippet}
  {#each outcome?.failures ?? [] as failure (failure)}
    <Remark tone="error">
      {visible(failure)}
    </Remark>
  {/each}
  {#if outcome?.status === "skipped"}
    <Remark tone="warning">This case needs a real disk, so a browser skips it.</Remark>
  {/if}
  <div class="body">
    <h3>{description}</h3>
    <code class="muted">{id}</code>
    <p class="cluster">
      <span class="badge" data-tone={refusal ? "warning" : "good"}>
        {refusal ? `Must be refused as ${refusal}` : "Must be accepted"}
      </span>
      <span class="badge" data-tone="plain">{section.replace(" ", " §")}</span>
      {#if basis === "ruling"}<span class="badge" data-tone="plain">By a ruling</span>{/if}
      {#if fromReference}<span class="badge" data-tone="plain">By the reference</span>{/if}
    </p>
    {#await session.facts(index) then facts}
      <dl>
        {#each facts as [name, text] (name)}
          <dt class="muted">{name}</dt>
          <dd class="mono">{text}</dd>
        {/each}
      </dl>
    {/await}
  </div>
</Card>

<style>
  .body {
    padding: 14px;
    overflow-wrap: anywhere;
  }

  h3 {
    font-size: 15px;
    font-weight: 600;
  }

  .cluster {
    gap: 6px;
    margin-top: 10px;
  }

  dt {
    margin: 14px 0 4px;
    font-size: 12px;
    font-weight: 500;
  }

  dd {
    padding: 8px 10px;
    border: 1px solid var(--line);
    border-radius: 7px;
    background: var(--sunken);
    white-space: pre-wrap;
  }
</style>
