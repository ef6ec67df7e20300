<!-- @component The cases that pass the filters, and the filters. -->
<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import CircleDashed from "@lucide/svelte/icons/circle-dashed";
  import CircleMinus from "@lucide/svelte/icons/circle-minus";
  import CircleX from "@lucide/svelte/icons/circle-x";
  import { untrack } from "svelte";
  import Blank from "../ui/Blank.svelte";
  import Card from "../ui/Card.svelte";
  import { counted } from "../ui/format.js";
  import { movedBy } from "../ui/keys.js";
  import Select from "../ui/Select.svelte";
  import VirtualList from "../ui/VirtualList.svelte";
  import { KIND_NAMES } from "./filter.js";
  import { conformanceSession as session } from "./session.svelte.js";

  const idPrefix = $props.id();
  const MARKS = {
    none: { Icon: CircleDashed, tone: "plain" },
    pass: { Icon: CircleCheck, tone: "good" },
    fail: { Icon: CircleX, tone: "error" },
    skipped: { Icon: CircleMinus, tone: "warning" },
  };

  let list = $state<ReturnType<typeof VirtualList>>();
  const { listed, selected } = $derived(session);
  const place = $derived(listed.indexOf(selected ?? -1));

  // A list that comes back stays where it was left, until the filters or the choice change.
  let revealed = untrack(() => [listed, place]);
  $effect(() => {
    if (!list || (revealed[0] === listed && revealed[1] === place)) return;
    revealed = [listed, place];
    untrack(() => list!.reveal(place));
  });

  function onkeydown(event: KeyboardEvent): void {
    const to = movedBy(event, place, { count: listed.length, rowsInView: list!.rowsInView() });
    if (to !== undefined) session.select(listed[to]!);
    else if (event.key === "Enter") void session.open(selected!);
  }

  function onclick({ target }: MouseEvent): void {
    const index = (target as Element).closest<HTMLElement>("[data-index]")?.dataset.index;
    if (index) session.select(Number(index));
  }
</script>

<Card title={counted(listed.length, "case")}>
  {#snippet controls()}
    <div class="filters">
      <input
        class="field"
        type="search"
        aria-label="Filter the cases"
        placeholder="Filter: a word, a rule or §4"
        value={session.query}
        oninput={({ currentTarget }) => (session.query = currentTarget.value)}
      />
      <Select
        label="Kind of case"
        options={KIND_NAMES}
        value={session.kind}
        onchange={(kind) => (session.kind = kind)}
      />
    </div>
  {/snippet}
  {#if listed.length === 0}
    <Blank>No case matches.</Blank>
  {:else}
    <div class="list">
      <VirtualList
        bind:this={list}
        bind:firstRow={session.firstRow}
        count={listed.length}
        rowHeight={52}
        role="listbox"
        aria-label="Cases"
        active={{ id: `${idPrefix}-${selected}`, row: place }}
        tabindex={0}
        {onkeydown}
        {onclick}
      >
        {#snippet row(at: number)}
          {const index = $derived(listed[at] ?? 0)}
          {const { id, description, refusal } = $derived(session.entries[index]!)}
          {const status = $derived(session.outcomes[index]?.status)}
          {const { Icon, tone } = $derived(MARKS[status ?? "none"])}
          <div
            class="row"
            id="{idPrefix}-{index}"
            role="option"
            aria-selected={index === selected}
            data-index={index}
          >
            <span class={["mark", { none: !status }]} data-tone={tone}>
              <Icon size={16} /><span class="unseen">{status}</span>
            </span>
            <div>
              <p class="clipped">{description}</p>
              <p class="clipped mono muted">{id}</p>
            </div>
            {#if refusal}<span class="badge" data-tone="plain">{refusal}</span>{/if}
          </div>
        {/snippet}
      </VirtualList>
    </div>
  {/if}
</Card>

<style>
  .filters {
    display: grid;
    flex: 0 1 400px;
    grid-template-columns: 5fr 4fr;
    gap: 6px;
  }

  .list {
    --max-height: max(100vh - 312px, 312px);

    @media (width < 900px) {
      --max-height: 286px;
    }
  }

  .row {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 12px;
    height: var(--row);
    padding-inline: 14px;
    box-shadow: inset 0 -1px var(--line);
    cursor: pointer;
    font-size: 13px;

    &:hover {
      background: var(--sunken);
    }

    &[aria-selected="true"] {
      background: color-mix(in srgb, var(--accent) 8%, var(--surface));
    }
  }

  .mark {
    position: relative;
    display: flex;
    color: var(--ink);

    &.none {
      color: var(--strong-line);
    }
  }

  .badge {
    @media (width < 520px) {
      display: none;
    }
  }

  .mono {
    font-size: 11px;
  }
</style>
