import { remember } from "../collections.js";
import { nameOfMessage, type Note } from "../forget/ledger.js";
import { FORGOTTEN } from "../forget/redaction.js";
import { isJsonLines, type Scope } from "../forget/scope.js";
import type { Message } from "../messages/message.js";
import { textsOf } from "../messages/texts.js";
import { messageIn } from "../writing/message-lines.js";
import { linesOf, type PackFiles } from "../writing/pack-files.js";
import { hiddenTexts } from "./alignment.js";
import { each, eachInTurn, type Pair, type Side, SIDES } from "./sides.js";

/** Stands for the name of a torn line, which is read as a message that says all of it. */
const TORN = "";

/** Compares the messages that lost a text with what the other side has of them. */
export async function hiddenInMessages(
  sides: Pair<Side>,
  scopes: Pair<Scope>,
  notes: readonly Note[],
): Promise<Pair<{ inMessages: Map<string, string[]>; unlike: Set<string> }>> {
  const hidden = each(sides, () => ({
    inMessages: new Map<string, string[]>(),
    unlike: new Set<string>(),
  }));
  if (sides[0] === sides[1]) return hidden;
  const forms = await eachInTurn(SIDES, (side) => formsIn(sides[side].files, scopes[side], notes));
  for (const [name, ours] of forms[0]) {
    const own = each([ours, forms[1].get(name) ?? new Set<string>()], (side, other) =>
      [...side].filter((json) => !other.has(json)).map((json) => JSON.parse(json) as Message),
    );
    for (const pair of own[0].flatMap((a) => own[1].map((b) => [a, b] as const))) {
      // Two machines may give one id to different messages.
      if (pair[0].timestamp !== pair[1].timestamp) continue;
      const texts = commonTexts(pair);
      const found = hiddenTexts(texts);
      for (const side of SIDES) {
        const { inMessages, unlike } = hidden[side];
        if (found && !found[side].join().includes("\0"))
          remember(inMessages, name, () => []).push(...found[side]);
        else if (texts[side ? 0 : 1].includes(FORGOTTEN)) unlike.add(name);
      }
    }
  }
  return hidden;
}

/** The forms, as JSON, that a record and its versions have of each message that the notes name. */
async function formsIn(
  files: PackFiles,
  scope: Scope,
  notes: readonly Note[],
): Promise<Map<string, Set<string>>> {
  const names = new Set([TORN, ...notes.flatMap(({ redacted }) => redacted)]);
  const sections = notes.flatMap(({ sections }) => sections);
  const forms = new Map<string, Set<string>>();
  if (!sections.some((section) => isJsonLines(scope, section))) return forms;
  for (const [path, section] of scope.sections) {
    if (!isJsonLines(scope, section)) continue;
    for await (const lines of linesOf(files.get(path)!, scope.limits)) {
      for (const line of lines) {
        const message = messageIn(line, scope.limits);
        const name = message ? nameOfMessage(message) : TORN;
        if (name === undefined || !names.has(name)) continue;
        const form = { ...(message ?? { content: new TextDecoder().decode(line).trim() }), id: 0 };
        remember(forms, name, () => new Set()).add(JSON.stringify(form));
      }
    }
  }
  return forms;
}

/** The texts of the fields that two messages both have, joined by NUL. One may have gained others. */
function commonTexts(messages: Pair<Message>): Pair<string> {
  const texts = each(
    messages,
    (message) => new Map(textsOf(message).map(({ field, text }) => [field, text])),
  );
  const fields = [...texts[0].keys()].filter((field) => texts[1].has(field));
  return each(texts, (own) => fields.map((field) => own.get(field)).join("\0"));
}
