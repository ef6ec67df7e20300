<!-- @component A Definition's fields. Each points at its bytes in the selected record. -->
<script lang="ts">
  import type { FieldSummary } from "../codec/contract.js";
  import type { InspectorModel } from "../inspector/model.svelte.js";
  import { counted, visible } from "../ui/format.js";
  import Name from "../ui/Name.svelte";
  import VirtualList from "../ui/VirtualList.svelte";

  interface Props {
    fields: readonly FieldSummary[];
    model: InspectorModel | undefined;
    /** Why each field has its type, if it was inferred. */
    reasons: readonly string[] | undefined;
  }

  const { fields, model, reasons }: Props = $props();

  function hover(field?: string): void {
    if (model) model.hovered = field === undefined ? undefined : { field };
  }
</script>

<div class="list">
  <VirtualList count={fields.length} rowHeight={28} role="list" aria-label="Fields" tabindex={0}>
    {#snippet row(index: number)}
      {const { name, type, entries } = $derived(
        fields[index] ?? { name: "", type: "", entries: 0 },
      )}
      {const reason = $derived(reasons?.[index] ?? (entries > 0 ? counted(entries, "value") : ""))}
      <div role="listitem">
        <button
          class={{ lit: model?.active?.field === name }}
          tabindex="-1"
          title={reasons && reason}
          onpointerenter={() => hover(name)}
          onpointerleave={() => hover()}
          onclick={() => model?.select({ field: name })}
        >
          <span class="clipped name"><Name text={name} /></span>
          <span class="clipped muted reason">{visible(reason)}</span>
          <code>{type}</code>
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
    padding-inline: 14px;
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
