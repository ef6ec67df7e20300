<!-- @component A run of messages, of which only those in view are drawn and measured. -->
<script lang="ts">
  import {
    elementScroll,
    observeElementOffset,
    observeElementRect,
    type VirtualItem,
    Virtualizer,
  } from "@tanstack/virtual-core";
  import { onMount, untrack } from "svelte";
  import { Pages } from "../workers/pages.svelte.js";
  import Bubble from "./Bubble.svelte";
  import { isRefused, packs } from "./client.js";
  import { PAGE_MESSAGES, type Passage, type SearchTarget, type Turn } from "./contract.js";

  interface Props {
    /** The number of the first turn, and how many there are. Neither changes once it is drawn. */
    first: number;
    count: number;
    /** The turn to bring into view. */
    target: { readonly turn: number };
    found: (SearchTarget & { readonly passage: Passage }) | undefined;
    identityName: string | undefined;
    /** Told of the turn that is in the middle of the view. */
    onmove: (turn: number) => void;
  }

  const { first, count, target, found, identityName, onmove }: Props = $props();

  /** The height of a message of one line. */
  const ESTIMATE = 71;
  const NEIGHBOURS = 16;

  const pages = new Pages(async (page) => {
    const turns = await packs.turns(page);
    if (isRefused(turns)) throw new Error(turns.reason);
    return turns;
  });

  let scroller: HTMLElement;
  let items = $state.raw<VirtualItem[]>([]);
  let height = $state(untrack(() => count) * ESTIMATE);

  const list = new Virtualizer<HTMLElement, HTMLElement>({
    count: untrack(() => count),
    overscan: 5,
    estimateSize: () => ESTIMATE,
    getScrollElement: () => scroller,
    scrollToFn: elementScroll,
    observeElementRect,
    observeElementOffset,
    onChange() {
      items = list.getVirtualItems();
      height = list.getTotalSize();
    },
  });

  onMount(() => {
    list._willUpdate();
    return list._didMount();
  });

  let reached: typeof target | undefined;

  // The way to a turn depends on its height and its neighbours', so it waits for their text.
  $effect(() => {
    if (reached === target) return;
    const index = target.turn - first;
    const near = [Math.max(index - NEIGHBOURS, 0), Math.min(index + NEIGHBOURS, count - 1)];
    if (near.map(turnOf).includes(undefined)) return;
    reached = target;
    untrack(() => list.scrollToIndex(index, { align: "center" }));
  });

  function onscroll(): void {
    const middle = list.getVirtualItemForOffset(scroller.scrollTop + scroller.clientHeight / 2);
    if (middle) onmove(first + middle.index);
  }

  function turnOf(index: number): Turn | undefined {
    const turn = first + index;
    return pages.get(Math.floor(turn / PAGE_MESSAGES))?.[turn % PAGE_MESSAGES];
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div
  class="scroller"
  role="list"
  aria-label="Conversation"
  tabindex="0"
  bind:this={scroller}
  {onscroll}
>
  <div class="track" style:height="{height}px">
    {#each items as { index, start } (index)}
      {const turn = $derived(turnOf(index))}
      <div
        class="item"
        role="listitem"
        aria-posinset={index + 1}
        aria-setsize={count}
        data-index={index}
        style:translate="0 {start}px"
        style:min-height="{ESTIMATE}px"
        {@attach (item) => untrack(() => list.measureElement(item))}
      >
        {#if turn}
          {const isTitled = $derived(index === 0 || turnOf(index - 1)?.title !== turn.title)}
          <Bubble
            {turn}
            {isTitled}
            {identityName}
            found={turn.line === found?.line ? found : undefined}
          />
        {/if}
      </div>
    {/each}
  </div>
</div>

<style>
  .scroller {
    max-height: max(100vh - 150px, 320px);
    padding-bottom: 14px;
    overflow-y: auto;
    overflow-anchor: none;
  }

  .track {
    position: relative;
  }

  .item {
    position: absolute;
    inset: 0 0 auto;
  }
</style>
