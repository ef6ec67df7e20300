<!-- @component What an export, a workspace or a card would become, and the way to save that. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import type { Format } from "@pilpack/psi/import";
  import { SvelteSet } from "svelte/reactivity";
  import Batched from "../ui/Batched.svelte";
  import Card from "../ui/Card.svelte";
  import { stemOf } from "../ui/download.js";
  import { counted, figure, visible } from "../ui/format.js";
  import { Job } from "../workers/job.svelte.js";
  import { isRefused, packs } from "./client.js";
  import type { Preview, Refusal } from "./contract.js";
  import ConversationChoice from "./ConversationChoice.svelte";
  import { packSession as session } from "./session.svelte.js";

  const { preview }: { preview: Preview } = $props();
  const { formats, identityName, conversations } = $derived(preview);

  const FORMATS: Record<Format, string> = {
    chatgpt: "A ChatGPT export",
    claude: "A Claude export",
    soul: "A SOUL.md workspace",
    card: "A character card",
    sillytavern: "SillyTavern chats",
    "psi-return": "PSI-RETURN blocks",
  };

  let typedName = $state("");
  const name = $derived(identityName ?? typedName.trim());
  const except = new SvelteSet<string>();
  const job = new Job();
  /** What the ticked conversations make. A chat may bring sections and pictures, so the library is asked. */
  let outcome = $derived<Preview | Refusal | undefined>(preview);
  const made = $derived(isRefused(outcome) ? undefined : outcome);
  const { sections = [], skipped = [] } = $derived<Partial<Preview>>(made ?? {});

  $effect(() => {
    const unticked = [...except];
    outcome = unticked.length === 0 ? preview : undefined;
    if (unticked.length === 0) return;
    let isWanted = true;
    job.run(async (onProgress) => {
      const answer = await packs.previewWithout(unticked, onProgress);
      if (isWanted) outcome = answer;
    });
    return () => (isWanted = false);
  });

  function save(): void {
    const choices = { name, except: [...except] };
    session.save(`${stemOf(name)}.psi.zip`, (onProgress) => packs.importAsZip(choices, onProgress));
  }
</script>

<div class="preview">
  <Card title="Import">
    {#snippet controls()}
      <button class="button" onclick={() => session.discardPreview()}>Discard</button>
      <button class="button" disabled={name === "" || isRefused(outcome)} onclick={save}>
        <Download size={14} /> Save as a zip
      </button>
    {/snippet}
    <section class="listing">
      <h3>{formats.map((format) => FORMATS[format]).join(" · ")}</h3>
      <p role="status">
        {#if made}
          It makes a pack{identityName ? ` for ${visible(identityName)}` : ""} of
          {counted(sections.length, "section")}, {counted(made.messages, "message")} and
          {counted(made.pictures, "picture")}.
        {:else}
          {isRefused(outcome) ? outcome.reason : "Working out what it makes…"}
        {/if}
      </p>
      {#if identityName === undefined}
        <label>
          The source names nobody. The identity’s name: <input
            class="field"
            autocomplete="off"
            bind:value={typedName}
          />
        </label>
      {/if}
    </section>
    {#if conversations.length > 0}
      <ConversationChoice {conversations} {except} />
    {/if}
    {#if sections.length > 0}
      <section class="listing" aria-label="Sections">
        <h3>Sections</h3>
        <Batched items={sections} batch={50}>
          {#snippet item({ name, booted, from })}
            <p>
              <code>{visible(name)}</code>
              {#if booted}<span class="badge" data-tone="accent">boots</span>{/if}
              {#if from}
                <span class="muted">from {visible(from)}{booted ? "" : ", does not boot"}</span>
              {/if}
            </p>
          {/snippet}
        </Batched>
      </section>
    {/if}
    {#if skipped.length > 0}
      <section class="listing" aria-label="Left out">
        <h3>Left out</h3>
        {#each skipped as { words, count, names } (words)}
          <p>{words}: {figure(count)} <code class="muted">{visible(names.join(", "))}</code></p>
        {/each}
      </section>
    {/if}
  </Card>
</div>

<style>
  .preview {
    max-width: 860px;
    margin-inline: auto;
  }
</style>
