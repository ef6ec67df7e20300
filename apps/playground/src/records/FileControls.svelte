<!-- @component Says how a file of records is to be read, where the file leaves that open. -->
<script lang="ts">
  import type { FileOptions } from "../codec/contract.js";
  import { CONTROLS } from "./file-options.js";
  import { recordsSession as session } from "./session.svelte.js";

  const keys = $derived(
    (Object.keys(CONTROLS) as (keyof FileOptions)[]).filter(
      (key) => key !== "encoding" || session.input.file,
    ),
  );
  const count = $derived(keys.filter((key) => session.options[key] !== undefined).length);
</script>

<details class="fold">
  <summary>How to read it{count > 0 ? ` (${count} set)` : ""}</summary>
  {#each keys as key (key)}
    {const { label, values, isNumber } = CONTROLS[key]}
    {const current = $derived(session.options[key])}
    <label>
      {label}
      {#if values}
        <select
          class="field"
          value={values.findIndex(([value]) => value === current)}
          onchange={({ currentTarget }) =>
            session.setOptions({ [key]: values[Number(currentTarget.value)]?.[0] })}
        >
          <option value={-1}>Automatic</option>
          {#each values as [, name], at (name)}<option value={at}>{name}</option>{/each}
        </select>
      {:else}
        <input
          class="field"
          type={isNumber ? "number" : "text"}
          placeholder="Automatic"
          value={current ?? ""}
          onchange={({ currentTarget: { value } }) =>
            session.setOptions({
              [key]: value === "" ? undefined : isNumber ? Number(value) : value,
            })}
        />
      {/if}
    </label>
  {/each}
</details>

<style>
  label {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: center;
    margin-top: 4px;
  }
</style>
