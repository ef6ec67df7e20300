<!-- @component Browse the fixtures, open any of them, and run them all here. -->
<script lang="ts">
  import Blank from "../ui/Blank.svelte";
  import AreaTiles from "./AreaTiles.svelte";
  import CaseDetail from "./CaseDetail.svelte";
  import CaseList from "./CaseList.svelte";
  import RunBar from "./RunBar.svelte";
  import { conformanceSession as session } from "./session.svelte.js";

  const loaded = session.load();
</script>

{#await loaded}
  <Blank>Loading the fixtures…</Blank>
{:then}
  <div class="stack view">
    <RunBar />
    <AreaTiles />
    <div class="workbench">
      <CaseList />
      {#if session.selected !== undefined}<CaseDetail index={session.selected} />{/if}
    </div>
  </div>
{/await}

<style>
  .view {
    --side: minmax(0, 1.45fr);
    max-width: 1180px;
    margin-inline: auto;
  }
</style>
