import { HISTORY, MANIFEST } from "../container/names.js";
import { encode } from "../container/text.js";
import type { Manifest } from "../manifest/manifest.js";
import { canonical } from "../manifest/outline.js";
import type { Edit } from "./edit.js";
import { nextVersion, openHistory } from "./history.js";

// A version of the manifest is an object of just the keys that lost their values.

/** The value of a key as JSON in one spelling, if the key is there. */
export function valueOf(manifest: Manifest, key: string): string | undefined {
  const member = manifest.members(key).at(-1);
  return member && canonical(manifest.text, member);
}

/** The version that keeps these values, which are JSON. */
export function versionOfValues(
  values: Iterable<readonly [key: string, json: string]>,
): Uint8Array {
  return encode(
    `{${Array.from(values, ([key, json]) => `${JSON.stringify(key)}:${json}`).join()}}\n`,
  );
}

/**
 * Runs a change. If the pack keeps a history, a boot order that is replaced goes there, so that a
 * merge can tell the old order from the new.
 */
export async function keepingOrder(edit: Edit, change: () => Promise<void>): Promise<void> {
  const old = valueOf(edit.manifest, "injectionOrder");
  await change();
  if (!old || old === valueOf(edit.manifest, "injectionOrder")) return;
  if (!(await edit.storage.stat(HISTORY))) return;
  await openHistory(edit);
  await edit.replace({
    path: await nextVersion(edit, { path: MANIFEST, steps: [], sealed: false }),
    content: [versionOfValues([["injectionOrder", old]])],
    stamp: undefined,
    stagedIn: HISTORY,
  });
}
