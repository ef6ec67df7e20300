<!-- @component A pack's messages, as a conversation. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Blank from "../ui/Blank.svelte";
  import Card from "../ui/Card.svelte";
  import Stepper from "../ui/Stepper.svelte";
  import { isRefused, packs } from "./client.js";
  import type { Passage, SearchTarget } from "./contract.js";
  import type { OpenPack } from "./open-pack.svelte.js";
  import Transcript from "./Transcript.svelte";
  import Withheld from "./Withheld.svelte";

  const { pack, sought }: { pack: OpenPack; sought: SearchTarget | undefined } = $props();

  /** More messages than this would be taller than a browser lets an element be. */
  const PART = 100_000;

  const { counts } = $derived(pack);
  const turns = $derived(counts && !isRefused(counts) ? counts.turns : 0);
  let found = $state.raw<SearchTarget & { passage: Passage }>();
  const page = untrack(() => pack.page);
  const leftAt = untrack(() => pack.places.get(page));
  let target = $state.raw({ turn: leftAt ?? 0 });
  const part = $derived(Math.floor(target.turn / PART));

  $effect(() => {
    if (sought && turns > 0) void show(sought);
  });

  async function show(wanted: SearchTarget): Promise<void> {
    const place = await packs.find(wanted);
    if (!place) return;
    found = { ...wanted, passage: place.passage };
    if (leftAt === undefined) target = { turn: place.turn };
  }

  async function jump(day: string): Promise<void> {
    if (day !== "") target = { turn: await packs.turnOn(day) };
  }
</script>

<Card title="Messages">
  {#snippet controls()}
    {#if turns > 0}
      {#if turns > PART}
        <Stepper
          noun="part"
          index={part}
          count={Math.ceil(turns / PART)}
          onchange={(to) => (target = { turn: to * PART })}
        />
      {/if}
      <div class="cluster">
        <input
          class="field"
          type="date"
          aria-label="Jump to a date"
          onchange={({ currentTarget }) => jump(currentTarget.value)}
        />
        <button class="button" onclick={() => (target = { turn: 0 })}>Oldest</button>
        <button class="button" onclick={() => (target = { turn: turns - 1 })}>Newest</button>
      </div>
    {/if}
  {/snippet}
  {#if counts === undefined}
    <Blank>Reading…</Blank>
  {:else if isRefused(counts)}
    <Withheld refusal={counts} />
  {:else if turns === 0}
    <Blank>This pack carries no messages.</Blank>
  {:else}
    {#key part}
      <Transcript
        first={part * PART}
        count={Math.min(turns - part * PART, PART)}
        {target}
        {found}
        onmove={(turn) => pack.places.set(page, turn)}
        identityName={pack.contents.identityName}
      />
    {/key}
  {/if}
</Card>
