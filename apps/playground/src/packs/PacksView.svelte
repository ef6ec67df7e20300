<!-- @component Drop a .psi pack, and read all of it that is not sealed. -->
<script lang="ts">
  import Progress from "../ui/Progress.svelte";
  import BootPage from "./BootPage.svelte";
  import Chooser from "./Chooser.svelte";
  import MessagesPage from "./MessagesPage.svelte";
  import Overview from "./Overview.svelte";
  import SearchPage from "./SearchPage.svelte";
  import SectionCard from "./SectionCard.svelte";
  import { packSession as session } from "./session.svelte.js";
  import Sidebar from "./Sidebar.svelte";

  const { pack } = $derived(session);
</script>

<div class="view" aria-busy={session.job.progress !== undefined}>
  {#if pack}
    {const { page } = $derived(pack)}
    <div class="workbench">
      <Sidebar {pack} />
      <div class="stack">
        {#key page}
          {#if page.name === "overview"}
            <Overview {pack} />
          {:else if page.name === "boot"}
            <BootPage />
          {:else if page.name === "messages"}
            <MessagesPage {pack} line={page.line} />
          {:else if page.name === "custody"}
            <SectionCard section="CUSTODY.md" absent="This pack keeps no record of custody." />
          {:else if page.name === "section"}
            <SectionCard section={page.section} line={page.line} />
          {:else}
            <SearchPage {pack} />
          {/if}
        {/key}
      </div>
    </div>
  {:else}
    <Chooser />
  {/if}
</div>
<Progress job={session.job} />

<style>
  .view {
    --side: 300px;
    max-width: 1180px;
    margin-inline: auto;
  }
</style>
