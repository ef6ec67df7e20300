<!-- @component Searches a pack's open sections and its messages as one types. Failing an exact match, it recalls. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Blank from "../ui/Blank.svelte";
  import Card from "../ui/Card.svelte";
  import { counted, figure, visible } from "../ui/format.js";
  import Progress from "../ui/Progress.svelte";
  import Segmented from "../ui/Segmented.svelte";
  import { Job } from "../workers/job.svelte.js";
  import { isRefused, packs } from "./client.js";
  import type { Excerpt } from "./contract.js";
  import type { Found, OpenPack, SearchMethod } from "./open-pack.svelte.js";
  import Withheld from "./Withheld.svelte";

  const { pack }: { pack: OpenPack } = $props();

  const job = new Job();
  const page = untrack(() => pack.page);
  const { hits, hasMore, isRecalled } = $derived<Partial<Found>>(pack.found ?? {});

  function search(known: readonly Excerpt[] = []): void {
    const { query, method } = pack;
    job.run(async (onProgress) => {
      onProgress("Searching");
      const found = query.trim() === "" ? undefined : await find(query, method, known);
      if (query === pack.query && method === pack.method) pack.found = found;
    });
  }

  async function find(
    query: string,
    method: SearchMethod,
    known: readonly Excerpt[],
  ): Promise<Found> {
    const asked = { query, method, isRecalled: false, hasMore: false };
    if (method === "search") {
      const more = await packs.search(query, known.length);
      if (isRefused(more)) return { ...asked, hits: more };
      const all = [...known, ...more.excerpts];
      if (all.length > 0) return { ...asked, hits: all, hasMore: more.hasMore };
    }
    return { ...asked, isRecalled: true, hits: await packs.recall(query) };
  }

  const isCurrent = $derived(pack.found?.query === pack.query && pack.found.method === pack.method);

  $effect(() => {
    const { query, method } = pack;
    untrack(() => {
      if (pack.found?.query !== query || pack.found.method !== method) search();
    });
  });

  function open({ section, line, isMessage }: Excerpt, at: number): void {
    const sought = { line, query: pack.query };
    pack.places.set(page, at);
    pack.go(isMessage ? { name: "messages", sought } : { name: "section", section, sought });
  }

  /** After Back, the hit that was opened has the focus, and otherwise the box has. */
  function focus(card: HTMLElement): void {
    const hit = card.querySelectorAll<HTMLElement>(".hit")[pack.places.get(page) ?? -1];
    (hit ?? card.querySelector<HTMLElement>("[type=search]"))?.focus();
    hit?.scrollIntoView({ block: "center" });
  }
</script>

<div {@attach focus}>
  <Card title="Search">
    {#snippet controls()}
      <small class="muted" role="status">
        {#if hits && !isRefused(hits) && hits.length > 0}
          {hasMore ? "The first " : ""}{counted(hits.length, isRecalled ? "related hit" : "hit")}
        {/if}
      </small>
      <Segmented
        label="Look for"
        options={{ search: "Exact", recall: "Recall" }}
        value={pack.method}
        onchange={(method) => (pack.method = method)}
      />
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
        <button class="hit" onclick={() => open(hit, at)}>
          <code class="muted">{visible(hit.section)}, line {figure(hit.line)}</code>
          <span dir="auto">{before}<mark>{match}</mark>{after}</span>
        </button>
      {/each}
      {#if hasMore && isCurrent}
        <Blank>
          <button class="button" onclick={() => search(known)}>Show more</button>
        </Blank>
      {/if}
    {/if}
  </Card>
</div>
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
