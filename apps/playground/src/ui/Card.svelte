<!-- @component A titled panel, with controls beside its title. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    controls?: Snippet | undefined;
    children: Snippet;
  }

  const { title, controls, children }: Props = $props();
  const id = $props.id();
</script>

<section aria-labelledby={id}>
  <header>
    <h2 {id}>{title}</h2>
    {@render controls?.()}
  </header>
  {@render children()}
</section>

<style>
  section {
    position: relative;
    min-width: 0;
    overflow: clip;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
    min-height: 47px;
    padding: 8px 8px 8px 14px;
    border-bottom: 1px solid var(--line);
  }

  h2 {
    margin-inline-end: auto;
    font-size: 13px;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>
