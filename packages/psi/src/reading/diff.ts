import { sameContent } from "../container/bytes.js";
import { byCodePoint, HISTORY } from "../container/names.js";
import { foldPath } from "../container/paths.js";
import type { Manifest } from "../manifest/manifest.js";
import { canonical } from "../manifest/outline.js";
import { type Pack, sourceOf } from "../pack.js";
import { Gate } from "../seal/gate.js";
import type { Place } from "../seal/place.js";
import { Seals, uniteSeals } from "../seal/seals.js";
import { openPlaces } from "./sections.js";
import { hidesCount } from "./summary.js";

/** A section, manifest key or seal that two packs do not have alike. */
export interface Difference {
  readonly kind: "section" | "key" | "seal";
  readonly name: string;
  readonly change: "added" | "removed" | "changed";
}

/**
 * Compares two packs. What either one seals is compared in neither, so a seal that was removed is
 * reported and what it covered is not. Sections are compared byte for byte, and keys by value.
 */
export async function diffPacks(before: Pack, after: Pack): Promise<Difference[]> {
  const sides = [await Seals.read(sourceOf(before)), await Seals.read(sourceOf(after))] as const;
  await uniteSeals(...sides);
  const [old, now] = [new Gate(sides[0]), new Gate(sides[1])];
  const differences: Difference[] = [];
  const compare = async <T>(
    kind: Difference["kind"],
    read: (gate: Gate, other: Gate) => Map<string, T> | Promise<Map<string, T>>,
    same: (a: T, b: T) => boolean | Promise<boolean>,
  ): Promise<void> => {
    const [was, is] = [await read(old, now), await read(now, old)];
    for (const name of [...new Set([...was.keys(), ...is.keys()])].sort(byCodePoint)) {
      const [a, b] = [was.get(name), is.get(name)];
      if (a !== undefined && b !== undefined && (await same(a, b))) continue;
      const change = a === undefined ? "added" : b === undefined ? "removed" : "changed";
      differences.push({ kind, name, change });
    }
  };

  const hidden = (await hidesCount(old)) || (await hidesCount(now));
  await compare("seal", ownSeals, Object.is);
  await compare("key", ({ manifest }) => keysOf(manifest, hidden), Object.is);
  await compare("section", sectionsOf, (a, b) => alike(old, a, now, b));
  return differences;
}

/** The seals of one pack that another lacks in every spelling. */
function ownSeals({ sealed }: Gate, other: Gate): Map<string, true> {
  // The history's seal comes with the first revision, and so would tell that one was made.
  const common = new Set([HISTORY, ...other.sealed.map(foldPath)]);
  return new Map(sealed.flatMap((name) => (common.has(foldPath(name)) ? [] : [[name, true]])));
}

function keysOf(manifest: Manifest, hideCount: boolean): Map<string, string> {
  const keys = new Map<string, string>();
  for (const member of manifest.members()) {
    if (!manifest.sealMembers.includes(member)) {
      keys.set(member.key!, canonical(manifest.text, member));
    }
  }
  if (hideCount) keys.delete("messageCount");
  return keys;
}

async function sectionsOf(gate: Gate, other: Gate): Promise<Map<string, Place>> {
  const places = await openPlaces(gate);
  const spelt = new Set(places.map(({ name }) => name));
  const sections = new Map<string, Place>();
  for (const place of places) {
    if ((await other.locate(place.name)).state === "sealed") continue;
    // A Mac decomposes names, which is no change, unless the pack has both forms.
    const composed = place.name.normalize();
    sections.set(spelt.has(composed) ? place.name : composed, place);
  }
  return sections;
}

function alike(old: Gate, a: Place, now: Gate, b: Place): boolean | Promise<boolean> {
  if (a.state !== "file" || b.state !== "file") return a.state === b.state;
  return a.size === b.size && sameContent(old.chunks(a), now.chunks(b));
}
