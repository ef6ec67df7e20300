<!-- @component Saves the records as PIL, and their Definition. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { codec } from "../codec/client.js";
  import type { DefinitionSummary } from "../codec/contract.js";
  import { download, stemOf } from "../ui/download.js";
  import { recordsSession as session } from "./session.svelte.js";

  const { definition }: { definition: DefinitionSummary } = $props();

  const FILES: [name: string, ending: string, make: () => Blob | Promise<Blob>][] = [
    ["Frames", "pil", () => codec.encodedBytes("frames")],
    [
      "PAC",
      "pac",
      () => codec.encodedBytes(session.container === "compressed" ? "compressed" : "pac"),
    ],
    ["Definition", "definition.cbor", () => new Blob([definition.cbor])],
  ];
</script>

{#each FILES as [name, ending, make] (name)}
  {const file = $derived(`${stemOf(definition.name)}.${ending}`)}
  <button
    class="button"
    aria-label="Download {name}"
    title="Download {file}"
    onclick={async () => download(file, await make())}
  >
    <Download size={14} />
    {name}
  </button>
{/each}
