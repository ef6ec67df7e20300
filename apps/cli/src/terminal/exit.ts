/** The exit codes of both commands. */
export const EXIT = { success: 0, badData: 1, badUsage: 2 } as const;

/** The command line is wrong. Shown without a stack trace; exits with 2. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

/** The input is wrong. Shown without a stack trace; exits with 1. */
export class DataError extends Error {
  override readonly name = "DataError";
}
