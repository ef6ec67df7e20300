<!-- @component What the bytes are and whether they are valid; if not, where and why. -->
<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import CircleHelp from "@lucide/svelte/icons/circle-help";
  import CircleX from "@lucide/svelte/icons/circle-x";
  import type { Snippet } from "svelte";
  import { counted, figure, visible } from "../ui/format.js";
  import type { InspectorModel } from "./model.svelte.js";
  import { byteNoun, placeOf, verdictOf } from "./verdict.js";

  interface Props {
    model: InspectorModel;
    /** The digest of the Definition that the user gave. */
    given?: string | undefined;
    actions: Snippet;
    /** What can be done about it. */
    children?: Snippet;
  }

  const { model, given, actions, children }: Props = $props();
  const { fault } = $derived(model.report);
  const { tone, found, state, facts } = $derived(verdictOf(model.report, given));
  const Icon = $derived({ good: CircleCheck, warning: CircleHelp, error: CircleX }[tone]);
</script>

<section aria-label="Verdict" data-tone={tone}>
  <div class="line">
    <p role="status">
      <span class="icon"><Icon size={20} /></span>
      <strong>{found}</strong>
      <span class="badge">{state}</span>
      <span class="muted facts">{facts}</span>
    </p>
    <div class="cluster">{@render actions()}</div>
  </div>
  {#if fault}
    <div class="fault">
      <p>
        <strong>{visible(fault.detail)}.</strong>
        {#if fault.offset !== undefined}
          <button class="link" onclick={() => model.select({ offset: fault.offset })}>
            At {placeOf(fault, model.report)}
          </button>
        {/if}
      </p>
      <p class="muted">The rule <code>{fault.code}</code>: {fault.rule.replaceAll("`", "")}</p>
      {#if fault.damagedPac}
        {const { start, firstRecord } = $derived(fault.damagedPac)}
        <p>
          Its PAC, from {byteNoun(model.report)}
          {figure(start)}, does not match its checksum, so none of the records in it can be trusted.
          {#if firstRecord > 0}The {counted(firstRecord, "record")} before it can.{/if}
        </p>
      {/if}
    </div>
  {/if}
  {@render children?.()}
</section>

<style>
  section {
    overflow: clip;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
  }

  .line,
  [role="status"] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
  }

  .line {
    justify-content: space-between;
    row-gap: 8px;
    padding: 8px 8px 8px 12px;
  }

  .icon {
    display: flex;
    color: var(--ink);
  }

  strong {
    font-weight: 600;
  }

  .line strong {
    font-size: 15px;
  }

  .facts {
    margin-inline-start: 2px;
    font-size: 13px;
  }

  .fault {
    padding: 10px 14px;
    background: color-mix(in srgb, var(--ink) 8%, var(--surface));
    font-size: 13px;

    strong,
    .link {
      color: var(--ink);
    }
  }
</style>
