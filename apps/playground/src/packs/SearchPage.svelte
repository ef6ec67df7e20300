<!-- @component Searches a pack's open sections and its messages as one types. Failing an exact match, it recalls. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Blank from "../ui/Blank.svelte";
  import Card from "../ui/Card.svelte";
  import { counted, figure, visible } from "../ui/format.js";
  import Progress from "../ui/Progress.svelte";
  import { Job } from "../workers/job.svelte.js";
  import { isRefused, packs } from "./client.js";
  import type { Excerpt, Refusal } from "./contract.js";
  import type { OpenPack } from "./open-pack.svelte.js";
  import Withheld from "./Withheld.svelte";

  const { pack }: { pack: OpenPack } = $props();

  const job = new Job();
  let hits = $state.raw<readonly Excerpt[] | Refusal>();

  let hasMore = $state(false);
  let isRecalled = $state(false);

  function search(query: string, known: readonly Excerpt[] = []): void {
    job.run(async (onProgress) => {
      onProgress("Searching");
      const page = query.trim() === "" ? undefined : await packs.search(query, known.length);
      if (query !== pack.query) return;
      const isEmpty = page && !isRefused(page) && known.length + page.excerpts.length === 0;
      const recalled = isEmpty ? await packs.recall(query) : undefined;
      if (query !== pack.query) return;
      isRecalled = recalled !== undefined;
      if (recalled) hits = recalled;
      else if (!page || isRefused(page)) hits = page;
      else [hits, hasMore] = [[...known, ...page.excerpts], page.hasMore];
    });
  }

  $effect(() => {
    const { query } = pack;
    hasMore = false;
    untrack(() => search(query));
  });

  function open({ section, line, isMessage }: Excerpt): void {
    const sought = { line, query: pack.query };
    pack.go(isMessage ? { name: "messages", sought } : { name: "section", section, sought });
  }
</script>

<Card title="Search">
  {#snippet controls()}
    <small class="muted" role="status">
      {#if hits && !isRefused(hits) && hits.length > 0}
        {hasMore ? "The first " : ""}{counted(hits.length, isRecalled ? "related hit" : "hit")}
      {/if}
    </small>
    <!-- With no autocomplete, the browser keeps no history of what was looked for. -->
    <input
      class="field"
      type="search"
      aria-label="Search the pack"
      placeholder="Search, or ask a question"
      autocomplete="off"
      spellcheck="false"
      value={pack.query}
      oninput={({ currentTarget }) => (pack.query = currentTarget.value)}
      {@attach (input) => input.focus()}
    />
  {/snippet}
  {#if !hits}
    <Blank>Sealed sections are not searched.</Blank>
  {:else if isRefused(hits)}
    <Withheld refusal={hits} />
  {:else if hits.length === 0}
    <Blank>Nothing that is open holds that.</Blank>
  {:else}
    {const known = $derived(hits)}
    {#each hits as hit, at (at)}
      {const [before, match, after] = $derived(hit.pieces)}
      <button class="hit" onclick={() => open(hit)}>
        <code class="muted">{visible(hit.section)}, line {figure(hit.line)}</code>
        <span dir="auto">{before}<mark>{match}</mark>{after}</span>
      </button>
    {/each}
    {#if hasMore}
      <Blank>
        <button class="button" onclick={() => search(pack.query, known)}>Show more</button>
      </Blank>
    {/if}
  {/if}
</Card>
<Progress {job} />

<style>
  small {
    margin-inline-end: 4px;
    font-size: 12.5px;
  }

  input {
    width: min(340px, 58%);
  }

  .hit {
    display: grid;
    width: 100%;
    padding: 10px 14px;
    box-shadow: 0 -1px var(--line);
    overflow-wrap: anywhere;

    &:hover {
      background: var(--sunken);
    }
  }

  code {
    font-size: 11.5px;
  }
</style>
