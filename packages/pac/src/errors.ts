import { PilError, type ErrorCode } from "@pilpack/core";

/** Bytes that break a rule. */
export function malformed(code: ErrorCode, detail: string, offset: number): PilError {
  return new PilError("malformed", code, detail, { offset });
}

/** A mistake in what the caller passed. */
export function badArgument(detail: string): PilError {
  return new PilError("invalid", "argument", detail);
}
