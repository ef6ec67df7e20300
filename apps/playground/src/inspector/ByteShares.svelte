<!-- @component A chart of where a PAC's bytes go, largest first. -->
<script lang="ts">
  import type { ByteCounts } from "@pilpack/pac/explain";
  import Card from "../ui/Card.svelte";
  import { byteSize, figure } from "../ui/format.js";
  import Name from "../ui/Name.svelte";
  import FormTag from "./FormTag.svelte";

  const { shares }: { shares: ByteCounts } = $props();

  const MOST_FIELDS = 9;
  const percent = new Intl.NumberFormat("en", { style: "percent" });

  const bars = $derived.by(() => {
    const fields = shares.fields.toSorted((a, b) => b.bytes - a.bytes);
    const rest = fields.length > MOST_FIELDS + 1 ? fields.splice(MOST_FIELDS) : [];
    const restBytes = rest.reduce((sum, { bytes }) => sum + bytes, 0);
    return [
      ...fields.map(({ name, bytes, inherited }) => ({
        name,
        bytes,
        section: inherited ? "common" : "direct",
      })),
      ...(rest.length > 0
        ? [{ name: `${figure(rest.length)} more fields`, bytes: restBytes, section: "direct" }]
        : []),
      { name: "masks", bytes: shares.masks, section: "mask" },
      { name: "header", bytes: shares.header, section: "header" },
    ];
  });
  const length = $derived(bars.reduce((sum, { bytes }) => sum + bytes, 0));
  const most = $derived(Math.max(...bars.map(({ bytes }) => bytes)));
</script>

<Card title="Where the bytes go">
  <ul>
    {#each bars as { name, bytes, section }, at (at)}
      <li data-section={section}>
        <Name text={name} />
        <span class="track">
          <span class="bar" style:width="{(100 * bytes) / most}%"
          ></span>{#if section === "common"}<FormTag form="inherited" />{/if}
        </span>
        <span class="figure">{byteSize(bytes)}</span>
        <span class="figure muted">{percent.format(bytes / length)}</span>
      </li>
    {/each}
  </ul>
</Card>

<style>
  ul {
    display: grid;
    grid-template-columns: fit-content(35%) minmax(0, 1fr) auto auto;
    gap: 6px 10px;
    padding: 12px 14px;
    font-size: 12.5px;
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }

  .track {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  .bar {
    min-width: 2px;
    height: 10px;
    border-radius: 3px;
    background: color-mix(in srgb, var(--ink) 75%, var(--surface));
  }

  .figure {
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
</style>
