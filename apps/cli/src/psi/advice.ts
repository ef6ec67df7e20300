import type { PsiError, PsiErrorCode, PsiErrorReason } from "@pilpack/psi";
import { DataError } from "../terminal/exit.js";

/** What to do about a refusal, by its reason or else its code. The library knows of no flags. */
type Advice = Partial<Record<PsiErrorReason | PsiErrorCode, string>>;

const USUAL: Advice = {
  limit: "To raise it, give --limit NAME=N.",
  "read-only": "To do that: psi copy PACK NAME.psi",
  "destination-in-use": "Name the new pack itself, as in FOLDER/NAME.psi or NAME.zip.",
  "conflict-markers": "To resolve them: psi merge PACK",
  "manifest-syntax": "Look for a comment, a trailing comma, a curly quote or a missing part.",
};

/** By name, so that --help does not wait for the library to load. */
function isPsiError(error: unknown): error is PsiError {
  return error instanceof Error && error.name === "PsiError";
}

/** Words a refusal of the library for the command line. Any other error gives undefined. */
export function describeRefusal(error: unknown, own: Advice = {}): string | undefined {
  if (!isPsiError(error)) return undefined;
  const { message, code, reason = code } = error;
  const advice = own[reason] ?? USUAL[reason];
  return advice ? `${message} ${advice}` : message;
}

/** For a `catch`: rethrows a refusal with the advice that fits one command. */
export function advising(own: Advice): (error: unknown) => never {
  return (error) => {
    const message = describeRefusal(error, own);
    throw message === undefined ? error : new DataError(message);
  };
}
