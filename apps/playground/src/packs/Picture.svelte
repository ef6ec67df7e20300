<!-- @component One file of a pack's media: the picture if it can be shown, and its name. -->
<script lang="ts">
  import Name from "../ui/Name.svelte";
  import { isRefused, packs } from "./client.js";

  const { name }: { name: string } = $props();
  let address = $state<string>();

  $effect(() => {
    const made = packs
      .picture(name)
      .then(
        (picture) =>
          (address = picture && !isRefused(picture) ? URL.createObjectURL(picture) : undefined),
      );
    return () => void made.then((old) => old && URL.revokeObjectURL(old));
  });
</script>

<figure>
  {#if address}<img src={address} alt={name} onerror={() => (address = undefined)} />{/if}
  <figcaption class="muted"><Name text={name} /></figcaption>
</figure>

<style>
  figure {
    width: 150px;
    margin: 0;
    font-size: 12px;
  }

  img {
    display: block;
    width: 100%;
    height: 120px;
    border-radius: 7px;
    background: var(--raised);
    object-fit: contain;
  }
</style>
