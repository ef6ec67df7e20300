<!-- @component A choice of one among a few, all in view. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    options: Record<Value, string>;
    value: Value;
    onchange: (value: Value) => void;
  }

  const { label, options, value, onchange }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each Object.keys(options) as Value[] as option (option)}
    <label>
      <input type="radio" {name} checked={option === value} onchange={() => onchange(option)} />
      {options[option]}
    </label>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    flex: none;
    padding: 2px;
    border-radius: 8px;
    background: var(--raised);
  }

  label {
    position: relative;
    padding: 0 10px;
    border-radius: 6px;
    color: var(--muted);
    font-size: 12.5px;
    font-weight: 500;
    line-height: 26px;
    white-space: nowrap;

    &:has(:checked) {
      background: var(--surface);
      box-shadow: var(--shadow);
      color: var(--text);
    }

    &:has(:focus-visible) {
      outline: 2px solid var(--accent);
    }
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
</style>
