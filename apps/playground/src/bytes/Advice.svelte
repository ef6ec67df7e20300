<!-- @component What to do next about the bytes, where there is something. -->
<script lang="ts">
  import type { Report } from "../codec/contract.js";
  import { visible } from "../ui/format.js";
  import Remark from "../ui/Remark.svelte";
  import { bytesSession as session } from "./session.svelte.js";

  const { report }: { report: Report } = $props();
  const { kind, header, definition, fault } = $derived(report);
  const isAnother = $derived(
    definition !== undefined && definition.digest !== session.definitionReport?.summary?.digest,
  );
</script>

{#if header && !definition}
  <Remark tone="warning">
    Its records need the Definition whose digest is <code>{header.digest}</code>. Drop that here as
    the producer’s exact CBOR: even the order of keys changes a digest.
  </Remark>
{:else if kind === "frames" && !definition}
  <Remark tone="warning">
    This is not a PAC or a Definition, so it is taken for frames. A frame does not name its
    Definition: supply a valid one.
  </Remark>
{:else if definition && isAnother}
  <Remark tone="accent">
    {#if kind === "definition"}
      Any PAC that has this Definition’s digest can now be read.
    {:else}
      Matched by digest to <code>{visible(definition.name)}</code>, which was loaded earlier.
    {/if}
    <button class="link" onclick={() => session.adopt(definition.digest)}>
      Use this Definition
    </button>
  </Remark>
{/if}
{#if header && fault?.code === "extension-required"}
  <Remark tone="plain">
    Only the application that owns the extension knows what it changes.
    <button class="link" onclick={() => session.read({ supported: header.required })}>
      Read the records anyway
    </button>
  </Remark>
{/if}
