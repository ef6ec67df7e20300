/** How the library refuses a conformance case, where a look at its bytes or its pack would not show that. */
export interface RefusedCase {
  readonly id: string;
  /** What was asked for, as in "Writing the record", and what it was given, as JSON. */
  readonly request: string;
  readonly given: string;
  readonly kind: string;
  readonly code: string;
  readonly message: string;
}
