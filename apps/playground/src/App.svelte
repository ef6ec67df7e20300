<script lang="ts">
  import BytesView from "./bytes/BytesView.svelte";
  import { bytesSession } from "./bytes/session.svelte.js";
  import { recordsSession } from "./records/session.svelte.js";
  import DropTarget from "./shell/DropTarget.svelte";
  import { recallDefinitions } from "./shell/given-definitions.js";
  import { fromPayload } from "./shell/link.js";
  import { notice } from "./shell/notice.svelte.js";
  import NoticeBar from "./shell/NoticeBar.svelte";
  import { route, VIEWS } from "./shell/route.svelte.js";
  import TopBar from "./shell/TopBar.svelte";
  import Lazy from "./ui/Lazy.svelte";

  recallDefinitions();

  const view = $derived(route.current.view);

  async function enter({ view, payload }: typeof route.current): Promise<void> {
    if (view !== "bytes" && view !== "records") return;
    const session = view === "bytes" ? bytesSession : recordsSession;
    const linked =
      payload && (await fromPayload(payload).catch((error: unknown) => notice.complain(error)));
    session.history.start();
    if (payload) route.dropPayload();
    if (!linked) return;
    session.history.setAside();
    session.show(linked);
  }

  $effect(() => {
    const { current } = route;
    // Out of the effect, so that it depends on the route and not on the sessions.
    queueMicrotask(() => void enter(current));
  });
</script>

<svelte:head><title>{VIEWS[view]} · pilpack playground</title></svelte:head>

<div>
  <TopBar />
  <main>
    {#if view === "bytes"}
      <BytesView />
    {:else if view === "records"}
      <Lazy load={() => import("./records/RecordsView.svelte")} />
    {:else if view === "packs"}
      <Lazy load={() => import("./packs/PacksView.svelte")} />
    {:else}
      <Lazy load={() => import("./conformance/ConformanceView.svelte")} />
    {/if}
  </main>
</div>
<DropTarget />
<NoticeBar />

<style>
  div {
    --margin: max(clamp(10px, 1.4vw, 20px), (100vw - 1720px) / 2);
  }

  main {
    padding: 16px var(--margin) 32px;
  }
</style>
