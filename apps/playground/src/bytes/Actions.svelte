<!-- @component The ways to take inspected bytes elsewhere. -->
<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import { codec } from "../codec/client.js";
  import type { InspectorModel } from "../inspector/model.svelte.js";
  import CopyLink from "../shell/CopyLink.svelte";
  import { copy } from "../shell/notice.svelte.js";
  import { bytesSession as session } from "./session.svelte.js";

  const { model }: { model: InspectorModel } = $props();

  /** A listing is some forty times as long as its bytes. */
  const MOST_LISTED = 64 * 1024;
</script>

{#if model.report.length <= MOST_LISTED}
  <button
    class="button"
    title="Hex with a comment on every part, which can be pasted back"
    onclick={() =>
      copy(
        "Annotated hex",
        codec.listing(model.id).then((text) => text ?? ""),
      )}
  >
    <Copy size={14} /> Copy annotated hex
  </button>
{/if}
<CopyLink view="bytes" {session} />
