<!-- @component What a job is doing. It stays out of sight unless the job takes a moment. -->
<script lang="ts">
  import type { Job } from "../workers/job.svelte.js";

  const { job }: { job: Job } = $props();
</script>

{#if job.progress}
  {const { step, done } = $derived(job.progress)}
  <label>
    {step}…
    {#if done === undefined}<progress></progress>{:else}<progress value={done}></progress>{/if}
  </label>
{/if}

<style>
  label {
    position: fixed;
    z-index: 5;
    bottom: 20px;
    left: 50%;
    display: grid;
    gap: 4px;
    width: 280px;
    padding: 10px 14px;
    border: 1px solid var(--strong-line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 8px 28px #0003;
    font-size: 13px;
    font-weight: 500;
    pointer-events: none;
    translate: -50%;
    animation: wait 250ms step-end;
  }

  progress {
    width: 100%;
    accent-color: var(--accent);
  }

  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
</style>
