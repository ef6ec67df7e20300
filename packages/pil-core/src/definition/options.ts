import { checkOptions, type OptionRule } from "../errors/arguments.js";

/** A fault that a profile finds in a Definition. */
export interface ProfileProblem {
  /** Where it is, such as `fields[2].unit`. */
  readonly path: string;
  readonly message: string;
}

/** How a Definition's codec behaves. None of it changes the bytes or the digest. */
export interface CodecOptions {
  /**
   * Decode a mapped field's OFFSET string as a `Literal`, and all CBOR as a `CborRef`, so that a
   * record encodes back to the same bytes. Off by default, as plain values are easier to use.
   */
  readonly exact?: boolean | undefined;
  /** How I64 and U64 decode. The default, bigint, holds every value; number throws past 2⁵³. */
  readonly int64?: "bigint" | "number" | undefined;
  /** How timestamps decode. The default, bigint, holds every value; the others throw on some. */
  readonly timestamps?: "bigint" | "number" | "date" | undefined;
  /**
   * Compile a fast path with `new Function` where that is allowed. By default that waits until 16
   * frames have been read or written; `true` does it for the first. `false` spares a strict
   * Content-Security-Policy its one report. Results are the same either way.
   */
  readonly codegen?: boolean | undefined;
  /** The longest frame to read or write. 64 MiB by default, which also bounds a stream's buffer. */
  readonly maxFrameBytes?: number | undefined;
  /** The longest Definition. 16 MiB by default: room for a dictionary of a million entries. */
  readonly maxDefinitionBytes?: number | undefined;
  /** How deeply CBOR may nest, up to 512. The default, 64, is the reference implementation's. */
  readonly maxCborDepth?: number | undefined;
  /**
   * How much one call, or one batch of a stream, may build, in units of about 16 bytes. The
   * default, 2²⁶, lets a million ordinary records through and holds hostile input to about 1 GB.
   */
  readonly maxValues?: number | undefined;
  /** Fields that are neither ABSENT nor NULL in any record read or written. None by default. */
  readonly required?: readonly string[] | undefined;
  /** Fields that hold only their dictionary's entries, read or written. None by default. */
  readonly closed?: readonly string[] | undefined;
}

/** A codec's options, and the application's own checks on what it was made from. */
export interface OptionsWithProfile<Checked> extends CodecOptions {
  /** The Definition is refused if this finds any problem. */
  readonly profile?: ((definition: Checked) => Iterable<ProfileProblem>) | undefined;
}

/** Options with the defaults filled in. */
export type Settings = { readonly [Name in keyof CodecOptions]-?: NonNullable<CodecOptions[Name]> };

/** The default of every option. */
export const DEFAULTS: Settings = {
  exact: false,
  int64: "bigint",
  timestamps: "bigint",
  codegen: true,
  maxFrameBytes: 64 << 20,
  maxDefinitionBytes: 16 << 20,
  maxCborDepth: 64,
  maxValues: 1 << 26,
  required: [],
  closed: [],
};

/** The most that `maxCborDepth` can be, so that nesting never exhausts the stack. */
export const DEEPEST_CBOR = 512;

const RULES: Record<keyof OptionsWithProfile<never>, OptionRule> = {
  exact: "boolean",
  int64: ["bigint", "number"],
  timestamps: ["bigint", "number", "date"],
  codegen: "boolean",
  maxFrameBytes: { min: 0 },
  maxDefinitionBytes: { min: 0 },
  maxCborDepth: { min: 0, max: DEEPEST_CBOR },
  maxValues: { min: 0 },
  required: "array",
  closed: "array",
  profile: "function",
};

/** Checks options, and lays them over `base`. */
export function settingsOf(options: CodecOptions | undefined, base: Settings = DEFAULTS): Settings {
  const given = checkOptions(options, RULES);
  const settings = Object.entries<unknown>(base).map(([name, fallback]) => {
    const value = given[name as keyof CodecOptions] ?? fallback;
    return [name, Array.isArray(value) ? Object.freeze([...(value as unknown[])]) : value];
  });
  return Object.freeze(Object.fromEntries(settings) as Settings);
}
