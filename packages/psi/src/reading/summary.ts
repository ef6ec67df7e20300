import { MESSAGES } from "../container/names.js";
import { isName } from "../manifest/manifest.js";
import { valueAt } from "../manifest/outline.js";
import type { Gate } from "../seal/gate.js";

/** What a manifest says. A key that is absent or of the wrong type is undefined or empty here. */
export interface Summary {
  readonly schemaVersion: string | undefined;
  /** The pack's own name for itself. The folder's name never stands in for it. */
  readonly identityName: string | undefined;
  readonly sectionInventory: string[];
  readonly injectionOrder: string[];
  /** Those of any conflicted copy of the manifest too. */
  readonly sealed: string[];
  readonly messagesFile: string | undefined;
  /** As the manifest claims it. Hidden when the messages are sealed. */
  readonly messageCount: number | undefined;
  readonly mediaReference: string | undefined;
  /** Every key as `JSON.parse` reads it, unknown ones included, but for a hidden count. */
  readonly keys: Record<string, unknown>;
}

/** Whether `messageCount` may count something sealed. */
export async function hidesCount(gate: Gate): Promise<boolean> {
  const { manifest } = gate;
  const named = manifest.members("messagesFile").map((member) => valueAt(manifest.text, member));
  const files = named.filter(isName);
  for (const name of files.length > 0 ? files : [MESSAGES]) {
    if ((await gate.locate(name)).state === "sealed") return true;
  }
  return false;
}

/** Reads the manifest out for a caller, who gets a copy of their own. */
export async function summarize(gate: Gate): Promise<Summary> {
  const { manifest } = gate;
  const hidden = await hidesCount(gate);
  const keys: Summary["keys"] = structuredClone(manifest.values);
  if (hidden) delete keys.messageCount;
  return {
    schemaVersion: manifest.name("schemaVersion"),
    identityName: manifest.name("identityName"),
    sectionInventory: manifest.names("sectionInventory"),
    injectionOrder: manifest.names("injectionOrder"),
    sealed: [...gate.sealed],
    messagesFile: manifest.name("messagesFile"),
    messageCount: hidden ? undefined : manifest.messageCount,
    mediaReference: manifest.name("mediaReference"),
    keys,
  };
}
