<!-- @component What the suite is, the button that runs it, and the result as it comes in. -->
<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import { counted, figure } from "../ui/format.js";
  import { conformanceSession as session } from "./session.svelte.js";

  const { entries, outcomes, isRunning, seconds } = $derived(session);
  const checks = $derived(entries.reduce((sum, entry) => sum + entry.checks.length, 0));
  const {
    pass = [],
    fail = [],
    skipped = [],
  } = $derived(Object.groupBy(outcomes, ({ status }) => status));
</script>

<div class="bar">
  <div>
    <h2>The conformance suite</h2>
    <p class="muted">
      {counted(entries.length, "case")} and {counted(checks, "check")}: the same fixtures that any
      other implementation is tested with.
    </p>
  </div>
  <p class="cluster" role="status" aria-label="Result" aria-busy={isRunning}>
    {#if outcomes.length > 0}
      <span class="badge" data-tone="good">{figure(pass.length)} passed</span>
      <span class="badge" data-tone={fail.length > 0 ? "error" : "plain"}>
        {figure(fail.length)} failed
      </span>
      {#if skipped.length > 0}
        <span class="badge" data-tone="warning">
          {figure(skipped.length)} skipped
        </span>
      {/if}
      <span class="muted">
        {isRunning ? `of ${figure(entries.length)}` : `in ${seconds.toFixed(1)} s`}
      </span>
    {/if}
  </p>
  <button class="button primary" aria-disabled={isRunning} onclick={() => session.run()}>
    <Play size={14} />
    {isRunning ? "Running…" : "Run in this browser"}
  </button>
</div>

<style>
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 10px 16px;
    padding: 2px;

    > div {
      flex: 1 1 340px;
    }
  }

  h2 {
    font-size: 20px;
    font-weight: 650;
    letter-spacing: -0.02em;
  }

  p {
    font-size: 13px;
    font-variant-numeric: tabular-nums;
  }

  .cluster:not(:has(*)) {
    position: absolute;
  }

  .badge {
    padding: 4px 10px;
    font-size: 12.5px;
  }

  button {
    min-width: 176px;
  }
</style>
