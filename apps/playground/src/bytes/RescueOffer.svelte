<!-- @component How many records of a damaged file are sound, and the way to save them. -->
<script lang="ts">
  import LifeBuoy from "@lucide/svelte/icons/life-buoy";
  import { codec } from "../codec/client.js";
  import type { Report, Rescue } from "../codec/contract.js";
  import { download, stemOf } from "../ui/download.js";
  import { byteSize, counted } from "../ui/format.js";
  import Remark from "../ui/Remark.svelte";
  import { bytesSession as session } from "./session.svelte.js";

  const { report, rescue }: { report: Report; rescue: Rescue } = $props();
  const { records, gaps, lostBytes, lacking } = $derived(rescue);

  async function rescued(): Promise<File> {
    const stem = stemOf(session.input.file?.name.replace(/(\.pac|\.pil)?(\.gz)?$/i, "") ?? "");
    return new File([(await codec.rescuedFile())!], `${stem}.rescued.pac`);
  }

  async function save(): Promise<void> {
    const file = await rescued();
    download(file.name, file);
  }
</script>

<Remark tone={records > 0 ? "accent" : "plain"}>
  {#if records > 0}
    <div class="cluster">
      <button class="button primary" onclick={save}><LifeBuoy size={14} /> Rescue</button>
      <p>
        {counted(records, "sound record")} can be saved{gaps > 0
          ? `, leaving out ${byteSize(lostBytes)} in ${counted(gaps, "place")}`
          : ""}.
        <button class="link" onclick={async () => session.openFile(await rescued())}>
          Open the sound records here
        </button>
      </p>
    </div>
  {:else if !lacking}
    <p>No PAC in it is whole and sound, so there is no record to rescue.</p>
  {/if}
  {#if lacking && !report.pacs?.wanted}<p>
      {lacking}. Drop that Definition here to rescue more.
    </p>{/if}
</Remark>
