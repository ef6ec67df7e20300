<!-- @component One message of a conversation. -->
<script lang="ts">
  import Batched from "../ui/Batched.svelte";
  import { counted, figure, visible } from "../ui/format.js";
  import { packs } from "./client.js";
  import { type Passage, PASSAGE_CHARACTERS, type Turn } from "./contract.js";
  import { splitAtMatch } from "./match.js";
  import Picture from "./Picture.svelte";

  interface Props {
    turn: Turn;
    /** Whether it is the first of its conversation, or of those that can be seen. */
    isTitled: boolean;
    identityName: string | undefined;
    /** Set if a search found it. */
    found: { readonly query: string; readonly passage: Passage } | undefined;
  }

  const { turn, isTitled, identityName, found }: Props = $props();
  const { speaker, pictures, timestamp, line, title } = $derived(turn);
  let turnedTo = $state.raw<Passage>();
  const { text, before, after } = $derived(turnedTo ?? found?.passage ?? turn.passage);
  const [start, match, rest] = $derived(found ? splitAtMatch(text, found.query) : [text, "", ""]);
  const name = $derived(
    turn.name
      ? visible(turn.name)
      : {
          user: "User",
          identity: visible(identityName ?? "The identity"),
          unknown: "Unknown speaker",
          unreadable: `Line ${figure(line)} is not a message`,
        }[speaker],
  );

  async function turnTo(from: number): Promise<void> {
    turnedTo = await packs.passage(line, Math.max(from, 0));
  }
</script>

{#if isTitled && title}<h3 class="muted" dir="auto">{visible(title)}</h3>{/if}
<div class={["turn", speaker, { found }]}>
  <p class="byline muted">
    <strong class="clipped">{name}</strong>
    <!-- As written, in its own zone: parsing would turn a wrong date into a plausible one. -->
    {#if timestamp}<span>
        {visible(timestamp)
          .replace(/(?<=\d)T(?=\d)/, " ")
          .replace(/(?<=\d)(\.0+)?Z$/, " UTC")}
      </span>
    {/if}
  </p>
  {#if before > 0}
    <button class="link" onclick={() => turnTo(before - PASSAGE_CHARACTERS)}>
      {counted(before, "earlier character")}
    </button>
  {/if}
  <p class="text" dir="auto">
    {start}{#if match}<mark>{match}</mark>{/if}{rest}
  </p>
  {#if after > 0}
    <button class="link" onclick={() => turnTo(before + text.length)}>
      {counted(after, "more character")}
    </button>
  {/if}
  {#if pictures.length > 0}
    <div class="cluster">
      <Batched items={pictures} batch={12}>
        {#snippet item(name)}<Picture {name} />{/snippet}
      </Batched>
    </div>
  {/if}
</div>

<style>
  h3 {
    padding: 16px 24px 0;
    font-size: 12.5px;
    overflow-wrap: anywhere;
    text-align: center;
  }

  .turn {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: start;
    gap: 3px;
    padding: 10px clamp(12px, 2vw, 24px) 4px;
  }

  .byline {
    display: flex;
    gap: 8px;
    max-width: 100%;
    padding-inline: 4px;
    font-size: 11.5px;
    white-space: nowrap;
  }

  strong {
    font-weight: 600;
  }

  .text {
    max-width: min(88%, 62ch);
    min-height: 37px;
    padding: 8px 13px;
    border-radius: 4px 14px 14px;
    background: var(--raised);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  .user {
    justify-items: end;

    .text {
      border-radius: 14px 4px 14px 14px;
      background: color-mix(in srgb, var(--accent) 14%, var(--surface));
    }
  }

  .unreadable {
    strong {
      color: var(--red);
    }

    .text {
      border: 1px dashed var(--red);
      background: none;
      font: 12px/19px var(--mono);
    }
  }

  .found .text {
    outline: 2px solid var(--accent);
  }
</style>
