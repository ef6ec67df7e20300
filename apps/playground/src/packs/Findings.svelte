<!-- @component What validation found, gravest first, and how to mend each. -->
<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import Batched from "../ui/Batched.svelte";
  import Blank from "../ui/Blank.svelte";
  import Card from "../ui/Card.svelte";
  import { counted, figure, visible } from "../ui/format.js";
  import Remark from "../ui/Remark.svelte";
  import { isRefused } from "./client.js";
  import type { OpenPack } from "./open-pack.svelte.js";

  interface Props {
    findings: OpenPack["findings"];
    /** False beside a conformance case's own verdict. */
    isJudged: boolean;
  }

  const { findings, isJudged }: Props = $props();
</script>

<Card title="Findings">
  {#snippet controls()}
    {#if isJudged && findings && !isRefused(findings)}
      {const isValid = $derived(findings.first[0]?.severity !== "error")}
      {#if findings.count > 0}<small class="muted">{counted(findings.count, "finding")}</small>{/if}
      <span class="badge verdict" data-tone={isValid ? "good" : "error"}>
        {isValid ? "Valid" : "Not valid"}
      </span>
    {/if}
  {/snippet}
  {#if !findings}
    <Blank>Checking…</Blank>
  {:else if isRefused(findings)}
    <Remark tone="error">{findings.reason}</Remark>
  {:else if findings.count === 0}
    <p class="clear" data-tone="good"><CircleCheck size={18} /> Nothing is wrong with this pack.</p>
  {:else}
    <Batched items={findings.first} batch={50}>
      {#snippet item({ severity, code, path, line, message, mend })}
        <article>
          <span class="badge" data-tone={severity}>{severity}</span>
          <div>
            <p>{visible(message)} <span class="muted">{mend}</span></p>
            <code class="muted">
              {[visible(path) + (line === undefined ? "" : `:${line}`), code]
                .filter(Boolean)
                .join(" · ")}
            </code>
          </div>
        </article>
      {/snippet}
    </Batched>
    {#if findings.count > findings.first.length}
      <Remark tone="plain">
        These are the first {figure(findings.first.length)}. The psi command lists them all.
      </Remark>
    {/if}
  {/if}
</Card>

<style>
  .verdict {
    margin-inline: 4px 6px;
  }

  small {
    font-size: 12.5px;
  }

  .clear {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 16px 14px;

    :global(svg) {
      color: var(--ink);
    }
  }

  article {
    display: grid;
    grid-template-columns: 64px minmax(0, 1fr);
    align-items: baseline;
    gap: 12px;
    padding: 10px 14px;
    box-shadow: 0 -1px var(--line);
    font-size: 13px;
    overflow-wrap: anywhere;

    .badge {
      text-align: center;
    }

    code {
      font-size: 11.5px;
    }
  }
</style>
