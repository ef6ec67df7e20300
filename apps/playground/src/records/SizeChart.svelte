<!-- @component The size of the same records in each format, plain and gzipped, on one scale. -->
<script lang="ts">
  import type { Size } from "../codec/contract.js";
  import Card from "../ui/Card.svelte";
  import { byteSize } from "../ui/format.js";

  const { sizes, definitionBytes }: { sizes: readonly Size[]; definitionBytes: number } = $props();
  const most = $derived(Math.max(1, ...sizes.flatMap(({ plain, gzipped }) => [plain, gzipped])));
</script>

<Card title="Size">
  <table>
    <thead>
      <tr>
        <th class="format"><span class="unseen">Format</span></th><th>Plain</th><th>Gzipped</th>
      </tr>
    </thead>
    <tbody>
      {#each sizes as { format, plain, gzipped } (format)}
        <tr data-tone={format === "Frames" || format === "PAC" ? "accent" : "plain"}>
          <th scope="row">{format}</th>
          {#each [plain, gzipped] as bytes, at (at)}
            <td>
              <div><span class="bar" style:--share={bytes / most}></span>{byteSize(bytes)}</div>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="muted">
    Frames and the PAC include their Definition, which is {byteSize(definitionBytes)}. JSON is the
    records as they were given, a line to each and without spaces; CBOR holds the same objects.
  </p>
</Card>

<style>
  table {
    width: calc(100% - 28px);
    margin: 8px 14px 0;
    border-collapse: collapse;
    font-size: 12.5px;
    table-layout: fixed;
  }

  th {
    height: 26px;
    padding: 0;
    font-weight: 500;
    text-align: start;
  }

  thead {
    color: var(--muted);
  }

  .format {
    width: 68px;
  }

  div {
    display: flex;
    align-items: center;
    gap: 8px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .bar {
    flex: none;
    width: max((100% - 72px) * var(--share), 2px);
    height: 12px;
    border-radius: 3px;
    background: var(--ink);

    [data-tone="plain"] & {
      opacity: 0.4;
    }
  }

  p {
    padding: 6px 14px 12px;
    font-size: 12px;
  }
</style>
