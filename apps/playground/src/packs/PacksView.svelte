<!-- @component Drop a .psi pack, and read all of it that is not sealed. -->
<script lang="ts">
  import CaseVerdict from "../shell/CaseVerdict.svelte";
  import Progress from "../ui/Progress.svelte";
  import BootPage from "./BootPage.svelte";
  import Chooser from "./Chooser.svelte";
  import ImportPreview from "./ImportPreview.svelte";
  import MessagesPage from "./MessagesPage.svelte";
  import Overview from "./Overview.svelte";
  import SearchPage from "./SearchPage.svelte";
  import SectionCard from "./SectionCard.svelte";
  import { packSession as session } from "./session.svelte.js";
  import SharePage from "./SharePage.svelte";
  import Sidebar from "./Sidebar.svelte";

  const { pack, preview } = $derived(session);

  /** On a phone a page opens below the sidebar, out of sight. */
  function reveal(page: HTMLElement): void {
    if (pack?.page.name !== "overview" && page.getBoundingClientRect().top > innerHeight / 3)
      page.scrollIntoView({ block: "start" });
  }
</script>

<div class="view" aria-busy={session.job.progress !== undefined}>
  {#if preview}
    {#key preview}<ImportPreview {preview} />{/key}
  {:else if pack}
    {const { page } = $derived(pack)}
    <div class="workbench">
      <Sidebar {pack} />
      {#key page}
        <div class={["stack", { tall: page.name !== "overview" }]} {@attach reveal}>
          {#if pack.caseResult}<CaseVerdict caseResult={pack.caseResult} />{/if}
          {#if page.name === "overview"}
            <Overview {pack} />
          {:else if page.name === "boot"}
            <BootPage />
          {:else if page.name === "messages"}
            <MessagesPage {pack} sought={page.sought} />
          {:else if page.name === "custody"}
            <SectionCard section="CUSTODY.md" absent="This pack keeps no record of custody." />
          {:else if page.name === "section"}
            <SectionCard
              section={page.section}
              sought={page.sought}
              index={pack.places.get(page)}
              onturn={(index) => pack.places.set(page, index)}
            />
          {:else if page.name === "share"}
            <SharePage {pack} />
          {:else}
            <SearchPage {pack} />
          {/if}
        </div>
      {/key}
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

  /* So that a page can be scrolled to before its text has arrived. */
  .tall {
    @media (width < 900px) {
      align-content: start;
      min-height: 90dvh;
    }
  }
</style>
