<!-- @component Says what the words in the structure mean. -->
<script lang="ts">
  import type { Form } from "../codec/contract.js";
  import { FORM_MEANINGS } from "./forms.js";
  import FormTag from "./FormTag.svelte";
</script>

<details class="fold">
  <summary>What do DIRECT, OFFSET and the others mean?</summary>
  <p class="muted">
    A record starts with a state mask: two bits for each field, which say how it is held.
  </p>
  <dl>
    {#each Object.entries(FORM_MEANINGS) as [form, meaning] (form)}
      <dt><FormTag form={form as Form} /></dt>
      <dd>{meaning}</dd>
    {/each}
  </dl>
</details>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 4px 12px;
    margin-top: 6px;
  }
</style>
