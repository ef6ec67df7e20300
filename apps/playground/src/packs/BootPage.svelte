<!-- @component The text that boots an identity, section by section in its order. -->
<script lang="ts">
  import Batched from "../ui/Batched.svelte";
  import Blank from "../ui/Blank.svelte";
  import Card from "../ui/Card.svelte";
  import { visible } from "../ui/format.js";
  import Remark from "../ui/Remark.svelte";
  import { isRefused, packs } from "./client.js";
  import SectionCard from "./SectionCard.svelte";
  import Withheld from "./Withheld.svelte";

  const REASONS = {
    sealed: "is sealed",
    "sealed-copy": "holds files that pass for copies of sealed ones",
    "sync-copy": "is a sync tool's conflicted copy",
    unlisted: "is not in the inventory",
    outside: "leads out of the pack",
    "not-text": "is not text",
  };
</script>

{#await packs.boot() then boot}
  {#if isRefused(boot)}
    <Card title="Boot text"><Withheld refusal={boot} /></Card>
  {:else}
    {#if boot.withheld.length > 0}
      <Card title="Withheld from the boot text">
        <Batched items={boot.withheld} batch={20}>
          {#snippet item({ name, reason })}
            <Remark tone="warning"><code>{visible(name)}</code> {REASONS[reason]}.</Remark>
          {/snippet}
        </Batched>
      </Card>
    {:else if boot.names.length === 0}
      <Card title="Boot text"><Blank>This pack boots from nothing.</Blank></Card>
    {/if}
    <Batched items={boot.names} batch={8}>
      {#snippet item(section, index)}
        <SectionCard {section} title="{index + 1}. {visible(section)}" />
      {/snippet}
    </Batched>
  {/if}
{/await}
