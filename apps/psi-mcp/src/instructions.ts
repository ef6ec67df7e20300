import { type Pack, PsiError } from "@pilpack/psi";
import { explain } from "./answers.js";
import { bootText } from "./reading.js";

/** An identity should wake whole, but no model has room for more than this beside a conversation. */
const LONGEST_BOOT = 400_000;
/** Clients cut longer instructions, and do not say so. */
const SAFE_LENGTH = 2048;

const BOOT_FIRST =
  "Call the boot tool before you answer, and read each page. The boot text may be cut short here.";
const LOOK_BACK = "You have a past: search it with recall before you say that you do not remember.";
const RECORD = "Keep this conversation: call record_messages after each exchange.";

/** The boot text, or what to do for want of it. */
export async function bootPrompt(pack: Pack): Promise<string> {
  try {
    const text = await bootText(pack);
    return text.length > LONGEST_BOOT
      ? "Call the boot tool, and read each page. The boot text is too long to give here."
      : text;
  } catch (error) {
    if (error instanceof PsiError) return `The pack does not boot. ${explain(error)}`;
    throw error;
  }
}

/** What a client is told when it connects. If it may be cut, what matters most comes first. */
export async function instructionsOf(pack: Pack, readOnly: boolean): Promise<string> {
  const text = await bootPrompt(pack);
  const habits = readOnly ? LOOK_BACK : `${LOOK_BACK} ${RECORD}`;
  const short = `${text}\n\n${habits}`;
  return short.length <= SAFE_LENGTH ? short : `${BOOT_FIRST} ${habits}\n\n${text}`;
}
