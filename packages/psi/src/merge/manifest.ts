import { MANIFEST } from "../container/names.js";
import { foldPath } from "../container/paths.js";
import { decode } from "../container/text.js";
import { withKey, withNames } from "../manifest/edits.js";
import { isNameList, Manifest, ManifestError } from "../manifest/manifest.js";
import { withSeals } from "../writing/edit.js";
import { valueOf } from "../writing/old-values.js";
import { bytesOf, type PackFile } from "../writing/pack-files.js";
import { interleave, itemsBy } from "./interleave.js";
import type { Past } from "./past.js";
import { each, eachInTurn, type Meeting, type Merging, type Pair } from "./sides.js";

/** Keys in which ours stands: the count is made anew, and each copy has its own media folder. */
const OUR_KEYS = ["messageCount", "mediaReference"];
const LISTS = ["sectionInventory", "injectionOrder"];

/**
 * Our manifest with what theirs adds, and the values that gave way to a choice. `isGone` tells of a
 * section that the merge has left removed.
 */
export async function mergeManifests(
  { sides, hasOneHistory, ancestors }: Meeting,
  past: Past,
  isGone: (name: string) => boolean,
  merging: Merging,
): Promise<{ manifest: Manifest; declined: [key: string, json: string][] }> {
  const manifests = each(sides, ({ manifest }) => manifest);
  const [ours, theirs] = manifests;
  const declined: [string, string][] = [];
  if (ours === theirs) return { manifest: ours, declined };
  const marked = ancestors?.get(MANIFEST);
  const given = await eachInTurn(past.own, (own) => {
    const versions = (hasOneHistory ? past.shared : own).map(({ file }) => file);
    return readVersions(marked ? [marked] : versions, merging);
  });

  let manifest = withAllSeals(ours, theirs.sealed);
  for (const member of theirs.members()) {
    const { key = "" } = member;
    const [our, their = ""] = each(manifests, (side) => valueOf(side, key));
    if (
      our === their ||
      theirs.sealMembers.includes(member) ||
      member !== theirs.members(key).at(-1)
    )
      continue;
    const takeTheirs = (): Manifest =>
      withKey(manifest, key, theirs.text.slice(member.start, member.end));
    if (our === undefined) manifest = takeTheirs();
    else if (key === "schemaVersion") {
      if (their.localeCompare(our, "en", { numeric: true }) > 0) manifest = takeTheirs();
    } else if (!OUR_KEYS.includes(key)) {
      // A value that the other side has given up is the older one.
      const isOld = [
        given[1].some((old) => valueOf(old, key) === our),
        given[0].some((old) => valueOf(old, key) === their),
      ];
      const lists = each(manifests, ({ values }) => values[key]);
      const isList = LISTS.includes(key) && lists.every(isNameList);
      let winner =
        isOld[0] === isOld[1] || key === "sectionInventory" ? undefined : Number(isOld[0]);
      const isUnited = winner === undefined;
      if (
        isUnited &&
        (!isList || (key === "injectionOrder" && !agreeInOrder(lists as Pair<string[]>)))
      ) {
        const [a, b] = each([our, their], (json) => `${JSON.stringify(key)}: ${json}`);
        winner = Number(
          merging.clashes.decide({ name: MANIFEST, kind: "key", ours: a, theirs: b }) === "theirs",
        );
        declined.push([key, winner ? our : their]);
      }
      if (isList) {
        const names = lists as Pair<string[]>;
        const united = winner === undefined ? unitedNames(names) : names[winner]!;
        const stays = (name: string): boolean =>
          names.every((list) => list.includes(name)) || !isGone(name);
        manifest = withNames(manifest, key, united.filter(stays));
      } else if (winner) manifest = takeTheirs();
    }
  }
  return { manifest, declined };
}

async function readVersions(files: readonly PackFile[], { limits }: Merging): Promise<Manifest[]> {
  const versions: Manifest[] = [];
  for (const file of files) {
    try {
      versions.push(new Manifest(decode(await bytesOf(file, limits)) ?? "", limits));
    } catch (error) {
      if (!(error instanceof ManifestError)) throw error;
    }
  }
  return versions;
}

/** A manifest with more seals. In one plain list they stand in an order that either side would give. */
function withAllSeals(manifest: Manifest, seals: readonly string[]): Manifest {
  const [list, another] = manifest.sealMembers;
  if (another || list?.key !== "sealed" || !list.members) return withSeals(manifest, seals);
  const united = unitedNames([manifest.sealed, seals], (name) => name);
  return united.join() === manifest.sealed.join()
    ? manifest
    : withNames(manifest, "sealed", united);
}

/** Two lists as one. Names that differ only in spelling are one, unless a list has both. */
function unitedNames(lists: Pair<readonly string[]>, keyOf = foldPath): string[] {
  const sides = each(lists, (names) => {
    const keys = new Set<string>();
    return [...new Set(names)].map((form) => {
      const key = keys.has(keyOf(form)) ? `/${form}` : keyOf(form);
      keys.add(key);
      return { key, form, size: 0, time: 0 };
    });
  });
  return [...itemsBy(interleave(sides), sides)].flatMap(([{ form }, , isTaken]) =>
    isTaken ? form : [],
  );
}

function agreeInOrder(lists: Pair<readonly string[]>): boolean {
  const [a, b] = each(
    each(lists, (names) => new Set(names.map(foldPath))),
    (own, other) => [...own].filter((name) => other.has(name)),
  );
  return a.every((name, at) => name === b[at]);
}
