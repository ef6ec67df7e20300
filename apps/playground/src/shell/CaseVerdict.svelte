<!-- @component The refusal that a conformance case must get. -->
<script lang="ts">
  import Card from "../ui/Card.svelte";
  import { visible } from "../ui/format.js";
  import Remark from "../ui/Remark.svelte";
  import type { RefusedCase } from "./refused-case.js";

  const { refused }: { refused: RefusedCase } = $props();
  const { id, request, given, kind, code, message } = $derived(refused);
</script>

<Card title="Verdict">
  {#snippet controls()}<span class="badge" data-tone="error">Refused as {kind}</span>{/snippet}
  <Remark tone="error">{request} is refused: {visible(message)}</Remark>
  <Remark tone="plain">
    {#if given}<p><code>{visible(given)}</code></p>{/if}
    <p>The case <code>{id}</code>, by the rule <code>{code}</code>.</p>
  </Remark>
</Card>
