<!-- @component Spells out what is pointed at. Until something is, it is the key to the colours. -->
<script lang="ts">
  import { visible } from "../ui/format.js";
  import ByteBits from "./ByteBits.svelte";
  import { FORM_MEANINGS } from "./forms.js";
  import InFull from "./InFull.svelte";
  import type { InspectorModel } from "./model.svelte.js";
  import { SECTION_NAMES } from "./sections.js";

  const { model }: { model: InspectorModel } = $props();

  const node = $derived(model.active);
  const offset = $derived(
    (model.hovered ?? model.selected).offset ??
      (node && node.end > node.start ? node.start : undefined),
  );
  const isDefinition = $derived(model.report.kind === "definition");
  const sections = $derived(
    new Set(model.roots.flatMap(({ children }) => children).map(({ section }) => section)),
  );

  function span(start: number, end: number): string {
    return end === start
      ? "no bytes"
      : end - start === 1
        ? `byte ${start}`
        : `bytes ${start}–${end - 1}`;
  }
</script>

<footer role="group" aria-label="Pointed at">
  <div class="words" aria-live={model.hovered ? "off" : "polite"}>
    {#if node}
      <p
        class="clipped"
        data-section={node.section}
        data-tone={node.isFaulty ? "error" : undefined}
      >
        <strong>{visible(node.label)}</strong>
        <code title={visible(node.meaning)}>
          {node.form === "inherited"
            ? "ABSENT here, and inherited from the common frame"
            : visible(node.meaning)}
        </code>
      </p>
      <p class="clipped muted">
        {[
          !isDefinition && SECTION_NAMES[node.section],
          node !== model.trail[0] && model.trail[0]?.label,
          span(node.start, node.end),
        ]
          .filter(Boolean)
          .join(" · ")}
      </p>
      {#if node.bits && node.form}<p class="muted">{FORM_MEANINGS[node.form]}</p>{/if}
    {:else if offset !== undefined}
      <p class="muted">
        {offset < model.report.length ? "This byte was not read." : "The input ends here."}
      </p>
    {:else}
      <p class="muted">Point at a byte or a part, or move through them with the arrow keys.</p>
      <ul>
        {#each isDefinition ? [] : sections as section (section)}
          <li data-section={section}>{SECTION_NAMES[section]}</li>
        {/each}
      </ul>
    {/if}
  </div>
  {#if offset !== undefined}<ByteBits {model} {offset} />{/if}
</footer>
{#if model.selectedNode}<InFull node={model.selectedNode} />{/if}

<style>
  footer {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    align-items: center;
    gap: 6px 16px;
    min-height: 60px;
    padding: 8px 8px 8px 14px;
    border-top: 1px solid var(--line);
    font-size: 12.5px;

    @container (width < 640px) {
      min-height: 108px;
    }
  }

  .words {
    flex: 1 1 300px;
    min-width: 0;
  }

  .clipped {
    white-space: nowrap;
  }

  strong {
    margin-inline-end: 6px;
    font-weight: 600;
  }

  code,
  li {
    color: var(--ink);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 14px;
    margin-top: 2px;
    font-size: 12px;
  }

  li::before {
    display: inline-block;
    width: 8px;
    height: 8px;
    margin-inline-end: 5px;
    border-radius: 2px;
    background: currentcolor;
    content: "";
  }
</style>
