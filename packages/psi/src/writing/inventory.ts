import { normalPath, parentOf } from "../container/paths.js";
import { withName } from "../manifest/edits.js";
import type { Manifest } from "../manifest/manifest.js";
import type { Verdict } from "../seal/seals.js";
import type { Edit } from "./edit.js";

/** The manifest with a section listed, if it is new and no listed or sealed folder holds it. */
export function withNewSection(
  edit: Pick<Edit, "manifest" | "seals">,
  name: string,
  target: Verdict,
  suffix = "",
): Manifest {
  const { manifest, seals } = edit;
  const path = normalPath(name);
  const hidden = parentOf(path) !== "" && seals.covers(parentOf(path));
  return target.entry || hidden || manifest.listing(path) !== "unlisted"
    ? manifest
    : withName(manifest, "sectionInventory", path + suffix);
}
