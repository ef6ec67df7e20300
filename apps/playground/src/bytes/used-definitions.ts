import { codec } from "../codec/client.js";
import type { DefinitionReport, Report } from "../codec/contract.js";

/** A Definition that the worker has loaded. */
export interface UsedDefinition {
  readonly source: { readonly cbor: Uint8Array };
  readonly report: DefinitionReport;
}

/** The Definitions that read some PACs, by digest and in their order. */
export async function definitionsOf({
  pacs,
  rescue,
}: Report): Promise<Map<string, UsedDefinition>> {
  const loaded = new Map<string, UsedDefinition>();
  for (const digest of new Set(pacs ? [...pacs.digests, ...(rescue?.digests ?? [])] : [])) {
    const cbor = await codec.definitionBytes(digest);
    if (cbor)
      loaded.set(digest, { source: { cbor }, report: await codec.loadDefinition({ cbor }) });
  }
  return loaded;
}
