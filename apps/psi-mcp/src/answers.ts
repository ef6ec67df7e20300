import type { CallToolResult } from "@modelcontextprotocol/server";
import { PsiError, type PsiErrorCode } from "@pilpack/psi";

/** A refusal of this server's own. Its message says what to do next. */
export class Refusal extends Error {}

/** The annotations of a tool that changes nothing. */
export const READS = { readOnlyHint: true, openWorldHint: false };

const TELL = "Tell the person who keeps this pack; `psi check` shows them what is wrong.";
const LIST = "Call list_sections for the names that there are.";

/** What a model should do about each of the library's refusals. */
const NEXT_STEP: Partial<Record<PsiErrorCode, string>> = {
  sealed:
    "No tool reads or revises what is sealed, so try no other way. append_section adds to it.",
  "not-found": LIST,
  outside: LIST,
  ambiguous: LIST,
  invalid: "Correct the arguments and call again. list_sections gives the sections' names.",
  conflict: "Nothing was changed. Read it again, and then repeat your change.",
  busy: "Nothing was changed. Call again in a moment.",
  limit: "If you were writing, send less at a time. Otherwise tell the person who keeps this pack.",
};

/** A refusal of the library, and the next step. */
export function explain({ message, code }: PsiError): string {
  return `${message} ${NEXT_STEP[code] ?? TELL}`;
}

/** A tool's result. A refusal is a result too, so that the model sees it. */
export async function answer(work: () => Promise<string | string[]>): Promise<CallToolResult> {
  try {
    return { content: [await work()].flat().map((text) => ({ type: "text", text })) };
  } catch (error) {
    if (!(error instanceof PsiError || error instanceof Refusal)) throw error;
    const text = error instanceof PsiError ? explain(error) : error.message;
    return { content: [{ type: "text", text }], isError: true };
  }
}
