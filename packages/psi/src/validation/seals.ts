import { isCopyStore, isLitter, MONOLOGUE } from "../container/names.js";
import { foldPath, leavesPack, nameOf, namesFolder, parentOf } from "../container/paths.js";
import { isSyncCopy } from "../container/sync-copies.js";
import { quote } from "../errors.js";
import type { Gate } from "../seal/gate.js";
import { nearNameFinder } from "../seal/near-names.js";
import type { Place } from "../seal/place.js";
import { type FindingCode, FINDINGS, type Report } from "./findings.js";

const WITHHELD: Record<NonNullable<Place["withheldAs"]>, [FindingCode, string, mend?: string]> = {
  leftover: ["sealed-copy", "is named like a leftover copy of something sealed"],
  copy: [
    "sealed-copy",
    "has exactly the bytes of a sealed file, and may have been a link to it",
    "Delete it or, if it is meant to be open, make the two differ, as by a blank line at the end.",
  ],
  pack: [
    "sealed-copy",
    "is an inner pack whose seals cannot be told",
    "Mend its manifest.json or, if it is no pack, rename the folder and that file, as to old/ and old.json.",
  ],
  link: ["sealed-link", "is linked with something sealed"],
};

/** Each search for a near name goes through every open one, so only this many are made. */
const MOST_SEARCHES = 100;

/** Checks the seals against the names that a walk has found. */
export async function checkSeals(gate: Gate, walked: Place[], report: Report): Promise<void> {
  const { manifest } = gate;
  const open = walked.flatMap(({ name, state }) =>
    state === "file" && !isLitter(nameOf(name)) ? name : [],
  );
  const hasStrayFolder = open.some(
    (name) => parentOf(name) && manifest.listing(name) === "unlisted",
  );
  let nearTo: ReturnType<typeof nearNameFinder> | undefined;
  let searches = 0;

  for (const name of gate.sealed) {
    if (leavesPack(name)) {
      report("sealed-reference", name, `${quote(name)} is sealed by reference.`);
      continue;
    }
    if (isCopyStore(nameOf(foldPath(name))) || (await gate.exists(name))) continue;
    const near = ++searches > MOST_SEARCHES ? undefined : (nearTo ??= nearNameFinder(open))(name);
    const isListed = manifest.listing(name) === "listed";
    const message = `The seal ${quote(name)} matches nothing`;
    if (near !== undefined) {
      const mend = `If that was meant, add ${quote(near)} to "sealed". If not, take ${quote(name)} out.`;
      report("sealed-near", name, `${message}, and ${quote(near)} is open.`, { mend });
    } else if (!isListed || namesFolder(name)) {
      // Git drops an empty folder, but a folder that nothing lists may be this one, renamed.
      report(isListed && hasStrayFolder ? "sealed-gone" : "sealed-missing", name, `${message}.`);
    }
  }
  if ((await gate.locate(MONOLOGUE)).state === "file") {
    report("monologue-open", MONOLOGUE, `${MONOLOGUE} is not sealed.`);
  }
}

/** Reports each conflicted copy of a manifest, with the seals that would be lost with it. */
export async function checkConflicts(gate: Gate, report: Report): Promise<void> {
  const manifests = await gate.manifests();
  for (const { path, manifest } of gate.conflicts) {
    const kept = new Set(manifests.get(parentOf(path))?.sealed.map(foldPath));
    const only = manifest.sealed.filter((name) => !kept.has(foldPath(name))).map(quote);
    const mend = only.length > 0 ? `It alone seals ${only.join(", ")}. ` : "";
    report("manifest-conflict", path, `${quote(path)} is a conflicted copy of the manifest.`, {
      mend: mend + FINDINGS["manifest-conflict"].mend,
    });
  }
}

/** Says that something is withheld though no seal names it. It is named only if the inventory has it. */
export function reportWithheld(
  { manifest }: Gate,
  { name, withheldAs }: Place,
  report: Report,
): void {
  if (!withheldAs) return;
  const [code, why, mend] = WITHHELD[withheldAs];
  // A linked folder that was zipped repeats the hidden names of a sealed one, all the way down.
  const folder = (withheldAs === "copy" ? parentOf(name).split("/")[0] : parentOf(name)) ?? "";
  const isListed = manifest.listing(name) === "listed";
  const what = isListed ? quote(name) : `Something in ${folder ? quote(`${folder}/`) : "the pack"}`;
  const path = isListed ? name : folder || ".";
  if (isLitter(nameOf(name)))
    report("litter", path, `${what} is the system litter of a sealed file.`);
  else if (isSyncCopy(name)) report("sync-copy", path, `${what} is a conflicted copy.`);
  else report(code, path, `${what} is withheld: it ${why}.`, { mend });
}
