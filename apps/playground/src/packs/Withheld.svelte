<!-- @component Says why something is not shown. For a seal, that is a lock and no more. -->
<script lang="ts">
  import Lock from "@lucide/svelte/icons/lock";
  import Blank from "../ui/Blank.svelte";
  import { visible } from "../ui/format.js";
  import type { Refusal } from "./contract.js";

  const { refusal }: { refusal: Refusal } = $props();
</script>

<Blank>
  {#if refusal.code === "sealed"}<Lock size={22} />{/if}
  {visible(refusal.reason)}
</Blank>
