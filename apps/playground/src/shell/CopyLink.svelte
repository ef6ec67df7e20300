<!-- @component Copies an address that restores a view. -->
<script lang="ts">
  import Link from "@lucide/svelte/icons/link";
  import { type Shared, toPayload } from "./link.js";
  import { copy } from "./notice.svelte.js";

  const { view, shared }: { view: "bytes" | "records"; shared: () => Shared | Promise<Shared> } =
    $props();

  async function address(): Promise<string> {
    return new URL(`#${view}=${await toPayload(await shared())}`, location.href).href;
  }
</script>

<button class="button" onclick={() => copy("Link", address())}><Link size={14} /> Copy link</button>
