import { HISTORY } from "../container/names.js";
import { join } from "../container/paths.js";
import { PsiError, quote } from "../errors.js";
import { erase } from "../forget/erase.js";
import { forgottenBy, isOfText, type Note, noteFile, notesIn } from "../forget/ledger.js";
import { redactor } from "../forget/redaction.js";
import { type Scope, scopeOf } from "../forget/scope.js";
import { Taken } from "../forget/taken.js";
import type { Limits } from "../limits.js";
import { movedPath } from "../seal/moves.js";
import { movesIn } from "../writing/moves.js";
import { fileOf, type PackFiles } from "../writing/pack-files.js";
import { after, versionName } from "../writing/version-names.js";
import { doubtfulPlaces, openTexts } from "./doubts.js";
import { findHidden } from "./hidden-texts.js";
import { fingerprintOfState, versionsIn } from "./past.js";
import {
  each,
  eachInTurn,
  type Meeting,
  type Merging,
  type Pair,
  type Side,
  SIDES,
} from "./sides.js";

/** The two sides, each without what either has forgotten, and with the notes of both. */
export async function withoutForgotten(meeting: Meeting, merging: Merging): Promise<Pair<Side>> {
  const { sides, hasOneHistory } = meeting;
  const { limits, named } = merging;
  const held = await eachInTurn(sides, ({ files }) => notesIn(files, limits));
  const notes = await withMovedSections(new Map([...sides[0].files, ...sides[1].files]), limits);
  // A side is clean of what its own notes tell, unless git or a sync tool brought them.
  const news = each(held, (own) =>
    [...notes].flatMap(([path, note]) => (own.has(path) && !hasOneHistory ? [] : note)),
  );
  if (news.flat().length === 0 && !named) return sides;

  const scopes = await eachInTurn(sides, ({ files, manifest }) =>
    scopeOf(merging.seals, files, manifest),
  );
  for (const side of SIDES) await lookForNamed(sides[side].files, scopes[side], merging);
  const ofTexts = each(news, (own) => own.filter(isOfText));
  const hidden = await findHidden(meeting, scopes, ofTexts.flat());
  const taken = new Taken();
  const eraseSide = (side: 0 | 1): ReturnType<typeof erase> => {
    const own = hasOneHistory ? hidden : [hidden[side]];
    const certain = own.flatMap((found) => [...found.inMessages, ...found.inVersions]);
    const everywhere = new Set([
      ...(named?.keys() ?? []),
      ...certain.flatMap(([, texts]) => texts),
    ]);
    const drops = forgottenBy(news[side]);
    return erase(sides[side].files, scopes[side], {
      drops,
      textsFor: (section) => [
        ...everywhere,
        ...own.flatMap(({ likely }) => likely.get(section) ?? []),
      ],
      onMessage(_path, message, now) {
        taken.add(message, now);
        if (!now) merging.dropped.push(message);
      },
    });
  };
  const first = await eraseSide(0);
  const erased = [first, sides[0] === sides[1] ? first : await eraseSide(1)] as const;

  // A version whose text is lost may be the fingerprint of what was forgotten.
  const sections = new Set(ofTexts.flat().flatMap((note) => note.sections));
  const lost = each(erased, (side, other) =>
    side.lost.filter((path) => !other.files.has(path) || other.lost.includes(path)),
  );
  const cleaned = each(SIDES, (side, other): Side => {
    const { files } = erased[side];
    for (const path of lost[side])
      if (sections.has(scopes[side].sections.get(path)!)) files.delete(path);
    for (const [path, own] of held[side]) {
      const both = [...own.spared, ...(held[other].get(path)?.spared ?? [])];
      const { spared } = taken.amended({ ...own, spared: [...new Set(both)].sort() });
      if (own.spared.toSorted().join() !== spared.join())
        files.set(path, noteFile({ ...own, spared }));
    }
    return { ...sides[side], files };
  });
  if (named) return cleaned;
  const doubtful = await doubtfulPlaces({ ...meeting, sides: cleaned }, scopes, hidden, ofTexts);
  if (doubtful.length === 0) return cleaned;
  const cause = `One side forgot a text that the other may still hold in ${doubtful.map(quote).join(", ")}`;
  const message = `${cause}, and comparing them does not show which, so nothing was merged.`;
  throw new PsiError("conflict", message, "forgotten-text");
}

/** The notes among some files, each with every name that its sections have had since. */
async function withMovedSections(files: PackFiles, limits: Limits): Promise<Map<string, Note>> {
  const notes = await notesIn(files, limits);
  const moves = notes.size > 0 ? await movesIn(files, limits) : [];
  for (const [path, note] of notes) {
    const names = new Set(note.sections);
    for (const move of moves) for (const name of [...names]) names.add(movedPath(name, move));
    notes.set(path, { ...note, sections: [...names] });
  }
  return notes;
}

async function lookForNamed(files: PackFiles, scope: Scope, { named }: Merging): Promise<void> {
  for (const [wanted, isFound] of named ?? []) {
    const redact = redactor([wanted]);
    for await (const [, text] of isFound ? [] : openTexts(files, scope)) {
      if (redact(text) !== text) named!.set(wanted, true);
    }
  }
}

/**
 * Shows in the history that a section is clean, where a prune took the version that did. A later
 * merge would otherwise take the older versions for those of a machine that has yet to forget.
 */
export async function markClean(files: PackFiles, { limits, seals }: Merging): Promise<void> {
  const notes = [...(await withMovedSections(files, limits)).values()];
  const history = versionsIn(files);
  for (const section of new Set(notes.flatMap(({ sections }) => sections))) {
    const versions = history.get(section)?.map(({ version }) => version);
    const file = files.get(section);
    if (!file || !versions || seals.covers(section)) continue;
    if (versions.some(({ cause }) => cause === "forgot")) continue;
    const start = await fingerprintOfState({ file });
    const name = versionName({ ...after(versions), sealed: false, cause: "forgot", start });
    files.set(join(HISTORY, section, name), fileOf(new Uint8Array()));
  }
}
