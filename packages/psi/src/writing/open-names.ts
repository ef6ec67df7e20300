import { normalPath } from "../container/paths.js";
import { isSyncCopy } from "../container/sync-copies.js";
import { PsiError, quote } from "../errors.js";
import { extensionOf, stemOf } from "../seal/near-names.js";
import type { Verdict } from "../seal/seals.js";
import type { Edit } from "./edit.js";

/**
 * Refuses a name that misleads about seals, for text that is not being sealed: one that would be
 * hidden as a leftover, and a new one that was most likely meant to be a sealed one.
 */
export function checkOpenName({ seals }: Edit, name: string, target: Verdict): void {
  const { path, entry, sealed } = target;
  if (seals.isLeftover(path) || seals.isLeftover(normalPath(name))) {
    const why = "is named like a leftover copy of something sealed, so it would be hidden";
    throw new PsiError("sealed", `${quote(name)} ${why}. Choose another name, or write it sealed.`);
  }
  if (sealed || entry) return;
  if (isSyncCopy(path)) {
    const why = "is named like a sync tool's conflicted copy, so it would never boot or be shared";
    throw new PsiError("invalid", `${quote(name)} ${why}. Choose another name.`);
  }
  const extensions = new Set(["", ...seals.paths.map((seal) => extensionOf(seal.path))]);
  const meant = [...extensions]
    .flatMap((extension) => [stemOf(path) + extension, path + extension])
    .find((near) => seals.declares(near));
  if (meant === undefined) return;
  const advice = "Use that name, choose another, or write this one sealed";
  throw new PsiError(
    "sealed",
    `${quote(name)} would be open, but ${quote(meant)} is sealed. ${advice}.`,
  );
}
