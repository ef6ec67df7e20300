/** How the library answers a conformance case, where a look at its bytes or its pack would not show that. */
export interface CaseResult {
  readonly id: string;
  readonly description: string;
  /** What was asked for, as in "Writing this", and what it was given, as JSON. */
  readonly request: string;
  readonly given: string;
  /** Undefined if it is accepted. */
  readonly refusal:
    { readonly kind: string; readonly code: string; readonly message: string } | undefined;
}
