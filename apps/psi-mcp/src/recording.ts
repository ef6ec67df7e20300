import { isStandardMessage, PsiError, type StandardMessage } from "@pilpack/psi";
import type { EditablePack, NewMessage } from "@pilpack/psi/edit";
import { z } from "zod";

/** The arguments of `record_messages`. */
export const RECORDING = z.strictObject({
  messages: z
    .array(z.strictObject({ speaker: z.enum(["user", "identity"]), content: z.string().min(1) }))
    .min(1),
  again_after: z.string().optional().describe("Only if an earlier call told you to give it."),
});

/** A retry comes within this time, and with no more than this many messages between. */
const RETRY_MS = 10 * 60_000;
const MOST_BETWEEN = 100;
/** Fewer characters than this, such as "Yes", are often said again a little later. */
const DISTINCTIVE_LENGTH = 80;

type Recorder = (pack: EditablePack, args: z.infer<typeof RECORDING>) => Promise<string>;

/** Makes the function that records a connection's messages, and takes each only once. */
export function recorder(): Recorder {
  /** Stands in for a record that cannot be read, so that no answer depends on what is sealed. */
  let own: StandardMessage[] = [];
  return async (pack, { messages, again_after: after }) => {
    const given = messages.map(({ speaker, content }) => ({ isUser: speaker === "user", content }));
    const last = await pack.lastMessages(given.length + MOST_BETWEEN).then(
      ({ messages }) => messages.filter(isStandardMessage),
      (error: unknown) => {
        if (error instanceof PsiError) return own;
        throw error;
      },
    );
    const recent = last.slice(last.findLastIndex(({ id }) => `${id}` === after) + 1);
    const known = alreadyIn(recent.filter(isFresh), given);

    const added = given.slice(known.length);
    const ids = await pack.appendMessages(added);
    const timestamp = new Date().toISOString();
    own = own
      .slice(-MOST_BETWEEN)
      .concat(added.map((m, at) => ({ ...m, id: ids[at]!, timestamp })));

    const recorded = `Recorded, with the ids ${[...known.map(({ id }) => id), ...ids].join(", ")}.`;
    if (known.length === 0) return recorded;
    return (
      `${recorded} ${added.length > 0 ? `The first ${known.length}` : "All"} had just been ` +
      "recorded, and were not added twice. Only if they were really said a second time, send " +
      `those again with again_after "${ids.at(-1) ?? last.at(-1)!.id}".`
    );
  };
}

function isFresh({ timestamp }: StandardMessage): boolean {
  return Math.abs(Date.now() - Date.parse(timestamp)) < RETRY_MS;
}

/** The recent messages that the given ones begin by repeating. */
function alreadyIn(recent: StandardMessage[], given: NewMessage[]): StandardMessage[] {
  const length = given.reduce((sum, { content }) => sum + content.length, 0);
  const isSame = ({ isUser, content }: StandardMessage, at: number): boolean =>
    isUser === given[at]!.isUser && content === given[at]!.content;
  const from = length < DISTINCTIVE_LENGTH ? Math.max(0, recent.length - given.length) : 0;
  for (let start = from; start < recent.length; start++) {
    if (!isSame(recent[start]!, 0)) continue;
    const run = recent.slice(start, start + given.length);
    if (run.every(isSame)) return run;
  }
  return [];
}
