<!-- @component Shows what a copy for someone else would hold, and saves it. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import type { LeftOut } from "@pilpack/psi/edit";
  import Batched from "../ui/Batched.svelte";
  import Card from "../ui/Card.svelte";
  import { stemOf } from "../ui/download.js";
  import { counted, visible } from "../ui/format.js";
  import { isRefused, packs } from "./client.js";
  import type { OpenPack } from "./open-pack.svelte.js";
  import { packSession as session } from "./session.svelte.js";
  import Withheld from "./Withheld.svelte";

  const { pack }: { pack: OpenPack } = $props();

  const REASONS: Partial<Record<LeftOut["reason"], string>> = {
    messages: "messages",
    custody: "the record of custody",
    without: "kept back by you",
    unlisted: "not in the inventory",
    "not-text": "not text",
    key: "a manifest key that names something sealed",
    "sync-copy": "a sync tool's conflicted copy",
    "sealed-copy": "passes for a copy of a sealed file",
  };

  const { share } = $derived(pack);
  const options = $derived($state.snapshot(share));

  function save(): void {
    const name = `${stemOf(pack.contents.identityName ?? "pack")}-shared.zip`;
    session.save(name, () => packs.shareAsZip(options));
  }
</script>

<Card title="Share">
  {#snippet controls()}
    <button class="button" onclick={save}><Download size={14} /> Save as a zip</button>
  {/snippet}
  <div class="listing">
    <div class="cluster">
      <label><input type="checkbox" bind:checked={share.withMessages} /> With messages</label>
      <label><input type="checkbox" bind:checked={share.withCustody} /> With custody</label>
    </div>
  </div>
  {#await packs.previewShare(options) then report}
    {#if isRefused(report)}
      <Withheld refusal={report} />
    {:else}
      <section class="listing" aria-label="What goes">
        <h3>{counted(report.shared.length, "file")} will go, with the manifest</h3>
        <Batched items={report.shared} batch={50}>
          {#snippet item(name)}
            <p class="file">
              <code>{visible(name)}</code>
              <button
                class="link"
                aria-label="Keep back {name}"
                onclick={() => share.without.push(name)}
              >
                Keep back
              </button>
            </p>
          {/snippet}
        </Batched>
        <p class="muted">The manifest’s keys: {visible(report.keys.join(", "))}</p>
      </section>
      <section class="listing" aria-label="What stays">
        <h3>Nothing sealed goes{report.leftOut.length > 0 ? ", and nor do these" : ""}</h3>
        <Batched items={report.leftOut} batch={50}>
          {#snippet item({ name, reason })}
            <p class="file">
              <code>{visible(name)}</code> <span class="muted">{REASONS[reason] ?? reason}</span>
              {#if share.without.includes(name)}
                <button
                  class="link"
                  aria-label="Put back {name}"
                  onclick={() => (share.without = share.without.filter((each) => each !== name))}
                >
                  Put back
                </button>
              {/if}
            </p>
          {/snippet}
        </Batched>
      </section>
    {/if}
  {/await}
</Card>

<style>
  .file {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 10px;
    font-size: 13px;

    code {
      flex: auto;
    }
  }
</style>
