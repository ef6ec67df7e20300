import { PilError } from "@pilpack/core";
import { RULES } from "@pilpack/core/explain";
import type { Fault } from "./contract.js";

/** What `work` gives, or the `PilError` that it throws. */
export function attempt<Result>(work: () => Result): Result | PilError {
  try {
    return work();
  } catch (error) {
    if (error instanceof PilError) return error;
    throw error;
  }
}

/** An error as plain data, since its own keys do not survive the way to the page. */
export function faultOf(error: PilError | undefined): Fault | undefined {
  if (!error) return undefined;
  const { kind, code, detail, offset, record, field } = error;
  return {
    kind,
    code,
    detail,
    rule: RULES[code].summary,
    offset,
    fileOffset: offset,
    record,
    field,
  };
}
