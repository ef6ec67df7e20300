<!-- @component Switches between light and dark. The choice lasts as long as the tab. -->
<script lang="ts">
  import Moon from "@lucide/svelte/icons/moon";
  import Sun from "@lucide/svelte/icons/sun";
  import { MediaQuery } from "svelte/reactivity";
  import { recall, store } from "./tab-storage.js";

  const system = new MediaQuery("(prefers-color-scheme: dark)");
  let chosen = $state(recall("theme"));
  const isDark = $derived(chosen ? chosen === "dark" : system.current);
  const label = $derived(isDark ? "Switch to light" : "Switch to dark");

  $effect(() => {
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
  });
</script>

<button
  class="button quiet icon"
  aria-label={label}
  title={label}
  onclick={() => store("theme", (chosen = isDark ? "light" : "dark"))}
>
  {#if isDark}<Sun size={17} />{:else}<Moon size={17} />{/if}
</button>
