<!-- @component How the library answers a conformance case. -->
<script lang="ts">
  import Card from "../ui/Card.svelte";
  import { visible } from "../ui/format.js";
  import Remark from "../ui/Remark.svelte";
  import type { CaseResult } from "./case-result.js";

  const { caseResult }: { caseResult: CaseResult } = $props();
  const { id, description, request, given, refusal } = $derived(caseResult);
</script>

<Card title="Verdict">
  {#snippet controls()}
    <span class="badge" data-tone={refusal ? "error" : "good"}>
      {refusal ? `Refused as ${refusal.kind}` : "Accepted"}
    </span>
  {/snippet}
  {#if refusal}<Remark tone="error">{request} is refused: {visible(refusal.message)}</Remark>{/if}
  <Remark tone="plain">
    <p>{description}</p>
    {#if given}<p><code>{visible(given)}</code></p>{/if}
    <p>
      The case <code>{id}</code>{#if refusal}, by the rule <code>{refusal.code}</code>{/if}.
    </p>
  </Remark>
</Card>
