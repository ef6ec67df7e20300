import { PsiError } from "./errors.js";
import { checkOptions } from "./options.js";

/** Bounds on what a pack may ask of the machine. Each is set well above real packs. */
export interface Limits {
  /** Bytes of a manifest. Default 4 MiB: room to list some 100,000 sections. */
  readonly manifestBytes: number;
  /** Nesting of a manifest, its own braces included. Default 64. */
  readonly manifestDepth: number;
  /** Files and folders that one call may list, and entries of a zip. Default 100,000. */
  readonly files: number;
  /** Bytes of one message line, before its line feed. Default 16 MiB. */
  readonly lineBytes: number;
  /**
   * Values in one message line, at any depth. Default 250,000: each can take 300 bytes to hold,
   * however few it takes to write.
   */
  readonly lineValues: number;
  /** Bytes read into text at once: one section, or a whole boot. Default 64 MiB. */
  readonly textBytes: number;
  /** Bytes that a zip holds once unzipped. Default 16 GiB, since pictures travel in it too. */
  readonly unzippedBytes: number;
}

/** Options of every call that opens a pack. */
export interface OpenOptions {
  /** Limits to change; the others keep their defaults. */
  readonly limits?: Partial<Limits>;
}

/** The limits that apply unless others are given. */
export const DEFAULT_LIMITS: Limits = {
  manifestBytes: 4 * 2 ** 20,
  manifestDepth: 64,
  files: 100_000,
  lineBytes: 16 * 2 ** 20,
  lineValues: 250_000,
  textBytes: 64 * 2 ** 20,
  unzippedBytes: 16 * 2 ** 30,
};

/** The defaults, with the caller's changes. */
export function limitsOf(options: OpenOptions): Limits {
  const { limits = {} } = options;
  const kinds = Object.keys(DEFAULT_LIMITS).map((name) => [name, "number"]);
  checkOptions(limits, Object.fromEntries(kinds) as Record<keyof Limits, "number">);
  const given = Object.entries(limits).filter(([, limit]) => limit >= 0);
  return { ...DEFAULT_LIMITS, ...Object.fromEntries(given) };
}

/** Refuses options that a call which only opens a pack does not have. */
export function checkOpenOptions(options: OpenOptions): void {
  checkOptions(options, { limits: "object" });
  limitsOf(options);
}

/** Refuses an amount above a limit. The amount goes unsaid, as it may count sealed material. */
export function enforce(limits: Limits, name: keyof Limits, amount: number, what: string): void {
  if (amount > limits[name]) {
    throw new PsiError("limit", `${what} is over the limit ${name} (${limits[name]}).`);
  }
}
