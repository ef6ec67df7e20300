<!-- @component How a field is held. Each form differs in shape and word, and not only in colour. -->
<script lang="ts">
  import type { Form } from "../codec/contract.js";
  import { FORM_MEANINGS } from "./forms.js";

  const { form }: { form: Form } = $props();
</script>

<span class={form} title={FORM_MEANINGS[form]}>{form.toUpperCase()}</span>

<style>
  span {
    --hue: var(--muted);
    flex: none;
    padding: 0 5px;
    border: 1px solid transparent;
    border-radius: 4px;
    background: color-mix(in srgb, var(--hue) 12%, var(--surface));
    color: var(--hue);
    font: 600 10px/15px var(--sans);
    letter-spacing: 0.03em;
  }

  .absent {
    border: 1px dashed var(--strong-line);
    background: none;
    font-weight: 500;
  }

  .null {
    background: var(--slate);
    color: var(--surface);
  }

  .direct,
  .id {
    --hue: var(--blue);
  }

  .offset,
  .literal {
    --hue: var(--green);
  }

  .id {
    border-color: var(--hue);
    border-radius: 99px;
  }

  .literal {
    border-color: var(--hue);
    border-radius: 2px;
    background: none;
  }

  .inherited {
    --hue: var(--orange);
  }
</style>
