<!-- @component Switches between light and dark. The choice lasts as long as the tab: nothing is stored. -->
<script lang="ts">
  import Moon from "@lucide/svelte/icons/moon";
  import Sun from "@lucide/svelte/icons/sun";
  import { MediaQuery } from "svelte/reactivity";

  const system = new MediaQuery("(prefers-color-scheme: dark)");
  let isDark = $derived(system.current);
  const label = $derived(isDark ? "Switch to light" : "Switch to dark");

  $effect(() => {
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
  });
</script>

<button
  class="button quiet icon"
  aria-label={label}
  title={label}
  onclick={() => (isDark = !isDark)}
>
  {#if isDark}<Sun size={17} />{:else}<Moon size={17} />{/if}
</button>
