import type { ErrorCode, ErrorKind } from "./codes.js";

/** One fault in a Definition. */
export interface Problem {
  readonly code: ErrorCode;
  /** Where it is, such as `fields[2].type`; empty for the document as a whole. */
  readonly path: string;
  readonly message: string;
  /** Its place in the source text, in UTF-16 units, when the Definition came from JSON. */
  readonly offset?: number;
  readonly length?: number;
}

/** Where an error happened. Numbers count from zero. */
export interface Place {
  readonly offset?: number | undefined;
  readonly field?: string | undefined;
  readonly record?: number | undefined;
  readonly pac?: number | undefined;
  readonly problems?: readonly Problem[] | undefined;
}

// A registered symbol, so that two installed copies of the package know each other's errors.
const BRAND = Symbol.for("pilpack.PilError");

/** The only error that the PIL packages throw. */
export class PilError extends Error {
  declare readonly name: "PilError";
  readonly kind: ErrorKind;
  readonly code: ErrorCode;
  /** The message without its place. */
  readonly detail: string;
  /** The byte at fault, from the start of the input. */
  readonly offset: number | undefined;
  readonly field: string | undefined;
  /** The record's index in the batch, stream or PAC. */
  readonly record: number | undefined;
  /** The PAC's index in a stream of PACs. */
  readonly pac: number | undefined;
  /** For a refused Definition, everything that is wrong with it. */
  readonly problems: readonly Problem[];

  constructor(kind: ErrorKind, code: ErrorCode, detail: string, place: Place = {}) {
    const where = (["pac", "record", "field", "offset"] as const)
      .filter((key) => place[key] !== undefined)
      .map((key) => `${key === "pac" ? "PAC" : key} ${JSON.stringify(place[key])}`);
    super(where.length > 0 ? `${detail} (${where.join(", ")})` : detail);
    this.kind = kind;
    this.code = code;
    this.detail = detail;
    this.offset = place.offset;
    this.field = place.field;
    this.record = place.record;
    this.pac = place.pac;
    this.problems = place.problems ?? [];
    // Assigning `name` would throw where `Error.prototype` is frozen.
    Object.defineProperties(this, { name: { value: "PilError", writable: true }, [BRAND]: {} });
  }

  /** The same error with parts of its place replaced. */
  at(place: Place): PilError {
    return new PilError(this.kind, this.code, this.detail, Object.assign({}, this, place));
  }

  static override [Symbol.hasInstance](value: unknown): value is PilError {
    return BRAND in Object(value);
  }
}

/** Bytes that break a rule. */
export function malformed(code: ErrorCode, detail: string, offset?: number): PilError {
  return new PilError("malformed", code, detail, { offset });
}

/** A mistake in what the caller passed. */
export function invalid(code: ErrorCode, detail: string, field?: string): PilError {
  return new PilError("invalid", code, detail, { field });
}

/** A limit that was passed. */
export function overLimit(code: ErrorCode, detail: string, offset?: number): PilError {
  return new PilError("limit", code, detail, { offset });
}

/**
 * Adds what an outer reader knows to an error from an inner one, whose offsets count from `base`.
 * Any other exception came from the caller's own code, and passes unchanged.
 */
export function placed(error: unknown, place: Place, base = 0): unknown {
  if (!(error instanceof PilError)) return error;
  const offset = error.offset === undefined ? undefined : error.offset + base;
  return error.at({ offset, ...place });
}
