<!-- @component A Definition's fields. Each points at its bytes in the selected record. -->
<script lang="ts">
  import type { DefinitionSummary, FieldLine, FieldSummary } from "../codec/contract.js";
  import type { InspectorModel } from "../inspector/model.svelte.js";
  import { counted, visible } from "../ui/format.js";
  import Name from "../ui/Name.svelte";
  import VirtualList from "../ui/VirtualList.svelte";

  interface Props {
    definition: DefinitionSummary;
    model: InspectorModel | undefined;
    /** Why each field has its type, if it was inferred. */
    reasons: readonly string[] | undefined;
  }

  const { definition, model, reasons }: Props = $props();
  const { fields, tree } = $derived(definition);

  function hover(field?: string): void {
    if (model) model.hovered = field === undefined ? undefined : { field };
  }
</script>

<div class="list">
  <VirtualList count={tree.length} rowHeight={28} role="list" aria-label="Fields" tabindex={0}>
    {#snippet row(line: number)}
      {const {
        key = "",
        depth = 0,
        holds,
        index = -1,
      } = $derived<Partial<FieldLine>>(tree[line] ?? {})}
      {const { name, type, entries = 0 } = $derived<Partial<FieldSummary>>(fields[index] ?? {})}
      {const reason = $derived(reasons?.[index] ?? (entries > 0 ? counted(entries, "value") : ""))}
      <div role="listitem" aria-level={depth + 1}>
        <button
          class={{ lit: name !== undefined && model?.active?.field === name }}
          style:--depth={depth}
          tabindex="-1"
          title={reasons && reason}
          onpointerenter={() => hover(name)}
          onpointerleave={() => hover()}
          onclick={() => name !== undefined && model?.select({ field: name })}
        >
          <span class="clipped name"><Name text={key} /></span>
          <span class="clipped muted reason">{visible(reason)}</span>
          <code>{[holds, type].filter(Boolean).join(" or ")}</code>
        </button>
      </div>
    {/snippet}
  </VirtualList>
</div>

<style>
  .list {
    --max-height: 336px;
    padding-block: 6px;
  }

  button {
    display: flex;
    align-items: center;
    gap: 10px;
    width: 100%;
    height: var(--row);
    padding-inline: calc(14px + var(--depth) * 16px) 14px;
    cursor: default;
    font-size: 13px;
  }

  .lit {
    background: color-mix(in srgb, var(--accent) 8%, var(--surface));
  }

  .name {
    font-weight: 500;
  }

  .reason {
    flex: 1;
    font-size: 12px;
    text-align: end;
  }

  code {
    color: var(--blue);
    font-size: 11.5px;
  }
</style>
