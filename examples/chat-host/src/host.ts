import { isStandardMessage, PsiError, type StandardMessage } from "@pilpack/psi";
import type { EditablePack } from "@pilpack/psi/edit";

/** All that a model is given for one reply. */
export interface Prompt {
  readonly system: string;
  readonly messages: Pick<StandardMessage, "isUser" | "content">[];
}

/** Anything that can answer a prompt. */
export type Model = (prompt: Prompt) => Promise<string>;

/** How many earlier messages the model sees. */
const REMEMBERED = 20;

/** Answers one message as the pack's identity, and records both sides. */
export async function answer(pack: EditablePack, model: Model, content: string): Promise<string> {
  // Booted for each turn, so that a revision or a new seal holds from the next reply on.
  const { text: system } = await pack.boot();
  const earlier = await recentMessages(pack);
  // Recorded before the model is asked, so that a failing model loses nothing that was typed.
  await pack.appendMessages([{ isUser: true, content }]);
  const reply = await model({ system, messages: [...earlier, { isUser: true, content }] });
  await pack.appendMessages([{ isUser: false, content: reply }]);
  return reply;
}

async function recentMessages(pack: EditablePack): Promise<Prompt["messages"]> {
  try {
    const { messages } = await pack.lastMessages(REMEMBERED);
    return messages.filter(isStandardMessage).map(({ isUser, content }) => ({ isUser, content }));
  } catch (error) {
    // A sealed record can still be added to, but no model may be shown it.
    if (error instanceof PsiError && error.code === "sealed") return [];
    throw error;
  }
}
