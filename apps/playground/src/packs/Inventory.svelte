<!-- @component Every section. Of a sealed one there is its name and a lock, and nothing else. -->
<script lang="ts">
  import FileText from "@lucide/svelte/icons/file-text";
  import FileX from "@lucide/svelte/icons/file-x";
  import Folder from "@lucide/svelte/icons/folder";
  import Lock from "@lucide/svelte/icons/lock";
  import type { Section } from "@pilpack/psi";
  import Card from "../ui/Card.svelte";
  import { byteSize } from "../ui/format.js";
  import Name from "../ui/Name.svelte";
  import VirtualList from "../ui/VirtualList.svelte";
  import type { OpenPack } from "./open-pack.svelte.js";

  const { pack }: { pack: OpenPack } = $props();

  /** The manifest's order, but with each folder's files brought up below it. */
  const sections = $derived.by(() => {
    const { sections } = pack.contents;
    const topOf = ({ name }: Section): string => name.split("/", 1)[0]!;
    return [...Map.groupBy(sections, topOf).values()].flat();
  });
</script>

{#snippet entry({ name, state, size, listed }: Section)}
  {const Icon = $derived(
    { file: FileText, folder: Folder, sealed: Lock }[state as string] ?? FileX,
  )}
  <Icon size={15} />
  <span class="clipped name"><Name text={name} /></span>
  {#if !listed && state !== "sealed"}<span class="badge" data-tone="plain">unlisted</span>{/if}
  {#if size !== undefined}
    <small>{byteSize(size)}</small>
  {:else if state !== "folder"}
    <span class="badge" data-tone={state === "sealed" ? "accent" : "warning"}>{state}</span>
  {/if}
{/snippet}

<Card title="Inventory">
  <div class="list">
    <VirtualList
      count={sections.length}
      rowHeight={30}
      role="list"
      aria-label="Inventory"
      tabindex={0}
    >
      {#snippet row(index: number)}
        {const section = $derived(sections[index]!)}
        <div role="listitem">
          {#if section.state === "file"}
            {const { page } = $derived(pack)}
            <button
              class="entry"
              aria-current={page.name === "section" && page.section === section.name
                ? "page"
                : undefined}
              onclick={() => pack.go({ name: "section", section: section.name })}
            >
              {@render entry(section)}
            </button>
          {:else}
            <div class="entry">{@render entry(section)}</div>
          {/if}
        </div>
      {/snippet}
    </VirtualList>
  </div>
</Card>

<style>
  .list {
    --max-height: max(100vh - 430px, 240px);
    padding: 6px;

    @media (width < 900px) {
      --max-height: 135px;
    }
  }

  .entry {
    display: flex;
    align-items: center;
    gap: 9px;
    width: 100%;
    height: var(--row);
    padding-inline: 8px;
    border-radius: 7px;
    color: var(--muted);
    font-size: 13px;
  }

  button:hover {
    background: var(--sunken);
  }

  button[aria-current] {
    background: color-mix(in srgb, var(--accent) 10%, var(--surface));
  }

  .name {
    flex: 1;
    color: var(--text);
  }

  small {
    font-size: 12px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>
