<!-- @component Steps through numbered things, or jumps to one. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { figure } from "./format.js";

  interface Props {
    noun: string;
    /** Counted from 0. */
    index: number;
    count: number;
    /** The number that the first one is shown with. */
    first?: 0 | 1;
    onchange: (index: number) => void;
  }

  const { noun, index, count, first = 1, onchange }: Props = $props();
  const last = $derived(count - 1 + first);

  function jump({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const typed = Number.parseInt(input.value.replaceAll(",", "")) - first;
    const next = Number.isNaN(typed) ? index : Math.max(0, Math.min(typed, count - 1));
    input.value = String(next + first);
    onchange(next);
  }
</script>

<div>
  <label class="muted">
    {noun}
    <input
      class="field mono"
      inputmode="numeric"
      value={index + first}
      style:width="{String(last).length + 2.5}ch"
      onchange={jump}
    />
  </label>
  <span class="muted">{first === 0 ? "of 0–" : "of "}{figure(last)}</span>
  <button
    class="button quiet icon"
    aria-label="Previous {noun}"
    disabled={index <= 0}
    onclick={() => onchange(index - 1)}
  >
    <ChevronLeft size={16} />
  </button>
  <button
    class="button quiet icon"
    aria-label="Next {noun}"
    disabled={index >= count - 1}
    onclick={() => onchange(index + 1)}
  >
    <ChevronRight size={16} />
  </button>
</div>

<style>
  div,
  label {
    display: inline-flex;
    flex: none;
    align-items: center;
    font-size: 12.5px;
    white-space: nowrap;
  }

  input {
    height: 26px;
    margin-inline: 6px;
    padding: 0;
    color: var(--text);
    font-size: 12px;
    text-align: center;
  }

  span {
    margin-inline-end: 4px;
  }
</style>
