import { HISTORY } from "../container/names.js";
import { isWithin } from "../container/paths.js";
import { PsiError, quote } from "../errors.js";
import { IdSet } from "../messages/ids.js";
import type { Manifest } from "../manifest/manifest.js";
import { sizeOf } from "../writing/fingerprints.js";
import { linesOf } from "../writing/pack-files.js";
import { fingerprintOfState, Past, type State } from "./past.js";
import { eachInTurn, type Merging, type Pair, type Side } from "./sides.js";

/** A line with fewer letters and digits than this, or a heading, could stand in any pack. */
const SHORTEST_WITNESS = 12;

/** Refuses manifests that name different identities. */
export function checkOneName(manifests: readonly Manifest[]): void {
  const [name, another] = new Set(
    manifests.flatMap((manifest) => manifest.name("identityName")?.normalize() ?? []),
  );
  if (another !== undefined)
    throw anotherIdentity(`${quote(name!)} and ${quote(another)} are different identities.`);
}

/** Refuses two sides that have both lived, and have nothing in common. */
export async function checkOnePast(sides: Pair<Side>, merging: Merging): Promise<void> {
  if (await havePastInCommon(sides, merging)) return;
  throw anotherIdentity(
    "The two packs have one name, but no open text, message or version in common.",
  );
}

function anotherIdentity(cause: string): PsiError {
  return new PsiError(
    "invalid",
    `${cause} Only copies of one life are merged.`,
    "another-identity",
  );
}

/** Sealed text is no witness: the answer would confirm a guess at it. */
async function havePastInCommon(
  sides: Pair<Side>,
  { seals, limits, dropped }: Merging,
): Promise<boolean> {
  const [ours, theirs] = sides;
  if (
    [...ours.files.keys()].some(
      (path) => isWithin(path, HISTORY) && /_(open|sealed)/.test(path) && theirs.files.has(path),
    )
  )
    return true;
  const pastOf = Past.of({ sides });
  const hasLived = [false, false];
  for (const path of new Set(sides.flatMap(({ files }) => [...files.keys()]))) {
    if (seals.covers(path)) continue;
    const past = pastOf(path);
    const open = (states: State[]): State[] => states.filter(({ version }) => !version?.sealed);
    const prints = await eachInTurn(past.own, async (states) => {
      const all: string[] = [];
      for (const state of open(states)) all.push(await fingerprintOfState(state));
      return new Set(all.filter(sizeOf));
    });
    if ([...prints[0]].some((print) => prints[1].has(print))) return true;
    prints.forEach(({ size }, side) => (hasLived[side] ||= size > 0));

    const seen = new IdSet();
    for (const [side, state] of past.now.every(Boolean) ? past.now.entries() : []) {
      for await (const lines of linesOf(state!.file, limits)) {
        for (const text of lines.map((line) => decoder.decode(line).trim())) {
          if (side === 0) seen.add(text);
          else if (seen.has(text) && isWitness(text)) return true;
        }
      }
    }
  }
  return hasLived.includes(false) || dropped.length > 0;
}

const decoder = new TextDecoder();

function isWitness(line: string): boolean {
  return !line.startsWith("#") && line.replace(/[^\p{L}\p{N}]/gu, "").length >= SHORTEST_WITNESS;
}
