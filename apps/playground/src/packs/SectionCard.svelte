<!-- @component One section, rendered or as its source, a sheet at a time. -->
<script lang="ts">
  import Blank from "../ui/Blank.svelte";
  import Card from "../ui/Card.svelte";
  import { visible } from "../ui/format.js";
  import Segmented from "../ui/Segmented.svelte";
  import Stepper from "../ui/Stepper.svelte";
  import { isRefused, packs } from "./client.js";
  import type { Refusal, Sheet, SearchTarget } from "./contract.js";
  import Prose from "./Prose.svelte";
  import Withheld from "./Withheld.svelte";

  interface Props {
    section: string;
    title?: string;
    /** A line to open at, and to mark. */
    sought?: SearchTarget | undefined;
    /** What to say if the pack has no such section. */
    absent?: string;
    /** The sheet that is shown, once the user has turned to one. */
    index?: number | undefined;
    onturn?: (index: number) => void;
  }

  const { section, title, sought, absent, index: leftAt, onturn }: Props = $props();

  const isMarkdown = $derived(/\.(md|markdown)$/i.test(section));
  let form = $state<"rendered" | "source">("rendered");
  let index = $derived(leftAt);
  let sheet = $state.raw<Sheet | Refusal>();

  $effect(() => {
    let isWanted = true;
    const where = index === undefined ? { line: sought?.line ?? 1 } : { index };
    void packs.sheet(section, where, isMarkdown && form === "rendered").then((answer) => {
      if (isWanted) sheet = answer;
    });
    return () => (isWanted = false);
  });
</script>

<Card title={title ?? visible(section)}>
  {#snippet controls()}
    {#if sheet && !isRefused(sheet)}
      {#if sheet.count > 1}
        <Stepper
          noun="page"
          index={sheet.index}
          count={sheet.count}
          onchange={(to) => {
            index = to;
            onturn?.(to);
          }}
        />
      {/if}
      {#if isMarkdown}
        <Segmented
          label="Show as"
          options={{ rendered: "Rendered", source: "Source" }}
          value={form}
          onchange={(to) => (form = to)}
        />
      {/if}
    {/if}
  {/snippet}
  {#if sheet && isRefused(sheet)}
    {#if absent && sheet.code === "not-found"}
      <Blank>{absent}</Blank>
    {:else}
      <Withheld refusal={sheet} />
    {/if}
  {:else if sheet?.markup.length === 0}
    <Blank>This section is empty.</Blank>
  {:else if sheet}
    <Prose markup={sheet.markup} {sought} keepsLines={section === "CUSTODY.md"} />
  {/if}
</Card>
