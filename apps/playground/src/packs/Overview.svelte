<!-- @component A pack's findings and its manifest. -->
<script lang="ts">
  import type { MediaStatus } from "@pilpack/psi";
  import Batched from "../ui/Batched.svelte";
  import Card from "../ui/Card.svelte";
  import { visible } from "../ui/format.js";
  import Remark from "../ui/Remark.svelte";
  import Findings from "./Findings.svelte";
  import Picture from "./Picture.svelte";
  import type { OpenPack } from "./open-pack.svelte.js";

  const { pack }: { pack: OpenPack } = $props();
  const { keys, media, refusal } = $derived(pack.contents);

  const MEDIA: Record<MediaStatus | "out-of-reach", string> = {
    "out-of-reach":
      "A browser cannot look beside the folder that it is given. To see them, choose the parent folder, which holds both.",
    found: "They came with it.",
    missing: "They were not among the files that were opened.",
    sealed: "They are sealed.",
    "not-followed":
      "That is not followed: only a folder beside the pack whose name ends in .media is.",
    invalid: "That is not a relative path out of the pack.",
  };
</script>

<Findings findings={pack.findings} isJudged={!pack.caseResult} />
<Card title="Manifest">
  {#if refusal}
    <Remark tone="error">{refusal}</Remark>
  {:else}
    <dl>
      {#each keys as [key, json] (key)}
        <dt class="muted">{visible(key)}</dt>
        <dd class="mono">{visible(json)}</dd>
      {/each}
    </dl>
  {/if}
  {#if media}
    <Remark tone="plain">
      Its pictures travel at <code>{visible(media.reference)}</code>. {MEDIA[media.status]}
    </Remark>
  {/if}
</Card>
{#if media && media.files.length > 0}
  <Card title="Pictures">
    <div class="listing">
      <div class="cluster">
        <Batched items={media.files} batch={24}>
          {#snippet item(name)}<Picture {name} />{/snippet}
        </Batched>
      </div>
    </div>
  </Card>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(40%) minmax(0, 1fr);
    align-items: baseline;
    gap: 8px 24px;
    padding: 14px;
    font-size: 13px;
    overflow-wrap: anywhere;
  }
</style>
