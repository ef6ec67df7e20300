import { withoutKeys } from "@pilpack/psi/edit";

/** Runs a write that passes its texts through `keyless`, and adds to its answer what that took out. */
export async function removingKeys(
  write: (keyless: (text: string) => string) => Promise<string>,
): Promise<string> {
  let count = 0;
  const done = await write((text) => withoutKeys(text, () => count++));
  if (count === 0) return done;
  return `API keys, tokens and private keys are never stored: ${count} became [key removed]. ${done}`;
}
