<!-- @component One file of a pack's media: the picture if it can be shown, and its name. -->
<script lang="ts">
  import Name from "../ui/Name.svelte";
  import { isRefused, packs } from "./client.js";

  const { name }: { name: string } = $props();
  let address = $state<string>();
  let isEnlarged = $state(false);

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
  {#if address}
    <button aria-label="Enlarge {name}" onclick={() => (isEnlarged = true)}>
      <img src={address} alt={name} onerror={() => (address = undefined)} />
    </button>
  {/if}
  <figcaption class="muted"><Name text={name} /></figcaption>
</figure>
{#if isEnlarged}
  <dialog
    aria-label={name}
    closedby="any"
    onclose={() => (isEnlarged = false)}
    {@attach (dialog) => dialog.showModal()}
  >
    <img src={address} alt={name} />
    <form method="dialog"><Name text={name} /> <button class="button">Close</button></form>
  </dialog>
{/if}

<style>
  figure {
    width: 150px;
    margin: 0;
    font-size: 12px;
  }

  figure button {
    display: block;
    width: 100%;
    cursor: zoom-in;
  }

  dialog {
    margin: auto;
    padding: 12px;
    border: 0;
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--text);

    &::backdrop {
      background: #000a;
    }

    img {
      width: min(86vw, 1200px);
      height: 76vh;
    }
  }

  form {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    margin-top: 10px;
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
