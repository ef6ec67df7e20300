import type { Selection } from "../copying/selection.js";
import { boot } from "../reading/boot.js";
import type { Gate } from "../seal/gate.js";

/** The booted sections that may be given away, in order, each by its path in the selection. */
export async function sharedBoot(
  gate: Gate,
  { files }: Selection,
): Promise<{ path: string; text: string }[]> {
  const selected = new Map(files.toReversed().map(({ path, place }) => [place.path, path]));
  const found = [];
  for (const { name, text } of (await boot(gate)).sections) {
    const path = selected.get((await gate.locate(name)).path);
    if (path !== undefined) found.push({ path, text });
  }
  return found;
}
