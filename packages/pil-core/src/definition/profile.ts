import { refusal } from "./document.js";
import type { OptionsWithProfile } from "./options.js";

/** Returns a Definition, unless the caller's profile refuses it. */
export function checkProfile<Checked>(
  definition: Checked,
  options: OptionsWithProfile<Checked> | undefined,
): Checked {
  const problems = Array.from(options?.profile?.(definition) ?? [], ({ path, message }) => ({
    code: "profile" as const,
    path,
    message,
  }));
  if (problems.length > 0) throw refusal(problems);
  return definition;
}
