<!-- @component A choice of one among several, from a list that drops down. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    options: Record<Value, string>;
    value: Value | undefined;
    /** What shows while there is no value. It cannot be chosen. */
    placeholder?: string;
    onchange: (value: Value) => void;
  }

  const { label, options, value, placeholder, onchange }: Props = $props();
</script>

<select
  class="field"
  aria-label={label}
  value={value ?? ""}
  onchange={({ currentTarget }) => onchange(currentTarget.value as Value)}
>
  {#if placeholder}<option value="" disabled>{placeholder}</option>{/if}
  {#each Object.keys(options) as Value[] as option (option)}
    <option value={option}>{options[option]}</option>
  {/each}
</select>
