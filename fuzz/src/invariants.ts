import { inspect, isDeepStrictEqual } from "node:util";
import { PilError } from "@pilpack/core";
import { ACCEPTED } from "./target.js";

/** What `read` returns, or the `PilError` that it throws. Any other exception is a find. */
export function attempt<T>(read: () => T): T | PilError {
  try {
    return read();
  } catch (error) {
    if (error instanceof PilError) return error;
    throw error;
  }
}

/** What `work` gives, or the refusal of this class that it ends with. Any other exception is a find. */
export async function attemptAsync<T, Refusal>(
  work: Promise<T>,
  refusal: abstract new (...args: never[]) => Refusal,
): Promise<T | Refusal> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof refusal) return error;
    throw error;
  }
}

/** The outcome that a result of `attempt` stands for. */
export function outcomeOf(result: unknown): string {
  return result instanceof PilError ? result.code : ACCEPTED;
}

/** Makes a find of an invariant that does not hold. */
export function hold(holds: boolean, invariant: string, ...evidence: unknown[]): asserts holds {
  if (holds) return;
  const shown = evidence.map((each) => inspect(each, { depth: 6, breakLength: Infinity }));
  throw new Error([`Broken invariant: ${invariant}.`, ...shown].join("\n    "));
}

/** Holds two results equal, be they values or errors. An error's message has its place in it. */
export function same(invariant: string, one: unknown, other: unknown): void {
  const isSame =
    one instanceof PilError && other instanceof PilError
      ? one.kind === other.kind && one.code === other.code && one.message === other.message
      : one === other || isDeepStrictEqual(one, other);
  hold(isSame, invariant, one, other);
}

/** Holds that an error points into the input. */
export function holdOffsetInside(result: unknown, input: { length: number }): void {
  const offset = result instanceof PilError ? (result.offset ?? 0) : 0;
  hold(offset >= 0 && offset <= input.length, "an error's offset is in the input", result);
}
