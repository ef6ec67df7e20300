import type { PastedFormat, Spelling } from "@pilpack/core/explain";
import type { Limits, ReadAs, Reading } from "../codec/contract.js";
import type { Example } from "../codec/examples/examples.js";
import { countIn, optionIn } from "../shell/settings.js";
import type { Work } from "../shell/work.js";

/** The examples, as they are offered. */
export const EXAMPLES: Record<Example, string> = {
  pac: "A PAC of payments",
  frame: "One small frame",
  adaptive: "Adaptive integers",
  compressed: "A compressed PAC",
  definition: "A Definition in CBOR",
  malformed: "A malformed frame",
  truncated: "A truncated frame",
  million: "A million records",
};

/** The spellings that can be asked for. */
export const FORMATS: Record<Exclude<PastedFormat, "hex">, string> = {
  digits: "Hex",
  dump: "Hex dump",
  decimal: "Decimal",
  base64: "Base64",
};

/** The spellings that can be found. */
export const SPELLINGS: Record<Spelling, string> = { ...FORMATS, "byte-string": "Byte string" };

/** The ways to read bytes, as they are offered. */
export const READ_AS: Record<ReadAs, string> = {
  detect: "Detect the kind",
  frames: "Frames",
  frame: "Exactly one frame",
  pacs: "PACs",
  pac: "Exactly one PAC",
  definition: "A Definition",
};

/** How a link says to read its bytes. */
export function readingIn({
  readAs,
  format,
  wrapper,
  supported,
  limits,
}: Work["settings"]): Reading {
  const { maxFrameBytes, maxDefinitionBytes, maxPacBytes, maxValues } = {
    ...(limits as object),
  } as Record<keyof Limits, unknown>;
  return {
    readAs: optionIn(READ_AS, readAs),
    format: optionIn(FORMATS, format),
    wrapper: wrapper === true,
    supported: Array.isArray(supported) ? supported.flatMap((type) => countIn(type) ?? []) : [],
    limits: limits
      ? {
          maxFrameBytes: lowered(maxFrameBytes),
          maxDefinitionBytes: lowered(maxDefinitionBytes),
          maxPacBytes: lowered(maxPacBytes),
          maxValues: lowered(maxValues),
        }
      : undefined,
  };
}

/** The lowest of the library's defaults. A link may tighten a limit, and never loosen one. */
const LOWEST_DEFAULT = 16 << 20;

function lowered(limit: unknown): number | undefined {
  const count = countIn(limit);
  return count !== undefined && count <= LOWEST_DEFAULT ? count : undefined;
}
