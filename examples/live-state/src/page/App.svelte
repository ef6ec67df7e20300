<script lang="ts">
  import { mirror } from "@pilpack/core/live";
  import { reader } from "@pilpack/core/read";
  import { BOATS, CONTRACT, SEA } from "../boats.js";
  import { follow, type Status } from "./follow.js";

  const LABELS = { connecting: "Connecting…", live: "Live", outdated: "Reload to upgrade" };

  const copy = mirror(reader(BOATS, CONTRACT));
  let boats = $state.raw([...copy.rows.values()]);
  let status: Status = $state("connecting");
  let rates = $state.raw({ pil: 0, json: 0 });
  let counted = { pil: 0, json: 0 };

  follow(`ws://${location.host}`, copy, {
    onStatus: (next) => (status = next),
    onChanges({ added, changed, removed }, bytes) {
      boats = [...copy.rows.values()];
      // What a lean JSON protocol would send: new rows whole, and of the others only the position.
      const moved = changed.map((id) => ({ id, at: copy.rows.get(id)?.at }));
      counted.json += JSON.stringify([added.map((id) => copy.rows.get(id)), moved, removed]).length;
      counted.pil += bytes;
    },
  });
  setInterval(() => ([rates, counted] = [counted, { pil: 0, json: 0 }]), 1000);

  const perSecond = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB/s`;
</script>

<main>
  <header>
    <h1>{boats.length} boats</h1>
    <p role="status">{LABELS[status]}</p>
    <p><label>PIL <output aria-live="off">{perSecond(rates.pil)}</output></label></p>
    <p><label>As JSON <output aria-live="off">{perSecond(rates.json)}</output></label></p>
  </header>
  <svg viewBox="0 0 {SEA.width} {SEA.height}" role="img" aria-label="Boats on the sea">
    {#each boats as { id, kind, at } (id)}
      <circle data-id={id} class={kind} cx={at.x} cy={at.y} r="5" />
    {/each}
  </svg>
</main>

<style>
  main {
    max-width: 62rem;
    margin: auto;
    font-family: system-ui, sans-serif;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 2rem;
  }
  [role="status"] {
    flex: 1;
  }
  output {
    font-weight: bold;
    font-variant-numeric: tabular-nums;
  }
  svg {
    background: #0c2d48;
    border-radius: 0.5rem;
  }
  .ferry {
    fill: #ffb454;
  }
  .trawler {
    fill: #6fdcb5;
  }
  .yacht {
    fill: #f5f7fa;
  }
</style>
