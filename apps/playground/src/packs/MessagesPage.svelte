<!-- @component A pack's messages, as a conversation. -->
<script lang="ts">
  import Blank from "../ui/Blank.svelte";
  import Card from "../ui/Card.svelte";
  import Stepper from "../ui/Stepper.svelte";
  import { isRefused, packs } from "./client.js";
  import type { OpenPack } from "./session.svelte.js";
  import Transcript from "./Transcript.svelte";
  import Withheld from "./Withheld.svelte";

  const { pack, line }: { pack: OpenPack; line: number | undefined } = $props();

  /** More messages than this would be taller than a browser lets an element be. */
  const PART = 100_000;

  const { turns } = $derived(pack);
  let target = $state.raw({ turn: 0 });
  const part = $derived(Math.floor(target.turn / PART));

  $effect(() => {
    if (line !== undefined && turns) void packs.turnAt(line).then((turn) => (target = { turn }));
  });
</script>

<Card title="Messages">
  {#snippet controls()}
    {#if typeof turns === "number" && turns > 0}
      {#if turns > PART}
        <Stepper
          noun="part"
          index={part}
          count={Math.ceil(turns / PART)}
          onchange={(to) => (target = { turn: to * PART })}
        />
      {/if}
      <button class="button" onclick={() => (target = { turn: 0 })}>Oldest</button>
      <button class="button" onclick={() => (target = { turn: turns - 1 })}>Newest</button>
    {/if}
  {/snippet}
  {#if turns === undefined}
    <Blank>Reading…</Blank>
  {:else if isRefused(turns)}
    <Withheld refusal={turns} />
  {:else if turns === 0}
    <Blank>This pack carries no messages.</Blank>
  {:else}
    {#key part}
      <Transcript
        first={part * PART}
        count={Math.min(turns - part * PART, PART)}
        {target}
        foundLine={line}
        identityName={pack.contents.identityName}
      />
    {/key}
  {/if}
</Card>
