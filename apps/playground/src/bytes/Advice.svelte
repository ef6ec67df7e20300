<!-- @component What to do next about the bytes, where there is something. -->
<script lang="ts">
  import type { Report } from "../codec/contract.js";
  import { isWrongDefinition } from "../inspector/verdict.js";
  import { figure, visible } from "../ui/format.js";
  import Remark from "../ui/Remark.svelte";
  import RescueOffer from "./RescueOffer.svelte";
  import { bytesSession as session } from "./session.svelte.js";

  const { report, given }: { report: Report; given: string | undefined } = $props();
  const { kind, pacs, definition, fault, records, gzip, rescue } = $derived(report);
  const shown = $derived(session.definitionReport?.summary);
  const isAnother = $derived(
    definition !== undefined &&
      !(pacs?.digests ?? [definition.digest]).includes(shown?.digest ?? ""),
  );
</script>

{#if gzip?.isBroken}
  <Remark tone="error">
    The gzip around this file is damaged or cut short. This is what could be inflated before that.
  </Remark>
{/if}
{#if rescue && fault?.code !== "extension-required"}<RescueOffer {report} {rescue} />{/if}
{#if pacs?.wanted}
  {const { pac, digest } = $derived(pacs.wanted)}
  {const isWrong = $derived(isWrongDefinition(report, given))}
  <Remark tone={isWrong ? "error" : "warning"}>
    {#if isWrong}
      <code>{visible(shown?.name ?? "")}</code> is not the Definition that this was written with.
    {/if}
    {pac === 0 ? "Its records need" : `PAC ${figure(pac)} needs`} the Definition whose digest is
    <code>{digest}</code>. Drop that here as the producer’s exact CBOR: even the order of keys
    changes a digest.
  </Remark>
{:else if kind === "frames" && !definition}
  <Remark tone="warning">
    This is not a PAC or a Definition, so it is taken for frames. A frame does not name its
    Definition: supply a valid one.
  </Remark>
{:else if kind === "frames" && definition && fault && records.sound === 0}
  <Remark tone="plain">
    Frames do not name their Definition. If these were not written with
    <code>{visible(definition.name)}</code>, that is the wrong one.
  </Remark>
{:else if definition && isAnother}
  <Remark tone="accent">
    {#if kind === "definition"}
      Any PAC that has this Definition’s digest can now be read.
    {:else if pacs?.isCarried}
      Read with <code>{visible(definition.name)}</code>, which it carries. The Definition that is
      shown is the wrong one for it.
    {:else}
      Matched by digest to <code>{visible(definition.name)}</code>, which was loaded earlier.
    {/if}
    <button class="link" onclick={() => session.adopt(definition.digest)}>
      Use this Definition
    </button>
  </Remark>
{/if}
{#if pacs && fault?.code === "extension-required"}
  <Remark tone="plain">
    Only the application that owns the extension knows what it changes.
    <button class="link" onclick={() => session.read({ supported: pacs.required })}>
      Read the records anyway
    </button>
  </Remark>
{/if}
