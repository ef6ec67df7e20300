<!-- @component The conversations of an import, to tick one by one or all that a filter finds. -->
<script lang="ts">
  import type { ConversationSummary } from "@pilpack/psi/import";
  import type { SvelteSet } from "svelte/reactivity";
  import Batched from "../ui/Batched.svelte";
  import { counted, figure, visible } from "../ui/format.js";

  interface Props {
    conversations: readonly ConversationSummary[];
    /** The ids of those that are unticked. */
    except: SvelteSet<string>;
  }

  const { conversations, except }: Props = $props();

  let filter = $state("");
  const words = $derived(filter.toLowerCase().split(/\s+/));
  const listed = $derived(
    conversations.filter(({ title, started }) => {
      const text = `${title} ${started.slice(0, 10)}`.toLowerCase();
      return words.every((word) => text.includes(word));
    }),
  );
  const which = $derived(
    listed.length < conversations.length ? ` of these ${figure(listed.length)}` : "",
  );
</script>

<section class="listing" aria-label="Conversations">
  <h3>
    {except.size > 0 ? `${figure(conversations.length - except.size)} of ` : ""}{counted(
      conversations.length,
      "conversation",
    )}
  </h3>
  <div class="cluster">
    <input
      class="field"
      type="search"
      aria-label="Filter the conversations"
      placeholder="Filter by title or date"
      autocomplete="off"
      bind:value={filter}
    />
    <button class="button" onclick={() => listed.forEach(({ id }) => except.delete(id))}>
      All{which}
    </button>
    <button class="button" onclick={() => listed.forEach(({ id }) => except.add(id))}>
      None{which}
    </button>
  </div>
  <div class="list">
    <Batched items={listed} batch={100}>
      {#snippet item({ id, title, started, messages })}
        <label>
          <input
            type="checkbox"
            checked={!except.has(id)}
            onchange={() => except.delete(id) || except.add(id)}
          />
          {visible(title || "Untitled")}
          <span class="muted">{started.slice(0, 10)} · {counted(messages, "message")}</span>
        </label>
      {/snippet}
    </Batched>
  </div>
</section>

<style>
  .list {
    display: grid;
    gap: inherit;
    max-height: 45vh;
    overflow-y: auto;
  }
</style>
