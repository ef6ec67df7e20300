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

/** The one error of this package. It never holds sealed text or a name that a seal hides. */
export class PsiError extends Error {
  override readonly name = "PsiError";
  /** Why the call was refused. */
  readonly code: PsiErrorCode;

  constructor(code: PsiErrorCode, message: string) {
    super(message);
    this.code = code;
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
