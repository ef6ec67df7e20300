<!-- @component Copies an address that restores a view. -->
<script lang="ts">
  import Link from "@lucide/svelte/icons/link";
  import { toPayload } from "./link.js";
  import { copy } from "./notice.svelte.js";
  import type { ViewWithWork } from "./work-history.svelte.js";

  const { view, session }: { view: "bytes" | "records"; session: ViewWithWork } = $props();

  async function address(): Promise<string> {
    return new URL(`#${view}=${await toPayload(session.work())}`, location.href).href;
  }
</script>

<button class="button" onclick={() => copy("Link", address())}><Link size={14} /> Copy link</button>
