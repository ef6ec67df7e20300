<!-- @component One message of a conversation. -->
<script lang="ts">
  import { counted, figure, visible } from "../ui/format.js";
  import type { Turn } from "./contract.js";

  interface Props {
    turn: Turn;
    identityName: string | undefined;
    isFound: boolean;
  }

  const { turn, identityName, isFound }: Props = $props();
  const { speaker, text, omitted, timestamp, line } = $derived(turn);
  const name = $derived(
    {
      user: "User",
      identity: visible(identityName ?? "The identity"),
      unknown: "Unknown speaker",
      unreadable: `Line ${figure(line)} is not a message`,
    }[speaker],
  );
</script>

<div class={["turn", speaker, { found: isFound }]}>
  <p class="byline muted">
    <strong class="clipped">{name}</strong>
    <!-- As written, in its own zone: parsing would turn a wrong date into a plausible one. -->
    {#if timestamp}<span>
        {visible(timestamp)
          .replace("T", " ")
          .replace(/(\.0+)?Z$/, " UTC")}
      </span>{/if}
  </p>
  <p class="text" dir="auto">
    {text}{#if omitted > 0}<em class="muted">… and {counted(omitted, "more character")}</em>{/if}
  </p>
</div>

<style>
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
    background: var(--highlight);
  }
</style>
