import { isRefusal, PsiError } from "../errors.js";
import { isCount } from "../manifest/manifest.js";
import { locateMessages, streamMessages } from "../messages/file.js";
import { IdSet } from "../messages/ids.js";
import { checkLayout } from "../messages/layout.js";
import { isIn, periodOf, type PeriodOptions, timeOf } from "../messages/period.js";
import { isLabel, textsOf } from "../messages/texts.js";
import { checkOptions, checkString } from "../options.js";
import type { Gate } from "../seal/gate.js";
import { withFile } from "../storage/storage.js";
import { excerpt } from "./excerpt.js";
import type { Hit } from "./hit.js";
import { originOfMessage, originOfSection } from "./origin.js";
import { openFiles } from "./sections.js";

/** Options of a search. */
export interface SearchOptions extends PeriodOptions {
  /** Default false: people seldom remember how a word was capitalised. */
  readonly matchCase?: boolean;
  /** Of the hits among the messages, gives only this many: the newest. Default: all. */
  readonly last?: number;
}

/** What a search wants. */
interface Wanted {
  readonly holds: (text: string) => boolean;
  readonly isInPeriod: (timestamp: unknown) => boolean;
}

type Found = Omit<Hit, "excerpt">;

/** Characters of an excerpt on each side of the match. */
const CONTEXT = 150;

/** Finds plain text in the open sections and then in the messages, in any Unicode form. */
export async function* search(
  gate: Gate,
  query: string,
  options: SearchOptions,
): AsyncGenerator<Hit, void> {
  checkString(query, "What is searched for");
  checkOptions(options, { matchCase: "boolean", last: "number", since: "string", until: "string" });
  const { matchCase, last } = options;
  if (!query) throw new PsiError("invalid", "There is nothing to search for.");
  if (!isCount(last ?? 0)) throw new PsiError("invalid", "The option last is not a count.");
  const literal = query.normalize().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const pattern = new RegExp(literal, matchCase ? "u" : "iu");
  const period = periodOf(options);
  const wanted: Wanted = {
    holds: (text) => pattern.test(text.normalize()),
    isInPeriod: (timestamp) => !period || isIn(period, timeOf(timestamp)),
  };

  const said = inMessages(gate, wanted);
  for (const part of [inSections(gate, wanted), last === undefined ? said : lastOf(said, last)]) {
    for await (const found of part) {
      const text = found.text.normalize();
      const { index, 0: match } = pattern.exec(text)!;
      yield { ...found, excerpt: excerpt(text, index - CONTEXT, index + match.length + CONTEXT) };
    }
  }
}

async function* inSections(gate: Gate, { holds, isInPeriod }: Wanted): AsyncGenerator<Found> {
  for (const place of await openFiles(gate)) {
    const origin = originOfSection(place.name);
    if (!isInPeriod(origin.timestamp)) continue;
    const whole = await gate.text(place).catch((error: unknown) => {
      if (!isRefusal(error, "not-text", "sealed")) throw error;
    });
    if (!whole || !holds(whole)) continue;
    for (const [at, text] of whole.split(/\r?\n/).entries()) {
      if (holds(text)) yield { section: place.name, line: at + 1, text, ...origin };
    }
  }
}

async function* inMessages(gate: Gate, { holds, isInPeriod }: Wanted): AsyncGenerator<Found> {
  const record = await locateMessages(gate);
  if (record?.state !== "file") return;
  const section = record.name;
  // In UTF-16 nothing would be found, and a password would seem to be absent.
  await withFile(gate.open(record), (file) => checkLayout(file, section));
  const labels = new IdSet();
  for await (const { lines } of streamMessages(gate)) {
    for (const { number: line, text, message } of lines) {
      // Without an escape, the line spells each of its texts, and one look does for all.
      if (!text.includes("\\") && !holds(text)) continue;
      if (!isInPeriod(message?.timestamp)) continue;
      if (!message) {
        // A torn line is shared with the rest.
        if (holds(text)) yield { section, line, text };
        continue;
      }
      const found = textsOf(message).find(
        ({ field, text }) =>
          holds(text) &&
          (!isLabel(field) || labels.add(JSON.stringify([message.conversationId, text]))),
      );
      if (found) yield { section, line, ...found, ...originOfMessage(gate, message), message };
    }
  }
}

async function* lastOf(all: AsyncIterable<Found>, count: number): AsyncGenerator<Found> {
  const kept: Found[] = [];
  for await (const found of all) if (kept.push(found) > 2 * count) kept.splice(0, count + 1);
  yield* kept.slice(Math.max(0, kept.length - count));
}
