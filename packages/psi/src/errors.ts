/** Every reason for which a call can be refused. The codes are stable; the messages are not. */
export type PsiErrorCode =
  | "sealed"
  | "not-found"
  | "outside"
  | "ambiguous"
  | "not-text"
  | "unreadable-manifest"
  | "invalid"
  | "limit"
  | "read-only"
  | "conflict"
  | "busy"
  | "occupied"
  | "bad-zip"
  | "denied"
  | "io";

/** The cases that a code alone does not tell apart, and for which a program may have its own advice. */
export type PsiErrorReason =
  | "manifest-syntax"
  | "conflict-markers"
  | "path-length"
  | "value-type"
  | "destination-in-use"
  | "media-in-use"
  | "name-needed"
  | "no-such-conversation"
  | "persona-needs-new-pack"
  | "another-identity"
  | "both-changed"
  | "forgotten-text"
  | "source-is-pack";

/** The one error of this package. It never holds sealed text or a name that a seal hides. */
export class PsiError extends Error {
  override readonly name = "PsiError";
  /** Why the call was refused. */
  readonly code: PsiErrorCode;
  /** Which case of that code it is, for the few that have a name. */
  readonly reason: PsiErrorReason | undefined;

  constructor(code: PsiErrorCode, message: string, reason?: PsiErrorReason) {
    super(message);
    this.code = code;
    this.reason = reason;
  }
}

/** Whether `error` is a refusal with one of these codes. */
export function isRefusal<Code extends PsiErrorCode>(
  error: unknown,
  ...codes: Code[]
): error is PsiError & { code: Code } {
  return error instanceof PsiError && codes.includes(error.code as Code);
}

/** Quotes a name for a message, so that odd spaces and control characters can be seen. */
export function quote(name: string): string {
  return JSON.stringify(name);
}
