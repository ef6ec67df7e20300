<!-- @component Who a pack says it is, and the ways into it. -->
<script lang="ts">
  import ClipboardCheck from "@lucide/svelte/icons/clipboard-check";
  import KeyRound from "@lucide/svelte/icons/key-round";
  import Lock from "@lucide/svelte/icons/lock";
  import MessagesSquare from "@lucide/svelte/icons/messages-square";
  import Power from "@lucide/svelte/icons/power";
  import Search from "@lucide/svelte/icons/search";
  import Share from "@lucide/svelte/icons/share-2";
  import X from "@lucide/svelte/icons/x";
  import { figure, visible } from "../ui/format.js";
  import { isRefused } from "./client.js";
  import Inventory from "./Inventory.svelte";
  import type { OpenPack } from "./open-pack.svelte.js";
  import { packSession } from "./session.svelte.js";

  const { pack }: { pack: OpenPack } = $props();
  const { identityName, folder, schemaVersion, sections, refusal } = $derived(pack.contents);

  const PAGES = [
    { name: "overview", label: "Overview", Icon: ClipboardCheck },
    { name: "boot", label: "Boot text", Icon: Power },
    { name: "messages", label: "Messages", Icon: MessagesSquare },
    { name: "custody", label: "Custody", Icon: KeyRound },
    { name: "search", label: "Search", Icon: Search },
    { name: "share", label: "Share", Icon: Share },
  ] as const;
</script>

<div class="stack">
  <section aria-label="Pack">
    <header>
      <div>
        <h2 class={["clipped", { muted: !identityName }]}>
          {visible(identityName ?? "No declared name")}
        </h2>
        <p class="clipped muted">
          {visible(
            [folder, schemaVersion && `version ${schemaVersion}`].filter(Boolean).join(" · "),
          )}
        </p>
      </div>
      <button
        class="button quiet icon"
        aria-label="Close the pack"
        title="Close the pack"
        onclick={() => packSession.close()}
      >
        <X size={16} />
      </button>
    </header>
    <nav aria-label="Pack">
      {#each refusal ? PAGES.slice(0, 1) : PAGES as { name, label, Icon } (name)}
        <button
          aria-current={pack.page.name === name ? "page" : undefined}
          onclick={() => pack.go({ name })}
        >
          <Icon size={16} />
          <span>{label}</span>
          {#if name === "messages" && pack.counts}
            {#if !isRefused(pack.counts)}
              <small>{figure(pack.counts.messages)}</small>
            {:else if pack.counts.code === "sealed"}
              <Lock size={14} />
            {/if}
          {/if}
        </button>
      {/each}
    </nav>
  </section>
  {#if sections.length > 0}<Inventory {pack} />{/if}
</div>

<style>
  section {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    padding: 12px 8px 12px 14px;
    border-bottom: 1px solid var(--line);
    font-size: 12.5px;
  }

  h2 {
    font-size: 20px;
    font-weight: 650;
    letter-spacing: -0.02em;
  }

  nav {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(160px, 1fr));
    gap: 1px 6px;
    padding: 6px;

    button {
      display: flex;
      align-items: center;
      gap: 10px;
      height: 34px;
      padding-inline: 8px;
      border-radius: 7px;
      color: var(--muted);
      font-size: 13px;
      font-weight: 500;

      &:hover {
        background: var(--sunken);
      }
    }

    span {
      flex: 1;
      color: var(--text);
    }

    [aria-current],
    [aria-current]:hover {
      background: color-mix(in srgb, var(--accent) 10%, var(--surface));
      color: var(--accent);

      span {
        color: inherit;
      }
    }
  }

  small {
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }
</style>
