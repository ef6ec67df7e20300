import { erase } from "../forget/erase.js";
import {
  idText,
  nameOfMessage,
  type Note,
  noteFile,
  notesIn,
  timeOfCounted,
} from "../forget/ledger.js";
import { scopeOf } from "../forget/scope.js";
import { Taken } from "../forget/taken.js";
import { type Message, timeSpanOf } from "../messages/message.js";
import { findHidden } from "./hidden-texts.js";
import { each, eachInTurn, type Meeting, type Merging, type Pair, type Side } from "./sides.js";

/** The two sides, each without what either has forgotten, and with the notes of both. */
export async function withoutForgotten(meeting: Meeting, merging: Merging): Promise<Pair<Side>> {
  const { sides, hasOneHistory } = meeting;
  const held = await eachInTurn(sides, ({ files }) => notesIn(files, merging.limits));
  const notes = new Map([...held[0], ...held[1]]);
  // A side is clean of what its own notes tell, unless git or a sync tool brought them.
  const news = [...notes].flatMap(([path, note]) =>
    hasOneHistory || !held.every((own) => own.has(path)) ? note : [],
  );
  if (news.length === 0) return sides;

  const scopes = await eachInTurn(sides, ({ files, manifest }) =>
    scopeOf(merging.seals, files, manifest),
  );
  const ofTexts = news.filter(
    ({ messages, conversations }) => messages.length + conversations.length === 0,
  );
  const hidden = await findHidden(meeting, scopes, ofTexts);
  const taken = new Taken();
  const isOne = sides[0] === sides[1];
  const eraseSide = (side: 0 | 1): ReturnType<typeof erase> => {
    const own = hasOneHistory ? hidden : [hidden[side]];
    const drops = forgottenBy(
      hasOneHistory
        ? news
        : [...notes].flatMap(([path, note]) => (held[side].has(path) ? [] : note)),
    );
    return erase(sides[side].files, scopes[side], {
      drops,
      dropsTorn: drops,
      textsFor: (section) =>
        own.flatMap(({ everywhere, bySection }) => [
          ...everywhere,
          ...(bySection.get(section) ?? []),
        ]),
      onMessage(_path, message, now) {
        taken.add(message, now);
        if (!now) merging.dropped.push(message);
      },
    });
  };
  const first = await eraseSide(0);
  const erased = [first, isOne ? first : await eraseSide(1)] as const;

  // A version whose text is lost may be the fingerprint of what was forgotten.
  const sections = new Set(ofTexts.flatMap((note) => note.sections));
  const lost = each(erased, (side, other) =>
    side.lost.filter((path) => !other.files.has(path) || other.lost.includes(path)),
  );
  for (const [path, note] of held[0]) {
    const spared = [...new Set([...note.spared, ...(held[1].get(path)?.spared ?? [])])];
    notes.set(path, { ...note, spared });
  }
  return each([0, 1] as const, (side) => {
    const { files } = erased[side];
    for (const path of lost[side])
      if (sections.has(scopes[side].sections.get(path)!)) files.delete(path);
    for (const [path, note] of notes) {
      const { spared } = taken.amended(note);
      const own = held[side].get(path);
      if (own && own.spared.join() !== spared.join()) files.set(path, noteFile({ ...own, spared }));
    }
    return { ...sides[side], files };
  });
}

/** Tells whether notes name a message. Undefined if they name none. */
function forgottenBy(notes: readonly Note[]): ((message: Message) => boolean) | undefined {
  const tests = notes
    .filter(({ messages, conversations }) => messages.length + conversations.length > 0)
    .map((note) => {
      const [names, conversations, spared] = [note.messages, note.conversations, note.spared].map(
        (list) => new Set<unknown>(list),
      );
      const times = new Set([...note.times, undefined]);
      const isNamed = (message: Message): boolean =>
        names!.has(nameOfMessage(message)) &&
        !spared!.has(message.id) &&
        times.has(timeOfCounted(message));
      return (message: Message): boolean =>
        (conversations!.has(idText(message.conversationId)) || isNamed(message)) &&
        !((timeSpanOf(message.timestamp)?.[0] ?? 0) > Date.parse(note.until));
    });
  return tests.length > 0 ? (message) => tests.some((test) => test(message)) : undefined;
}
