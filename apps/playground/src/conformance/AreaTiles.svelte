<!-- @component A tile for each area, which fills as its cases run and filters the list when pressed. -->
<script lang="ts">
  import type { Area } from "@pilpack/conformance";
  import { figure } from "../ui/format.js";
  import { AREA_NAMES } from "./contract.js";
  import { conformanceSession as session } from "./session.svelte.js";

  const byArea = $derived(
    Map.groupBy(session.entries.keys(), (index) => session.entries[index]!.area),
  );

  function toggle(area: Area): void {
    session.area = session.area === area ? undefined : area;
  }
</script>

<div role="group" aria-label="Areas">
  {#each byArea as [area, indexes] (area)}
    {const outcomes = $derived(indexes.flatMap((index) => session.outcomes[index] ?? []))}
    {const hasFailed = $derived(outcomes.some(({ status }) => status === "fail"))}
    <button
      aria-pressed={session.area === area}
      data-tone={hasFailed ? "error" : "good"}
      onclick={() => toggle(area)}
    >
      <span class="muted">{AREA_NAMES[area]}</span>
      <strong>{figure(indexes.length)}</strong>
      <span class="meter">
        <span style:width="{(100 * outcomes.length) / indexes.length}%"></span>
      </span>
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  button {
    display: grid;
    flex: 1 1 70px;
    padding: 9px 12px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
    font-size: 12.5px;

    &:hover {
      border-color: var(--strong-line);
    }

    &[aria-pressed="true"] {
      border-color: var(--accent);
      box-shadow: 0 0 0 1px var(--accent);
    }
  }

  strong {
    font-size: 19px;
    font-weight: 600;
  }

  .meter {
    display: flex;
    height: 4px;
    margin-top: 4px;
    overflow: clip;
    border-radius: 2px;
    background: var(--raised);

    span {
      background: var(--ink);
    }
  }
</style>
